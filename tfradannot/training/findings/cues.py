"""What the words around a mention say of it. These rules only narrow the targets; the network decides."""

import re
from typing import Literal

from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import QUALIFIER_PATTERNS
from tfradannot.records import Status
from tfradannot.training.findings.examples import cue, word_pattern

Reading = Literal["plain", "likely", "unsure", "denied", "aside"]
STATUSES_OF: dict[Reading, tuple[Status, ...]] = {
    "plain": ("present",),
    "likely": ("present", "uncertain"),
    "unsure": ("uncertain",),
    "denied": ("absent",),
}


def read_mention(text: str, mention: re.Match[str]) -> Reading:
    clause = text[: mention.start()]
    for scope_end in cue("scope_end").finditer(text, 0, mention.start()):
        clause = text[scope_end.start() : mention.start()]
    rest = text[mention.end() :].partition(" ")[2]
    if scope_end_after := cue("scope_end").search(rest):
        rest = rest[: scope_end_after.start()]

    if cue("aside_before").search(clause):
        return "aside"
    if cue("negation_before").search(cue("false_negation").sub("", f"{clause}{mention[0]}")):
        return "denied"
    if cue("negation_after").match(rest) and not cue("false_negation").search(rest):
        return "denied"
    if cue("unsure_before").search(clause) or cue("unsure_after").match(rest):
        return "unsure"
    if re.search(r"(^| )(or|/) (\S+ )?$", clause) or re.match(r"(and )?(or|/) ", rest):
        return "unsure"
    return "likely" if cue("likely_before").search(clause) else "plain"


def states(qualifier: str, text: str) -> bool:
    return bool(word_pattern(QUALIFIER_PATTERNS.get(qualifier) or re.escape(qualifier)).search(text))


def fit(label: frozenset[str], text: str) -> float:
    """How much of a label a sentence states. A side counts double, and `lung` not at all."""
    return sum((2 if q in SIDES else 1) * (1 if states(q, text) else -0.5) for q in label - {"lung"})
