import numpy as np
import tensorflow as tf
from scipy.special import expit, logit

from tfradannot.models.findings.calibration import calibrated, clues, fit_calibration
from tfradannot.records import Finding, LabelledReport, Record, StatedFinding

TRUE_WEIGHTS = (0.6, 0.4, -1.0)


def test_fitting_recovers_the_weights_that_drew_the_outcomes():
    random = np.random.default_rng(0)
    confidence, hedged = expit(random.normal(2, 2, 6000)), random.random(6000) < 0.3
    chance = expit(np.dot(TRUE_WEIGHTS, [logit(confidence), np.ones(6000), hedged]))
    pairs = []
    for sure, is_hedged, is_right in zip(confidence, hedged, random.random(6000) < chance, strict=True):
        status = "uncertain" if is_hedged else "present"
        gold = LabelledReport(0, "", findings=[StatedFinding(status, "Mass")] * int(is_right))
        pairs.append((gold, Record(findings=[Finding("Mass", "Mass", [], status, float(sure), [], {})])))

    np.testing.assert_allclose(fit_calibration(pairs), TRUE_WEIGHTS, atol=0.12)
    known = clues(tf.constant(confidence, tf.float32), hedged, 1e-6)
    np.testing.assert_allclose(calibrated(known, tf.constant(TRUE_WEIGHTS)), chance, atol=1e-3)
