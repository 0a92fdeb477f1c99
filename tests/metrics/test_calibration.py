import numpy as np
import pytest
from sklearn.calibration import calibration_curve

from tfradannot.metrics.calibration import calibration_bins, calibration_measures
from tfradannot.metrics.measure import values
from tfradannot.records import Finding, LabelledReport, Record


def finding(label, confidence, status="present"):
    return Finding(label, label.split("/")[0], [], status, confidence, [], {})


def test_bins_and_error_agree_with_scikit_learn():
    random = np.random.default_rng(0)
    confidences = random.random(500)
    right = random.random(500) < confidences**2
    pairs = [
        (LabelledReport(None, "", labels=["Mass"] * is_right), Record(labels=["Mass"], findings=[finding("Mass", c)]))
        for c, is_right in zip(confidences.tolist(), right.tolist(), strict=True)
    ]
    accuracy, confidence = calibration_curve(right, confidences, n_bins=10)
    bins = calibration_bins(pairs)
    assert [row.accuracy for row in bins] == pytest.approx(accuracy, abs=1e-4)
    assert [row.confidence for row in bins] == pytest.approx(confidence, abs=1e-4)
    error = np.average(abs(accuracy - confidence), weights=np.histogram(confidences, 10, (0, 1))[0])
    assert values(calibration_measures(pairs))["calibration_error"] == pytest.approx(100 * error, abs=0.051)


def test_only_indexed_findings_are_judged_by_heading_or_by_exact_label():
    findings = [finding("Mass/left", 1.0), finding("Mass/left", 0.2, "absent"), finding("Pneumonia", 0.5, "uncertain")]
    pairs = [(LabelledReport(1, "", labels=["Mass/right"]), Record(labels=["Mass/left"], findings=findings))]
    assert calibration_bins(pairs) == [(0.9, 1.0, 1, 1.0, 1.0)]
    assert values(calibration_measures(pairs)) == {"calibration_error": 0, "exact_label_calibration_error": 100}
