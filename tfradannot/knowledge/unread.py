"""The record of a report that could not be read. Nothing in it says normal."""

from typing import Any

from tfradannot.knowledge.vocabulary import OBSERVATIONS

UNREAD: dict[str, Any] = {
    "normal": None,
    "problem": None,
    "labels": [],
    "findings": [],
    "observations": dict.fromkeys(OBSERVATIONS),
    "relations": [],
}
