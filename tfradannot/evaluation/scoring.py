"""Every score of a set of predictions, as the one object that `evaluate --json` prints."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tfradannot.errors import TfradannotError
from tfradannot.knowledge.names import NAMES
from tfradannot.knowledge.topics import NO_FINDING
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.metrics.calibration import calibration_bins, calibration_measures
from tfradannot.metrics.findings import present_findings, present_names
from tfradannot.metrics.huang import huang_measures
from tfradannot.metrics.labels import abnormal_confusion, fully_labelled, heading_counts, terms
from tfradannot.metrics.measure import (
    RESAMPLES,
    Measure,
    Pairs,
    difference,
    f1,
    intervals,
    overlaps_by_item,
    precision,
    recall,
    values,
)
from tfradannot.metrics.observations import undisputed
from tfradannot.metrics.spatial import role_confusion
from tfradannot.metrics.summary import scorable_pairs, summary_measures
from tfradannot.records import LabelledReport, Record


def evaluate(gold: Sequence[LabelledReport], predicted: Sequence[Record], resamples: int = RESAMPLES) -> dict[str, Any]:
    """Score `predicted`, which is in the order of `gold`. With `resamples=0` every interval is None.

    Percentages lie at the top level, with their 95% `intervals` under the same names. As the data allow, there are
    also `names`, `headings`, `observations`, `abnormal_confusion`, `role_confusion` and `calibration`.
    """
    measures = summary_measures(gold, predicted)
    if not measures:
        raise TfradannotError(
            "Nothing to score: the gold data and the predictions share none of labels, findings, observations, "
            "relations, verdicts and details."
        )
    details: dict[str, Any] = {}
    if pairs := fully_labelled(scorable_pairs(gold, predicted, "labels") or scorable_pairs(gold, predicted, "normal")):
        details["abnormal_confusion"] = abnormal_confusion(pairs)
    if pairs := scorable_pairs(gold, predicted, "labels"):
        measures |= huang_measures(pairs) if pairs == fully_labelled(pairs) else {}
        details["headings"] = heading_scores(pairs, resamples)
        if bins := calibration_bins(pairs):
            measures |= calibration_measures(pairs)
            details["calibration"] = {
                "heading": [row._asdict() for row in bins],
                "exact_label": [row._asdict() for row in calibration_bins(pairs, exact_label=True)],
            }
    if pairs := scorable_pairs(gold, predicted, "observations"):
        details["observations"] = class_scores(overlaps_by_item(undisputed(pairs, "present", "present")), resamples)
    for group, present in (("findings", present_findings), ("matrix", present_names)):
        if pairs := scorable_pairs(gold, predicted, group):
            details["names"] = class_scores(overlaps_by_item(present(pairs)), resamples)
    if covers := _covered(gold):
        details["covers"] = covers
    if any(report.labels_are_derived for report in gold):
        details["labels_are_derived"] = True
    if scorable_pairs(gold, predicted, "relations"):
        details["role_confusion"] = role_confusion(gold, predicted)
    return {
        "reports": len(gold),
        "refused": sum(record.normal is None for record in predicted),
        **values(measures),
        "intervals": intervals(measures, resamples),
        **details,
    }


def compared(
    gold: Sequence[LabelledReport], before: Sequence[Record], after: Sequence[Record], resamples: int = RESAMPLES
) -> dict[str, dict[str, Any]]:
    """For each F1 that both have: how much higher it is for `after`, with the interval of a paired bootstrap."""
    first, second = summary_measures(gold, before), summary_measures(gold, after)
    names = [name for name in second if name in first and second[name].formula is f1]
    gains = {
        name: difference(first[name], second[name])
        for name in names
        if len(first[name].counts) == len(second[name].counts)
    }
    ranges = intervals(gains, resamples)
    return {name: {"difference": gain.value(), "interval": ranges[name]} for name, gain in gains.items()}


def _covered(gold: Sequence[LabelledReport]) -> list[str]:
    """The findings that were labelled, where they are not all that such gold can have."""
    covered: set[str] = set()
    for report in gold:
        if report.covers is None and (report.labels is not None or report.findings is not None):
            return []
        observations = [
            name for name in OBSERVATIONS if report.present is not None and name not in (report.disputed or [])
        ]
        covered.update(report.covers or report.names or observations)
    return [] if covered >= set(NAMES) or covered == set(OBSERVATIONS) else sorted(covered - {NO_FINDING})


def heading_scores(pairs: Pairs, resamples: int) -> dict[str, dict[str, Any]]:
    labels = [label for gold, record in pairs for label in [*(record.labels or []), *(gold.labels or [])]]
    spelling = {terms(label)[0]: split_label(label)[0] for label in labels}
    return class_scores({spelling[name]: rows for name, rows in heading_counts(pairs).items()}, resamples)


def class_scores(counts: Mapping[str, np.ndarray], resamples: int) -> dict[str, dict[str, Any]]:
    """A row for each class, the commonest in the gold first."""
    f1_intervals = intervals({name: Measure(rows, f1) for name, rows in counts.items()}, resamples)
    scores = {
        name: {
            "right": int(rows[:, 0].sum()),
            "gold": int(rows[:, 1].sum()),
            "predicted": int(rows[:, 2].sum()),
            **{formula.__name__: Measure(rows, formula).value() for formula in (precision, recall, f1)},
            "f1_interval": f1_intervals[name],
        }
        for name, rows in counts.items()
    }
    return {name: scores[name] for name in sorted(counts, key=lambda name: (-counts[name][:, 1].sum(), name))}
