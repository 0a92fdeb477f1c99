"""Expands the templates from which training text is invented."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random

import yaml

_BETWEEN_TEMPLATES = re.compile(r" \| (?![^{]*\})")
_INNERMOST_SLOT = re.compile(r"\{([^{}]*)\}")


def expand(template: str, random: Random, rules: Mapping[str, Sequence[str]] | None = None) -> str:
    """Make every choice, innermost first. `{a|b|}` is one of its parts, and `{name}` one of that rule's templates."""

    def choose(slot: re.Match[str]) -> str:
        if rules is None or "|" in slot[1]:
            return random.choice(slot[1].split("|"))
        return expand(random.choice(rules[slot[1]]), random, rules)

    text, slots = template, 1
    while slots:
        text, slots = _INNERMOST_SLOT.subn(choose, text)
    if "{" in text:
        raise ValueError(f"a brace is not closed in the template {template!r}")
    return text


@cache
def read_rules(path: Path) -> dict[str, list[str]]:
    """A YAML file, or a folder of them. Each rule is a list of templates, or a string with " | " between them."""
    files = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    rules = yaml.load(b"\n".join(file.read_bytes() for file in files), yaml.CSafeLoader)
    return {name: _BETWEEN_TEMPLATES.split(rule) if isinstance(rule, str) else rule for name, rule in rules.items()}
