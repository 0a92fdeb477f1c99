"""The least that the bundled model must score. docs/model-card.md has what it does score."""

import textwrap

import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.metrics.calibration import calibration_measures
from tfradannot.metrics.measure import values
from tfradannot.metrics.summary import summary_scores

INVENTED_FLOORS = {
    "reports.jsonl": {
        "present_f1": 97,
        "uncertain_f1": 94,
        "absent_f1": 97,
        "pneumothorax_f1": 96,
        "side_accuracy": 95,
    },
    "follow_ups.jsonl": {
        "present_f1": 96,
        "absent_f1": 96,
        "verdict_accuracy": 95,
        "change_f1": 93,
        "size_f1": 95,
        "device_f1": 98,
        "misplaced_f1": 92,
        "follow_up_f1": 92,
    },
    "probes.jsonl": {"probes_passed": 92},
    "hard_probes.jsonl": {"probes_passed": 92},
}
PUBLIC_FLOORS = {
    "openi/test.jsonl": {
        "heading_f1": 91,
        "exact_label_f1": 73,
        "heading_macro_f1": 78,
        "chestxray14_f1": 88,
        "abnormal_accuracy": 97,
    },
    "outside/reports.jsonl": {"present_f1": 96, "uncertain_f1": 92, "absent_f1": 95, "side_accuracy": 87},
    "outside/other_exams.jsonl": {"verdict_accuracy": 99},
}


def below_floor(annotator, path, floors):
    gold = load_reports(path)
    scores = summary_scores(gold, annotator.annotate([report.text for report in gold]))
    return {key: scores[key] for key, floor in floors.items() if scores[key] < floor}


@pytest.mark.parametrize("name", INVENTED_FLOORS)
def test_scores_on_invented_text(invented, bundled, name):
    assert below_floor(bundled, invented / name, INVENTED_FLOORS[name]) == {}


@pytest.mark.parametrize("name", PUBLIC_FLOORS)
def test_scores_on_public_text(shared, bundled, name):
    assert below_floor(bundled, shared / "data" / name, PUBLIC_FLOORS[name]) == {}


@pytest.fixture(scope="module")
def openi(shared, bundled):
    gold = load_reports(shared / "data/openi/test.jsonl")
    return gold, bundled.annotate([report.text for report in gold])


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
    assert sum(a.labels == b.labels for a, b in zip(records, changed, strict=True)) >= 0.98 * len(gold)


def test_confidence_is_calibrated(openi):
    assert values(calibration_measures(list(zip(*openi, strict=True))))["calibration_error"] <= 5
