"""Platt scaling: a slope and an offset on the log-odds make confidence the chance that a finding is right."""

from collections.abc import Iterator

import numpy as np
import tensorflow as tf

from tfradannot.metrics.calibration import indexed_findings
from tfradannot.metrics.labels import terms
from tfradannot.metrics.measure import Pairs

UNCALIBRATED = (1.0, 0.0)
LEAST_DOUBT = 1e-6  # nothing is certain
FEWEST_FINDINGS = 50


def calibrated(probability: tf.Tensor, scaling: tf.Tensor, least_doubt: float) -> tf.Tensor:
    bounded = tf.clip_by_value(probability, least_doubt, 1 - least_doubt)
    return tf.sigmoid(scaling[0] * tf.math.log(bounded / (1 - bounded)) + scaling[1])


def fit_calibration(pairs: Pairs) -> np.ndarray:
    """Logistic regression on uncalibrated records, drawn gently towards changing nothing."""
    from scipy.optimize import minimize

    outcomes = list(_outcomes(pairs))
    if len(outcomes) < FEWEST_FINDINGS:
        return np.array(UNCALIBRATED, np.float32)
    confidence, right = np.array(outcomes).T
    confidence = np.clip(confidence, LEAST_DOUBT, 1 - LEAST_DOUBT)
    log_odds = np.log(confidence / (1 - confidence))

    def loss(scaling: np.ndarray) -> float:
        scaled = scaling[0] * log_odds + scaling[1]
        return float(np.sum(np.logaddexp(0, scaled) - right * scaled) + np.sum((scaling - UNCALIBRATED) ** 2))

    return np.array(minimize(loss, UNCALIBRATED, bounds=[(0.05, None), (None, None)]).x, np.float32)


def _outcomes(pairs: Pairs) -> Iterator[tuple[float, bool]]:
    """Gold findings judge heading and status. A report's index can only judge the headings that we would index."""
    for gold, record in pairs:
        if gold.findings is not None:
            stated = {(terms(each.label)[0], each.status) for each in gold.findings}
            yield from (
                (each.confidence, (terms(each.label)[0], each.status) in stated) for each in record.findings or []
            )
        elif gold.labels is not None:
            coded = {terms(label)[0] for label in gold.labels}
            yield from ((each.confidence, terms(each.label)[0] in coded) for each in indexed_findings(record))
