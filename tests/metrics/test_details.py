"""Verdicts, probes, details and ranking, from gold and predictions as files hold them."""

import json

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from tfradannot.corpora.loading import load_reports
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.job import evaluate_source
from tfradannot.metrics.ranking import ranking_measures
from tfradannot.records import Finding, LabelledReport, Record


@pytest.fixture
def score(tmp_path):
    def score(*pairs):
        for name, rows in zip(("gold", "predicted"), zip(*pairs, strict=True), strict=True):
            lines = (json.dumps({"id": number, "text": "Some text.", **row}) for number, row in enumerate(rows))
            (tmp_path / f"{name}.jsonl").write_text("\n".join(lines))
        return evaluate_source(tmp_path / "gold.jsonl", predictions=tmp_path / "predicted.jsonl", resamples=20)

    return score


def found(label, status="present", **details):
    return {"label": label, "status": status, **details}


@pytest.mark.parametrize("gold", [True, False, None])
@pytest.mark.parametrize("predicted", [True, False, None])
def test_a_null_verdict_is_a_third_answer(score, gold, predicted):
    scores = score(({"normal": gold}, {"normal": predicted}))
    assert scores["verdict_accuracy"] == 100 * (gold == predicted)
    assert scores["false_normals"] == ((gold, predicted) in [(False, True), (None, True)])
    assert scores["intervals"]["false_normals"] is None


def test_a_disputed_observation_is_not_scored(score):
    gold = {"present": ["Edema", "Fracture"], "disputed": ["Pneumonia"]}
    scores = score((gold, {"observations": {"Edema": "present", "Pneumonia": "present", "Fracture": "absent"}}))
    assert (scores["present_precision"], scores["present_called_absent"]) == (100, 1)
    assert "Pneumonia" not in scores["observations"]


@pytest.mark.parametrize(
    ("probe", "findings", "normal", "passed"),
    [
        ({"expected": {"Mass": "present"}}, [found("Mass", "absent"), found("Mass/left")], False, True),
        ({"expected": {"Mass": "absent"}}, [found("Mass", "absent"), found("Mass", "uncertain")], False, False),
        ({"expected": {"Mass": "not present"}}, [found("Mass", "absent")], True, True),
        ({"expected": {"Mass": "not present"}}, [], True, True),
        ({"expected": {"Mass": None}}, [found("Mass", "absent")], True, False),
        ({"expected": {"Mass": None}}, [], None, False),
        ({"expected": {}, "normal": None}, [], None, True),
        ({"expected": {}, "normal": False}, [], True, False),
        ({"expected": {}, "sides": {"Mass": "left"}}, [found("Mass/left", "uncertain")], False, True),
        ({"expected": {}, "sides": {"Mass": "left"}}, [found("Mass/left"), found("Mass/right")], False, False),
    ],
)
def test_a_probe_needs_its_statuses_sides_and_verdict(score, probe, findings, normal, passed):
    assert score((probe, {"findings": findings, "normal": normal}))["probes_passed"] == 100 * passed


def test_details_are_scored_on_the_reports_that_label_them(score):
    gold = {
        "changes": {"Lung Lesion": "worse", "Edema": "gone"},
        "lesion_mm": 14,
        "devices": {"chest tube": "ok", "enteric tube": "misplaced"},
        "follow_up": True,
    }
    findings = [
        found("Nodule", observations=["Lung Lesion"], change="worse", size_mm=14),
        found("Nodule", observations=["Lung Lesion"], change="new", size_mm=6),
        found("Mass", "absent", observations=["Lung Lesion"], size_mm=40),
        found("Pulmonary Edema", "absent", observations=["Edema"], change="gone"),
        found("Tube, Inserted", observations=["Support Devices"], change="new", device={"kind": "chest tube"}),
        found("Tube, Inserted", device={"kind": "enteric tube", "misplaced": True}),
        found("Catheters, Indwelling", "absent", device={"kind": "central line"}),
    ]
    record = {"findings": findings, "follow_up": True}
    scores = score((gold, record), ({"lesion_mm": None}, record))
    names = ("change", "size", "device", "misplaced", "follow_up")
    assert [scores[f"{name}_f1"] for name in names] == [66.7, 66.7, 100, 100, 100]


def test_a_tool_that_gives_no_details_is_not_scored_on_them(score):
    scores = score(({"normal": False, "devices": {"chest tube": "ok"}}, {"labels": [], "findings": [found("Mass")]}))
    assert (scores["false_normals"], "device_f1" in scores) == (1, False)


@pytest.mark.parametrize(
    ("gold", "cause"),
    [
        ({"normal": "perhaps"}, "normal must be true or false"),
        ({"changes": {"Edema": "bigger"}}, "changes"),
        ({"changes": {"Odema": "new"}}, "an observation is not one of"),
        ({"expected": {"Mass": "there"}}, "expected"),
        ({"follow_up": [{"start": 0, "end": 4, "text": "Else"}]}, "does not match the text"),
        ({"findings": [found("Mass", mentions=[{"start": 5, "end": 99}])]}, "does not match the text"),
    ],
)
def test_malformed_gold_is_named(score, gold, cause):
    with pytest.raises(TfradannotError, match=f"line 1.*{cause}"):
        score((gold, {"normal": True}))


@given(st.lists(st.tuples(st.sampled_from([0.1, 0.5, 0.9, 0.99]), st.booleans(), st.integers(1, 3)), max_size=20))
def test_ranking_agrees_with_scikit_learn_also_when_resampled(rows):
    confidences, right, weights = zip((0.5, True, 1), (0.9, False, 2), *rows, strict=True)
    pairs = [
        (
            LabelledReport(None, "", present=["Edema"] * is_right),
            Record(
                observations={"Edema": "present"},
                findings=[Finding("", "", [], "present", c, [], {}, observations=["Edema"]) for c in (0, confidence)],
            ),
        )
        for confidence, is_right in zip(confidences, right, strict=True)
    ]
    measure = ranking_measures(pairs)["confidence_auroc"]
    assert measure.value() == pytest.approx(100 * roc_auc_score(right, confidences), abs=0.0501)
    resampled = measure.formula(np.array([weights]) @ measure.counts)
    assert resampled == pytest.approx([100 * roc_auc_score(right, confidences, sample_weight=weights)])


def test_in_a_table_an_empty_verdict_is_no_label_and_text_is_no_detail(tmp_path):
    rows = ["text,normal,Devices,Follow up", "Clear.,TRUE,none,in a year", "A mass.,0,,", "Not yet read.,,,"]
    (tmp_path / "gold.csv").write_text("\n".join(rows))
    reports = load_reports(tmp_path / "gold.csv")
    assert [(each.normal, each.devices, each.follow_up) for each in reports] == [
        (True, None, None),
        (False, None, None),
    ]


def test_a_gold_finding_keeps_its_details(tmp_path):
    word = {"start": 2, "end": 6, "text": "tube"}
    device = {"kind": "chest tube", "tip": word, "carina_mm": None, "misplaced": True}
    stated = found("Tube, Inserted", name="Chest Tube", mentions=[word], change=None, size_mm=4.5, device=device)
    (tmp_path / "gold.jsonl").write_text(json.dumps({"text": "A tube.", "findings": [stated]}))
    assert msgspec.to_builtins(load_reports(tmp_path / "gold.jsonl")[0].findings) == [stated]
