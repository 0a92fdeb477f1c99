"""Headers, titles and other boilerplate, from the grammar in bundled/layouts.yaml."""

import re
from random import Random

from tfradannot.models.folder import BUNDLED
from tfradannot.text.grammar import expand, read_rules
from tfradannot.training.findings.composing import made_up_word


def phrase(rule: str, random: Random) -> str:
    return re.sub(
        "MADE_UP",
        lambda _: made_up_word(random).capitalize(),
        expand(f"{{{rule}}}", random, read_rules(BUNDLED / "layouts.yaml")),
    ).strip()
