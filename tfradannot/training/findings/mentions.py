"""Shares a sentence's statements out among the places that name their heading, since each place is decoded alone."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from tfradannot.knowledge.sides import SIDES
from tfradannot.records import STATUSES
from tfradannot.training.findings.cues import STATUSES_OF, fit, read_mention
from tfradannot.training.findings.examples import Example, Statement, mention_pattern

CLAUSE_BREAKS = frozenset(
    {",", ";", "and", "but", "however", "with", "without", "while", "although", "or", "no", "there"}
)
STATUS_AGREEMENT = 1.5  # worth a little less than a side


class Mention(NamedTuple):
    heading: str
    statements: list[Statement]  # the strongest status first, and then by side
    anchors: range  # the words at which it may be spotted
    alone_in: range  # the words among which the heading is spotted only once


def find_mentions(example: Example) -> list[Mention]:
    by_heading: dict[str, list[Statement]] = defaultdict(list)
    for statement in example.statements:
        by_heading[statement.heading].append(statement)
    mentions = []
    for heading, statements in by_heading.items():
        if all("mention" in statement.spans for statement in statements):
            mentions += _as_labelled(heading, statements, example.text.count(" ") + 1)
        else:
            # Where patterns find the words, labelled ones may not be those at which the heading is spotted.
            loose = [
                each._replace(spans={k: v for k, v in each.spans.items() if k != "mention"}) for each in statements
            ]
            mentions += _share_out(example.text, heading, _in_order(loose))
    return mentions


def _as_labelled(heading: str, statements: list[Statement], length: int) -> list[Mention]:
    """Words that touch give one peak, and so are one mention."""
    places: list[tuple[range, list[Statement]]] = []
    for statement in sorted(statements, key=lambda each: (each.spans["mention"] or range(0)).start):
        span = statement.spans["mention"] or range(0)
        if places and span.start <= places[-1][0].stop:
            places[-1] = range(places[-1][0].start, max(span.stop, places[-1][0].stop)), [*places[-1][1], statement]
        else:
            places.append((span, [statement]))
    cuts = [0, *(span.start for span, _ in places[1:]), length]
    return [
        Mention(heading, _in_order(own), span, range(*cut))
        for (span, own), cut in zip(places, pairwise(cuts), strict=True)
    ]


def _share_out(text: str, heading: str, statements: list[Statement]) -> list[Mention]:
    words = text.split()
    whole = range(len(words))
    matches, named = _named_words(text, heading)
    if not named and (name := statements[0].typical_word) in words:
        named = [range(words.index(name), words.index(name) + 1)]
    if len(named) < 2:
        # Several statements may have a second name that no pattern knows.
        return [Mention(heading, statements, named[0] if named else whole, whole if len(statements) == 1 else range(0))]

    cuts = [
        next((at for at in range(right.start - 1, left.stop - 2, -1) if words[at] in CLAUSE_BREAKS), left.stop)
        for left, right in pairwise(named)
    ]
    clauses = [range(start, stop) for start, stop in pairwise([0, *cuts, len(words)])]
    texts = [" ".join(words[clause.start : clause.stop]) for clause in clauses]
    readings = [STATUSES_OF.get(read_mention(text, match), ()) for match in matches]

    def agreement(statement: Statement, index: int) -> float:
        agrees = not set(statement.statuses).isdisjoint(readings[index])
        return fit(statement.qualifiers, texts[index]) + STATUS_AGREEMENT * agrees

    shares: list[list[Statement]] = [[] for _ in clauses]
    for statement in statements:
        best = max(range(len(clauses)), key=lambda index: (agreement(statement, index), not shares[index]))
        shares[best].append(statement)
    for index, share in enumerate(shares):
        # A place left over says one of the statements again, in words that may hold less of it.
        repeated = [each for each in statements if not set(each.statuses).isdisjoint(readings[index])]
        if not share and repeated:
            share.append(repeated[0]._replace(weight=0.0, details={}, spans={}))
    return [Mention(heading, *each) for each in zip(shares, named, clauses, strict=True) if each[0]]


def _named_words(text: str, heading: str) -> tuple[list[re.Match[str]], list[range]]:
    """Each match of the heading's pattern, and its words with the next one. Neighbouring matches are one."""
    matches: list[re.Match[str]] = []
    named: list[range] = []
    for match in mention_pattern(heading).finditer(text):
        start, stop = text.count(" ", 0, match.start()), min(text.count(" ", 0, match.end()) + 1, text.count(" ")) + 1
        if named and start <= named[-1].stop:
            named[-1] = range(named[-1].start, stop)
        else:
            matches.append(match)
            named.append(range(start, stop))
    return matches, named


def _in_order(statements: list[Statement]) -> list[Statement]:
    def rank(statement: Statement) -> tuple[int, list[bool], list[str]]:
        sides = [side not in statement.qualifiers for side in SIDES]
        return STATUSES.index(statement.statuses[0]), sides, sorted(statement.qualifiers)

    sure = [statement for statement in statements if not statement.optional]
    return sorted(
        {
            (
                each.statuses[0],
                each.qualifiers,
                each.spans.get("size"),
                each.spans.get("tip"),
                each.details.get("name"),
            ): each
            for each in sure or statements[:1]
        }.values(),
        key=rank,
    )
