"""One training sentence, with all that is known of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from tfradannot.knowledge.files import read_knowledge
from tfradannot.records import Status


class Statement(NamedTuple):
    heading: str
    qualifiers: frozenset[str]
    statuses: tuple[Status, ...]  # any of these is right
    indexed: bool | None = None  # whether coders index it; None if unknown
    weight: float = 1.0  # how far the qualifiers can be trusted
    optional: bool = False  # whether finding nothing is right too
    typical_word: str | None = None  # stands for a heading with no pattern
    # A detail that is not labelled has no key, and one that is not stated is None or false.
    details: Mapping[str, str | bool | None] = {}  # name, change, misplaced, replaces
    spans: Mapping[str, range | None] = {}  # the words of its mention, size, tip and carina


class Example(NamedTuple):
    text: str  # lower-case tokens, joined by spaces
    statements: tuple[Statement, ...]
    kinds: frozenset[str]  # any of these is right
    unknown: frozenset[str] = frozenset()  # headings that may or may not be mentioned
    in_impression: bool | None = None  # None for a sentence that comes from no coded report
    follow_up: bool | None = None


NOTHING_ABNORMAL = frozenset({"normal", "comparison", "aside"})


@cache
def word_pattern(pattern: str) -> re.Pattern[str]:
    """A pattern that only training uses. It matches from the start of a word, in an example's text."""
    return re.compile(rf"(?<!\S)(?:{pattern})")


def cue(name: str) -> re.Pattern[str]:
    return word_pattern(read_knowledge("cues")[name])


@cache
def mention_pattern(heading: str) -> re.Pattern[str]:
    return word_pattern(
        read_knowledge("mentions").get(heading) or re.escape(heading.lower().removesuffix("s")) + r"s?\b"
    )


def advises_if_known(text: str) -> bool | None:
    """Where follow-up is not labelled, a sentence with no word of advice still gives none."""
    return None if cue("advice").search(text) else False


def kinds_of(statements: Iterable[Statement]) -> frozenset[str]:
    """The kind that a sentence's sure statements give it, or nothing if it has none."""
    sure = [statement.statuses for statement in statements if not statement.optional]
    if not sure:
        return frozenset()
    if any("absent" not in statuses for statuses in sure):
        return frozenset({"abnormal"})
    return frozenset({"normal"} if set(sure) == {("absent",)} else {"normal", "abnormal"})


def rewritten(example: Example, words: Sequence[str], before: str = "", after: str = "") -> Example:
    """With each word replaced by any number of words, and with more around them. Spans move along."""
    starts = list(accumulate((len(each.split()) for each in words), initial=len(before.split())))

    def moved(statement: Statement) -> Statement:
        if not statement.spans:
            return statement
        spans = {key: span and range(starts[span.start], starts[span.stop]) for key, span in statement.spans.items()}
        return statement._replace(spans={key: span for key, span in spans.items() if span is None or span})

    text = " ".join(filter(None, [before, *words, after]))
    return example._replace(text=text, statements=tuple(map(moved, example.statements)))
