"""What a file says the examination was, apart from the report's own text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

MAX_NAME_CHARACTERS = 160
_PROSE = re.compile(r"[^\W\d]{4}[.:]\s+\S|[^\W\d]{4}\.$|\S\s*\n\s*\S")
_CODE = re.compile(r"\S*\d{3}\S*")
_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2,}(?![^\W_])")


def exam_name(values: Iterable[Any]) -> str:
    """These values joined, less ids, codes and report text, which columns such as `exam` hold as often as names."""
    names = (_name(value) for value in values if isinstance(value, str) and len(value) <= MAX_NAME_CHARACTERS)
    return ", ".join(dict.fromkeys(filter(None, names)))


@lru_cache(maxsize=1024)
def _name(value: str) -> str:
    name = " ".join(_CODE.sub("", value).split())
    return name if _WORD.search(name) and name.isprintable() and not _PROSE.search(value) else ""
