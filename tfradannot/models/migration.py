"""Brings the folders of released formats up to today's, in memory."""

from pathlib import Path
from typing import Any

import yaml

from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIER_PATTERNS


def upgraded_assets(version: int, family: str, assets: dict[str, Any]) -> dict[str, Any]:
    """Raises ValueError if they cannot be those that the weights were trained with."""
    if version > 1:
        return assets
    # Format 1 has no checksum of its assets, but a findings model's terms always began with the built-in ones.
    for key, built_in in (("headings", HEADINGS), ("qualifiers", tuple(QUALIFIER_PATTERNS))):
        if family == "findings" and tuple(assets[key][: len(built_in)]) != built_in:
            raise ValueError(f"its {key} were changed after training")
    from_package = yaml.load(Path(__file__).with_name("format1.yaml").read_bytes(), yaml.CSafeLoader)
    return {**from_package.get(family, {}), **assets}
