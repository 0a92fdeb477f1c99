"""Every set-based score that the gold and the predictions allow."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET

from tfradannot.metrics.labels import abnormal_measures, finding_measures, label_measures
from tfradannot.metrics.measure import Measures, Pairs, values
from tfradannot.metrics.observations import observation_measures
from tfradannot.metrics.spatial import spatial_measures
from tfradannot.records import LabelledReport, Record

# For each field of a record: the gold field that it is scored against, and how.
GROUPS = {
    "normal": ("labels", abnormal_measures),
    "labels": ("labels", label_measures),
    "findings": ("findings", finding_measures),
    "observations": ("present", observation_measures),
    "relations": ("relations", spatial_measures),
}


def scorable_pairs(gold: Sequence[LabelledReport], predicted: Sequence[Record], field: str) -> Pairs:
    """The reports that have gold for a field, each with its record. Empty if no record has the field."""
    gold_field, _ = GROUPS[field]
    pairs = [pair for pair in zip(gold, predicted, strict=True) if getattr(pair[0], gold_field) is not None]
    return pairs if any(getattr(record, field) is not UNSET for _, record in pairs) else []


def summary_measures(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> Measures:
    measures: Measures = {}
    for field, (_, group_measures) in GROUPS.items():
        if pairs := scorable_pairs(gold, predicted, field):
            measures |= group_measures(pairs)
    return measures


def summary_scores(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> dict[str, Any]:
    """Percentages, None where there is nothing to count. `predicted` is in the order of `gold`."""
    return {"reports": len(gold), **values(summary_measures(gold, predicted))}
