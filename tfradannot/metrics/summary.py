"""Every set-based score that the gold and the predictions allow."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import UNSET

from tfradannot.metrics.coverage import comparable
from tfradannot.metrics.details import change_measures, device_measures, follow_up_measures, size_measures
from tfradannot.metrics.findings import detail_measures, finding_measures, matrix_measures
from tfradannot.metrics.labels import abnormal_measures, label_measures
from tfradannot.metrics.measure import Measures, Pairs, values
from tfradannot.metrics.observations import observation_measures
from tfradannot.metrics.ranking import ranking_measures
from tfradannot.metrics.spatial import spatial_measures
from tfradannot.metrics.verdicts import probe_measures, verdict_measures
from tfradannot.records import LabelledReport, Record


class Group(NamedTuple):
    """Scores that need the same of the gold and of the predictions."""

    gold_field: str
    is_given: Callable[[Record], bool]
    measures: Callable[[Pairs], Measures]


def _has(*fields: str) -> Callable[[Record], bool]:
    return lambda record: any(getattr(record, field) is not UNSET for field in fields)


def _has_detail(field: str) -> Callable[[Record], bool]:
    """A model that gives `follow_up` gives every detail, so it is scored even where it finds nothing."""
    return lambda record: (
        record.follow_up is not UNSET or any(getattr(f, field) is not UNSET for f in record.findings or [])
    )


GROUPS = {
    "normal": Group("labels", _has("normal"), abnormal_measures),
    "labels": Group("labels", _has("labels"), label_measures),
    "findings": Group("findings", _has("findings"), finding_measures),
    "details": Group("findings", _has_detail("change"), detail_measures),
    "matrix": Group("names", _has("findings", "labels"), matrix_measures),
    "observations": Group("present", _has("observations"), observation_measures),
    "relations": Group("relations", _has("relations"), spatial_measures),
    "verdicts": Group("normal", _has("normal", "labels"), verdict_measures),
    "probes": Group("expected", _has("findings"), probe_measures),
    "ranking": Group("present", _has_detail("observations"), ranking_measures),
    "changes": Group("changes", _has_detail("change"), change_measures),
    "sizes": Group("lesion_mm", _has_detail("size_mm"), size_measures),
    "devices": Group("devices", _has_detail("device"), device_measures),
    "follow_up": Group("follow_up", _has("follow_up"), follow_up_measures),
}
_UNLABELLED = LabelledReport(None, "")  # None is a label in some fields, and the lack of one in the others


def scorable_pairs(gold: Sequence[LabelledReport], predicted: Sequence[Record], group: str) -> Pairs:
    """The reports that have a group's gold, each with its record. Empty if no record has what the group scores."""
    field, is_given, _ = GROUPS[group]
    unlabelled = getattr(_UNLABELLED, field)
    pairs = [pair for pair in zip(gold, predicted, strict=True) if getattr(pair[0], field) is not unlabelled]
    return [(each, comparable(each, record)) for each, record in pairs] if any(is_given(r) for _, r in pairs) else []


def summary_measures(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> Measures:
    measures: Measures = {}
    for name, group in GROUPS.items():
        if pairs := scorable_pairs(gold, predicted, name):
            measures |= group.measures(pairs)
    return measures


def summary_scores(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> dict[str, Any]:
    """Percentages and counts, None where there is nothing to count. `predicted` is in the order of `gold`."""
    return {"reports": len(gold), **values(summary_measures(gold, predicted))}
