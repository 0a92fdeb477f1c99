"""Platt scaling: a slope and an offset on the log-odds make confidence the chance that coders agree on the heading."""

import numpy as np
import tensorflow as tf

from tfradannot.metrics.calibration import indexed_findings
from tfradannot.metrics.labels import terms
from tfradannot.metrics.measure import Pairs

UNCALIBRATED = (1.0, 0.0)
BOUNDS = (0.01, 0.99)  # confidence has two decimals, and nothing is certain
FEWEST_FINDINGS = 50


def calibrated(probability: tf.Tensor, scaling: tf.Tensor) -> tf.Tensor:
    bounded = tf.clip_by_value(probability, *BOUNDS)
    return tf.sigmoid(scaling[0] * tf.math.log(bounded / (1 - bounded)) + scaling[1])


def fit_calibration(pairs: Pairs) -> np.ndarray:
    """Logistic regression on uncalibrated records, drawn gently towards changing nothing."""
    from scipy.optimize import minimize

    outcomes = [
        (finding.confidence, terms(finding.label)[0] in {terms(label)[0] for label in gold.labels or []})
        for gold, record in pairs
        for finding in indexed_findings(record)
    ]
    if len(outcomes) < FEWEST_FINDINGS:
        return np.array(UNCALIBRATED, np.float32)
    confidence, right = np.array(outcomes).T
    log_odds = np.log(confidence / (1 - confidence))

    def loss(scaling: np.ndarray) -> float:
        scaled = scaling[0] * log_odds + scaling[1]
        return float(np.sum(np.logaddexp(0, scaled) - right * scaled) + np.sum((scaling - UNCALIBRATED) ** 2))

    return np.array(minimize(loss, UNCALIBRATED, bounds=[(0.05, None), (None, None)]).x, np.float32)
