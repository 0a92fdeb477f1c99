"""The least that the bundled model must score. docs/model-card.md has what it does score."""

import json
import textwrap

import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.metrics.calibration import calibration_measures
from tfradannot.metrics.measure import values
from tfradannot.metrics.summary import summary_scores
from tfradannot.records import STATUSES

FLOORS = {
    "openi/test.jsonl": {
        "heading_f1": 91,
        "exact_label_f1": 73,
        "heading_macro_f1": 78,
        "chestxray14_f1": 88,
        "abnormal_accuracy": 97.5,
    },
    "other_hospitals/reports.jsonl": {
        "present_f1": 97,
        "uncertain_f1": 94,
        "absent_f1": 97,
        "pneumothorax_f1": 96,
        "side_accuracy": 95,
    },
}


@pytest.fixture(scope="module")
def openi(shared, bundled):
    gold = load_reports(shared / "data/openi/test.jsonl")
    return gold, bundled.annotate([report.text for report in gold])


@pytest.mark.parametrize("name", FLOORS)
def test_scores(shared, bundled, name):
    gold = load_reports(shared / "data" / name)
    scores = summary_scores(gold, bundled.annotate([report.text for report in gold]))
    assert not {key: scores[key] for key, floor in FLOORS[name].items() if scores[key] < floor}


def test_probes(shared, bundled):
    lines = (shared / "data/other_hospitals/probes.jsonl").read_text(encoding="utf-8").splitlines()
    probes = [json.loads(line) for line in lines]
    for probe, record in zip(probes, bundled.annotate([probe["text"] for probe in probes]), strict=True):
        for heading, expected in probe["expected"].items():
            found = [finding.status for finding in record.findings if finding.heading == heading]
            assert min(found, key=STATUSES.index, default=None) == expected, probe["id"]


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        lambda text: textwrap.fill(text, 60),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.rstrip("."),
    ],
)
def test_layout_leaves_labels_alone(bundled, openi, change):
    gold, records = openi
    changed = bundled.annotate([change(report.text) for report in gold])
    assert sum(a.labels == b.labels for a, b in zip(records, changed, strict=True)) >= 0.995 * len(gold)


def test_confidence_is_calibrated(openi):
    assert values(calibration_measures(list(zip(*openi, strict=True))))["calibration_error"] <= 5
