"""Scores generated reports against references."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any, get_args

import msgspec

import tfradannot
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers import Row
from tfradannot.metrics.comparison import Compared, Uncertain, comparison_measures
from tfradannot.metrics.measure import f1, intervals, values

if TYPE_CHECKING:
    from tfradannot.pipeline.annotator import Annotator

_decode = msgspec.json.Decoder(Compared).decode


def compare_texts(
    references: Iterable[str],
    generated: Iterable[str],
    uncertain: Uncertain,
    annotator: "Annotator | None",
    exams: Iterable[tuple[str, str]] | None = None,
) -> dict[str, Any]:
    """`exams` names the examination of each pair's two reports."""
    if uncertain not in get_args(Uncertain):
        raise UsageError("uncertain must be 'positive' or 'negative'.")
    annotator = annotator or _bundled()
    if "findings" not in annotator.fields:
        raise UsageError("Comparing needs findings with their status, which the chosen model does not give.")
    from tfradannot.pipeline.annotator import report_texts  # imports TensorFlow, so it follows the quiet start

    expected, given = report_texts(references), report_texts(generated)
    if len(expected) != len(given) or not expected:
        raise UsageError(f"There are {len(expected)} references and {len(given)} generated reports. They must pair up.")
    # The two of a pair go side by side, so that the sentences that they share are computed once.
    texts = list(chain.from_iterable(zip(expected, given, strict=True)))
    records = map(_decode, annotator.stream_json(texts, None if exams is None else chain.from_iterable(exams)))
    problems: list[str | None] = []

    def pairs() -> Iterator[tuple[Compared, Compared]]:
        for one, other in zip(records, records, strict=True):
            problems.append(pair_problem(one.problem, other.problem))
            yield one, other

    measures = comparison_measures(pairs(), uncertain)
    scores = f1(measures["finding_f1"].counts).round(1).tolist()
    return {
        **values(measures),
        "intervals": intervals(measures),
        "uncertain": uncertain,
        "reports": len(problems),
        "unreadable": sum(map(bool, problems)),
        "pairs": [{"finding_f1": score, "problem": problem} for score, problem in zip(scores, problems, strict=True)],
    }


def pair_problem(reference: str | None, generated: str | None) -> str | None:
    return f"reference: {reference}" if reference else generated and f"generated: {generated}"


@cache
def _bundled() -> "Annotator":
    return tfradannot.load(relations=False)


def paired(references: Sequence[Row], generated: Sequence[Row]) -> list[Row]:
    """The generated reports in the order of the references, by id."""
    ids = [[str(row.id) for row in rows] for rows in (references, generated)]
    if ids[0] == ids[1] or len(references) == len(generated) == 1:
        return list(generated)
    for rows, own, others in ((references, ids[0], set(ids[1])), (generated, ids[1], set(ids[0]))):
        counts = Counter(own)
        for row, name in zip(rows, own, strict=True):
            if counts[name] > 1 or name not in others:
                fault = "is repeated" if counts[name] > 1 else "is not in the other file"
                raise TfradannotError(
                    f"{row.place}: the id {name} {fault}. Reports are paired by id, or by row if they have none."
                )
    by_id = dict(zip(ids[1], generated, strict=True))
    return [by_id[name] for name in ids[0]]
