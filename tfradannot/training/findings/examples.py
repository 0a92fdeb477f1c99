"""One training sentence, with all that is known of it."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import StatedFinding, Status


class Statement(NamedTuple):
    heading: str
    qualifiers: frozenset[str]
    statuses: tuple[Status, ...]  # any of these is right
    indexed: bool | None = None  # whether coders index it; None if unknown
    weight: float = 1.0  # how far the qualifiers can be trusted
    optional: bool = False  # whether finding nothing is right too
    name: str | None = None  # the word that stands for a heading with no pattern


class Example(NamedTuple):
    text: str  # lower-case tokens, joined by spaces
    statements: tuple[Statement, ...]
    kinds: frozenset[str]  # any of these is right
    unknown: frozenset[str] = frozenset()  # headings that may or may not be mentioned
    in_impression: bool | None = None  # None for a sentence that comes from no report


# Labelled sentences follow a guide that differs a little from coders' habits, and coders have the last word.
SENTENCE_QUALIFIER_WEIGHT = 0.5
NOTHING_ABNORMAL = frozenset({"normal", "comparison", "aside"})


@cache
def word_pattern(pattern: str) -> re.Pattern[str]:
    """A pattern from a knowledge file, which matches from the start of a word."""
    return re.compile(rf"(?<!\S)(?:{pattern})")


def cue(name: str) -> re.Pattern[str]:
    return word_pattern(read_knowledge("cues")[name])


@cache
def mention_pattern(heading: str) -> re.Pattern[str]:
    return word_pattern(
        read_knowledge("mentions").get(heading) or re.escape(heading.lower().removesuffix("s")) + r"s?\b"
    )


def sentence_example(text: str, findings: Iterable[StatedFinding], kind: str | None, hedged: bool) -> Example:
    """An example from sentence-level labels, which state every finding."""
    indexed = None if hedged else True
    statements = []
    for finding in findings:
        heading, qualifiers = split_label(finding.label)
        known = indexed if finding.status == "present" else None
        statements.append(
            Statement(heading, frozenset(qualifiers), (finding.status,), known, SENTENCE_QUALIFIER_WEIGHT)
        )
    return Example(text, tuple(statements), kinds_of(statements) or (frozenset({kind}) if kind else NOTHING_ABNORMAL))


def kinds_of(statements: Iterable[Statement]) -> frozenset[str]:
    """The kind that a sentence's sure statements give it, or nothing if it has none."""
    sure = [statement for statement in statements if not statement.optional]
    if not sure:
        return frozenset()
    return frozenset({"normal" if all(statement.statuses == ("absent",) for statement in sure) else "abnormal"})
