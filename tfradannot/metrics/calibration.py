"""Whether a finding's confidence is the chance that it is right.

Gold labels index a report, so only the findings that a record indexes can be judged against them.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import numpy as np

from tfradannot.metrics.labels import exact, terms
from tfradannot.metrics.measure import Measure, Measures, Pairs, percent
from tfradannot.records import Finding, Record

BINS = 10


class Bin(NamedTuple):
    """The findings with a confidence in [low, high); the last bin includes 1. All but `findings` run from 0 to 1."""

    low: float
    high: float
    findings: int
    confidence: float
    accuracy: float


def indexed_findings(record: Record) -> Iterator[Finding]:
    """Those that stand in `labels`. Another tool's findings may have no confidence, which is read as NaN."""
    labels = {exact(label) for label in record.labels or []}
    for finding in record.findings or []:
        if finding.status != "absent" and exact(finding.label) in labels and not np.isnan(finding.confidence):
            yield finding


def bin_counts(pairs: Pairs, exact_label: bool) -> np.ndarray:
    """[report, bin, (findings, their summed confidence, those that are right)]."""
    key: Callable[[str], Hashable] = exact if exact_label else lambda label: terms(label)[0]
    counts = np.zeros((len(pairs), BINS, 3))
    for row, (gold, record) in enumerate(pairs):
        expected = {key(label) for label in gold.labels or []}
        for finding in indexed_findings(record):
            column = min(int(finding.confidence * BINS), BINS - 1)
            counts[row, column] += (1, finding.confidence, key(finding.label) in expected)
    return counts


def expected_error(totals: np.ndarray) -> np.ndarray:
    findings, confidence, right = totals[..., 0::3], totals[..., 1::3], totals[..., 2::3]
    return percent(np.abs(confidence - right).sum(axis=-1), findings.sum(axis=-1))


def calibration_measures(pairs: Pairs) -> Measures:
    """Expected calibration error in percentage points, judging a finding by its heading or by its whole label."""
    return {
        name: Measure(bin_counts(pairs, exact_label).reshape(len(pairs), 3 * BINS), expected_error, biased=True)
        for name, exact_label in (("calibration_error", False), ("exact_label_calibration_error", True))
    }


def calibration_bins(pairs: Pairs, exact_label: bool = False) -> list[Bin]:
    """The bins that hold a finding, for a reliability diagram."""
    return [
        Bin(index / BINS, (index + 1) / BINS, int(count), round(confidence / count, 4), round(right / count, 4))
        for index, (count, confidence, right) in enumerate(bin_counts(pairs, exact_label).sum(axis=0).tolist())
        if count
    ]
