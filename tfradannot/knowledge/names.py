"""The closed list of names, from names.yaml."""

from collections.abc import Collection, Mapping
from typing import Any

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import HEADINGS

Rule = Mapping[str, Any]  # a `heading`, `with` one of some qualifiers or `without` any of them

LEARNED_NAMES: dict[str, dict[str, Any]] = read_knowledge("names")["learned"]
NAME_RULES: list[tuple[str, Rule]] = [
    (name, rule) for name, rules in read_knowledge("names")["by_label"].items() for rule in rules
]
_RENAMED = {rule["heading"] for _, rule in NAME_RULES if len(rule) == 1}
NAMES = tuple(sorted({*LEARNED_NAMES, *(name for name, _ in NAME_RULES), *set(HEADINGS) - _RENAMED}))
OTHER_DEVICE = "other"
DEVICE_KINDS = tuple(dict.fromkeys(each["device"] for each in LEARNED_NAMES.values() if "device" in each))


def meets(rule: Rule, heading: str, qualifiers: Collection[str]) -> bool:
    has_listed = any(each in qualifiers for each in rule.get("with", rule.get("without", [])))
    return heading == rule["heading"] and has_listed == ("with" in rule)


def name_of_label(heading: str, qualifiers: Collection[str]) -> str:
    """The name that a finding has unless the model gives it a learned one."""
    return next((name for name, rule in NAME_RULES if meets(rule, heading, qualifiers)), heading)
