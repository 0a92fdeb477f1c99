"""Whether confidence puts right observations before wrong ones."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from tfradannot.metrics.measure import Measure, Measures, Pairs, percent
from tfradannot.metrics.observations import observed
from tfradannot.records import STATUSES, LabelledReport, Record


def judged_observations(gold: LabelledReport, record: Record) -> Iterator[tuple[float, bool]]:
    """For each predicted observation: the confidence of the surest finding behind it, and whether it is right."""
    for status in STATUSES:
        findings = [each for each in record.findings or [] if each.status == status and not np.isnan(each.confidence)]
        for name in observed(record, status).difference(gold.disputed or []):
            if behind := [each.confidence for each in findings if name in (each.observations or [])]:
                yield max(behind), name in observed(gold, status)


def area_under_roc(totals: np.ndarray) -> np.ndarray:
    """`totals` counts the wrong and the right at each confidence, in rising order. A tie counts half."""
    wrong, right = totals[..., 0::2], totals[..., 1::2]
    outranked = wrong.cumsum(axis=-1) - wrong / 2
    return percent((right * outranked).sum(axis=-1), right.sum(axis=-1) * wrong.sum(axis=-1))


def ranking_measures(pairs: Pairs) -> Measures:
    judged = [(row, *each) for row, pair in enumerate(pairs) for each in judged_observations(*pair)]
    rows, confidences, right = np.array(judged, dtype=float).reshape(-1, 3).T
    levels, level = np.unique(confidences, return_inverse=True)
    cells = (rows.astype(int), 2 * level + right.astype(int))
    counts = csr_array((np.ones(len(judged)), cells), shape=(len(pairs), 2 * max(1, len(levels))))
    return {"confidence_auroc": Measure(counts, area_under_roc)}
