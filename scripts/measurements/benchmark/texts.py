"""Any number of invented reports, with a chosen share of stock phrases among sentences that are all but unique."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from tfradannot.corpora.bundled import bundled_sentences


class Style(NamedTuple):
    sentences: int
    stock_share: float
    corpus: str = "hospitals"  # the bundled file that the other sentences are varied from


STYLES = {
    "mixed": Style(6, 0.65),
    "unique": Style(6, 0.0),
    "icu": Style(16, 0.2, "wards"),
    "short": Style(2, 0.92),
}
_ONE_SENTENCE = re.compile(r"[A-Z][^.:;?!\n]*[a-z]\.")
_ENDINGS = (", as on", " since", " compared with", ", also on")


@cache
def _sentences(corpus: str) -> tuple[list[str], list[str]]:
    """Remarks on a normal chest, and sentences that name a finding."""
    whole = [sentence for sentence in bundled_sentences() if _ONE_SENTENCE.fullmatch(sentence.text)]
    stock = [sentence.text for sentence in whole if sentence.kind == "normal"]
    return stock, [sentence.text for sentence in whole if sentence.findings and f":{corpus}:" in sentence.id]


def invent_reports(style: Style) -> Iterator[str]:
    """An endless series, the same every time. A date makes a sentence new, and stock phrases follow Zipf's law."""
    random = Random(0)
    stock, findings = _sentences(style.corpus)
    zipf = list(accumulate(1 / rank for rank in range(1, len(stock) + 1)))

    def sentence() -> str:
        if random.random() < style.stock_share:
            return random.choices(stock, cum_weights=zipf)[0]
        date = f"{random.randint(1, 12)}/{random.randint(1, 28)}/{random.randint(1995, 2024)}"
        return f"{random.choice(findings)[:-1]}{random.choice(_ENDINGS)} {date}."

    while True:
        *body, impression = (sentence() for _ in range(style.sentences))
        yield f"FINDINGS: {' '.join(body)}\nIMPRESSION: {impression}"
