"""The gain of one model over another, with an interval that allows for the choice of both reports and seeds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfradannot.metrics.measure import RESAMPLES, Measure, difference, rounded

METHOD = "a paired bootstrap that draws both the test reports and the seeds"


def paired_gain(baseline: Sequence[Measure], model: Sequence[Measure], resamples: int = RESAMPLES) -> dict[str, Any]:
    """Each has a measure for each seed, over the same reports. Both are scored on every draw of reports and seeds."""
    gains = [difference(before, after) for before, after in zip(baseline, model, strict=True)]
    random = np.random.default_rng(0)

    def draws(count: int) -> np.ndarray:
        return random.multinomial(count, np.full(count, 1 / count), resamples)

    reports = draws(len(gains[0].counts))
    by_seed = np.stack([gain.formula(reports @ gain.counts) for gain in gains], 1)
    means = (by_seed * draws(len(gains))).mean(1)
    means = means[~np.isnan(means)]
    return {
        "difference": rounded(np.mean([gain.formula(gain.counts.sum(0)) for gain in gains])),
        "interval": [rounded(end) for end in np.percentile(means, [2.5, 97.5])] if len(means) else None,
    }
