"""Reads the data files beside this module."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tfradannot.files import json_sha256, sha256

FOLDER = Path(__file__).parent


@cache
def read_knowledge(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def read_cues(names: Iterable[str]) -> dict[str, str]:
    """For a model to save: it is trained beside these patterns, and must keep them when the files change."""
    known = read_knowledge("cues") | read_knowledge("qualifiers")["side"]
    return {name: known[name] for name in names}


def knowledge_sha256() -> str:
    """Of the files that shape a record whatever the model: names, codes, observations and qualifier groups."""
    return json_sha256([sha256(path) for path in sorted(FOLDER.iterdir()) if path.suffix in (".yaml", ".tsv")])
