"""Headers, titles and other boilerplate, from the grammar in bundled/layouts.yaml."""

import re
from functools import cache
from random import Random

import yaml

from tfradannot.models.folder import BUNDLED
from tfradannot.text.grammar import expand
from tfradannot.training.findings.composing import made_up_word


@cache
def _rules() -> dict[str, list[str]]:
    rules = yaml.load((BUNDLED / "layouts.yaml").read_bytes(), yaml.CSafeLoader)
    return {"made_up": ["MADE_UP"]} | {name: [rule] if isinstance(rule, str) else rule for name, rule in rules.items()}


def phrase(rule: str, random: Random) -> str:
    return re.sub(
        "MADE_UP", lambda _: made_up_word(random).capitalize(), expand(f"{{{rule}}}", random, _rules())
    ).strip()
