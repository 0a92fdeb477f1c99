"""Keeps names and identifiers out of models: training never sees a rare word or number of a user's reports."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tfradannot.corpora.bundled import bundled_documents, is_bundled
from tfradannot.corpora.notation import MEASUREMENT
from tfradannot.records import LabelledReport, Span
from tfradannot.text.markup import ENTITY, MARKUP

FEWEST_REPORTS = 4  # that must use a word which the bundled corpus does not. A patient's count as one
KNOWN = 2  # uses in the bundled corpus that make a word no name...
KNOWN_AS_NAME = 30  # ... and that do so even where it is written as one
MASKED_WORD, MASKED_NUMBER = "XXXX", "0"

# A date is one unit, as each of its parts may be common. Markup is none: masking it would join lines.
_UNIT = re.compile(rf"{MARKUP}|{ENTITY}|(?P<unit>\d+(?:[/:.-]\d+)+|(?:[^\W_][\u0300-\u036f]*)+)")
_MID_SENTENCE = re.compile(r"(?:[\w,]|\b(?:Dr|Mrs?|Ms|[A-Z])\.|(?i:name|patient|by):)[ \t]*$")
_WITHIN_ONE_NAME = re.compile(r"[ ,./:_'’-]{1,2}")


def masked(*splits: Sequence[LabelledReport]) -> list[list[LabelledReport]]:
    """The same reports with their spans moved. Those that differ only in what is masked become identical."""
    used: dict[str, set[str]] = defaultdict(set)
    for each in (each for split in splits for each in split if not is_bundled(each)):
        used[each.patient or each.text.lower()].update(found[0].lower() for found in _units(each.text))
    counts = Counter(unit for units in used.values() for unit in units)
    return [[each if is_bundled(each) else _mask(each, counts) for each in split] for split in splits]


def _units(text: str) -> Iterator[re.Match[str]]:
    return (found for found in _UNIT.finditer(text) if found["unit"])


@cache
def _corpus_counts() -> Counter[str]:
    lines = (line.text for document in bundled_documents() for line in document.lines)
    counts = Counter(found[0] for found in _units("\n".join(lines).lower()))
    return Counter({word: count for word, count in counts.items() if len(word) > 1 or word in "alr"})


def _is_private(found: re.Match[str], counts: Counter[str]) -> bool:
    unit = found[0].lower()
    if sum(map(str.isdigit, unit)) > 2:  # a record number stays one however many reports its patient has
        return True
    if counts[unit] >= FEWEST_REPORTS:
        return False
    as_name = found[0].istitle() and _MID_SENTENCE.search(found.string, max(0, found.start() - 12), found.start())
    return not any(map(str.isalpha, unit)) or _corpus_counts()[unit] < (KNOWN_AS_NAME if as_name else KNOWN)


def _mask(report: LabelledReport, counts: Counter[str]) -> LabelledReport:
    text = report.text
    measured = {at for found in MEASUREMENT.finditer(text) for at in range(*found.span())}
    runs: list[tuple[int, int]] = []  # a name of two words must leave the same trace as a name of one
    for found in _units(text):
        if found.start() not in measured and _is_private(found, counts):
            joins = bool(runs) and _WITHIN_ONE_NAME.fullmatch(text, runs[-1][1], found.start())
            runs.append((runs.pop()[0] if joins else found.start(), found.end()))
    if not runs:
        return report

    new, position, new_runs = "", 0, []
    for start, end in runs:
        new += text[position:start]
        mask = MASKED_WORD if any(map(str.isalpha, text[start:end])) else MASKED_NUMBER
        new_runs.append((len(new), len(new) + len(mask)))
        new, position = new + mask, end
    new += text[position:]
    starts = [start for start, _ in runs]

    def moved(offset: int, is_end: bool) -> int:
        run = bisect_right(starts, offset - is_end) - 1
        if run < 0:
            return offset
        return new_runs[run][is_end] if offset < runs[run][1] else new_runs[run][1] + offset - runs[run][1]

    def move(span: Span) -> Span:
        start, end = moved(span.start, False), moved(span.end, True)
        return Span(start, end, span.text and new[start:end])

    return replace(_with_spans(report, move), text=new)


def _with_spans(value: Any, move: Callable[[Span], Span]) -> Any:
    if isinstance(value, Span):
        return move(value)
    if isinstance(value, Struct):
        return replace(value, **{name: _with_spans(field, move) for name, field in asdict(value).items()})
    return [_with_spans(each, move) for each in value] if isinstance(value, list) else value
