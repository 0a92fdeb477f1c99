"""Makes confidence the chance that a finding is right, by logistic regression on held-out reports.

The network is too sure of hedged findings, so the status counts beside its own log-odds.
"""

from collections.abc import Iterator

import numpy as np
import tensorflow as tf

from tfradannot.metrics.calibration import indexed_findings
from tfradannot.metrics.labels import terms
from tfradannot.metrics.measure import Pairs
from tfradannot.records import Finding

UNCALIBRATED = (1.0, 0.0, 0.0)  # a weight for each column of `clues`
LEAST_DOUBT = 1e-6  # nothing is certain
FEWEST_FINDINGS = 50


def clues(probability: tf.Tensor, is_uncertain: tf.Tensor, least_doubt: float) -> tf.Tensor:
    bounded = tf.clip_by_value(probability, least_doubt, 1 - least_doubt)
    return tf.stack([tf.math.log(bounded / (1 - bounded)), tf.ones_like(bounded), tf.cast(is_uncertain, tf.float32)], 1)


def calibrated(known: tf.Tensor, weights: tf.Tensor) -> tf.Tensor:
    """From `clues`. A model of format 1 has weights for the first two alone."""
    return tf.sigmoid(tf.reduce_sum(known[:, : weights.shape[0]] * weights, 1))


def fit_calibration(pairs: Pairs) -> np.ndarray:
    """From uncalibrated records, drawn gently towards changing nothing."""
    from scipy.optimize import minimize

    outcomes = [(each.confidence, each.status == "uncertain", right) for each, right in _outcomes(pairs)]
    if len(outcomes) < FEWEST_FINDINGS:
        return np.array(UNCALIBRATED, np.float32)
    confidence, is_uncertain, right = np.array(outcomes, np.float32).T
    known = clues(confidence, is_uncertain, LEAST_DOUBT).numpy().astype(float)

    def loss(weights: np.ndarray) -> float:
        scaled = known @ weights
        return float(np.sum(np.logaddexp(0, scaled) - right * scaled) + np.sum((weights - UNCALIBRATED) ** 2))

    bounds = [(0.05, None), (None, None), (None, None)]
    return np.array(minimize(loss, UNCALIBRATED, bounds=bounds).x, np.float32)


def _outcomes(pairs: Pairs) -> Iterator[tuple[Finding, bool]]:
    """Gold findings judge heading and status. A report's index can only judge the headings that we would index."""
    for gold, record in pairs:
        if gold.findings is not None:
            stated = {(terms(each.label)[0], each.status) for each in gold.findings}
            yield from ((each, (terms(each.label)[0], each.status) in stated) for each in record.findings or [])
        elif gold.labels is not None:
            coded = {terms(label)[0] for label in gold.labels}
            yield from ((each, terms(each.label)[0] in coded) for each in indexed_findings(record))
