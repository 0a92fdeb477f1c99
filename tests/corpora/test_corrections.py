"""Corrected records, as the review page downloads them."""

import json

import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.scoring import evaluate

TEXT = "Secret left effusion, now larger. A 9 mm nodule. Possible pneumonia. No pneumothorax. A chest tube."
TUBE = {"kind": "chest tube", "tip": None, "carina_mm": None, "misplaced": True}
FINDINGS = [
    {"label": "Pleural Effusion/left", "status": "present", "side": "left", "change": "worse", "size_mm": None},
    {"label": "Nodule", "status": "present", "name": "Lung Nodule", "size_mm": 9},
    {"label": "Pneumonia", "status": "uncertain"},
    {"label": "Pneumothorax", "status": "absent"},
    {"label": "Tube, Inserted", "status": "present", "name": "Chest Tube", "device": TUBE},
]
ROW = {"id": "r1", "text": TEXT, "confirmed": True, "normal": False, "findings": FINDINGS, "follow_up": []}


@pytest.fixture
def read(tmp_path):
    def read(*rows):
        (tmp_path / "gold.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return load_reports(tmp_path / "gold.jsonl")

    return read


def test_everything_else_follows_from_the_findings(read):
    [report] = read(ROW)
    assert report.labels == ["Pleural Effusion/left", "Nodule", "Tube, Inserted"]
    assert sorted(report.present) == ["Lung Lesion", "Pleural Effusion", "Support Devices"]
    assert (report.uncertain, report.absent) == (["Pneumonia"], ["Pneumothorax"])
    assert (report.sides, report.changes) == ({"Pleural Effusion": "left"}, {"Pleural Effusion": "worse"})
    assert (report.lesion_mm, report.devices) == (9, {"chest tube": "misplaced"})


def test_only_confirmed_reports_are_gold(read, caplog):
    assert [report.id for report in read(ROW | {"id": "r0", "confirmed": False}, ROW)] == ["r1"]
    assert "1 of 2 reports, which are not confirmed" in caplog.text
    with pytest.raises(TfradannotError, match="no confirmed reports"):
        read(ROW | {"confirmed": False})


def test_a_report_confirmed_as_unreadable_teaches_no_absence(read):
    [report] = read(ROW | {"normal": None, "findings": []})
    assert (report.normal, report.findings, report.labels, report.present) == (None, None, None, None)


@pytest.mark.parametrize(
    ("finding", "label"),
    [
        ({"name": "rib fracture", "side": "Left"}, "Fractures, Bone/ribs/left"),
        ({"heading": "Nodule", "qualifiers": ["lung", "right"], "side": "right"}, "Nodule/lung/right"),
        ({"label": "Opacity/lingula", "side": "left"}, "Opacity/lingula"),
    ],
)
def test_an_added_finding_needs_no_whole_label(read, finding, label):
    assert read(ROW | {"findings": [finding | {"status": "present"}]})[0].labels == [label]


@pytest.mark.parametrize(
    ("edit", "keys"),
    [
        ({"normal": True}, "normal and findings"),
        ({"findings": FINDINGS[3:4]}, "normal and findings"),
        ({"labels": ["Pleural Effusion/right"]}, "labels and findings"),
        ({"labels": [], "text": "An effusion. No edema or mass."}, "labels and findings"),
        ({"observations": {"Pneumothorax": "present"}}, "and findings"),
        ({"findings": [FINDINGS[0] | {"side": "right"}]}, "label and side"),
        ({"findings": [FINDINGS[0] | {"side": None}]}, "label and side"),
        ({"findings": [FINDINGS[0] | {"qualifiers": []}]}, "label and qualifiers"),
        ({"findings": [FINDINGS[0] | {"heading": "Mass"}]}, "label and heading"),
        ({"findings": [FINDINGS[0] | {"name": "Empyema"}]}, "label and name"),
        ({"findings": [FINDINGS[4] | {"name": "Enteric Tube"}]}, "name and device"),
    ],
)
def test_keys_that_contradict_each_other_stop_the_run(read, edit, keys):
    with pytest.raises(TfradannotError, match=rf"line 1 \(id r1\): .*{keys} contradict") as error:
        read(ROW | edit)
    assert "Secret" not in str(error.value)


def test_the_models_own_records_score_100_once_confirmed(read, bundled, invented):
    texts = [report.text for report in load_reports(invented / "follow_ups.jsonl")]
    records = bundled.annotate(texts)
    rows = [record.to_dict() | {"text": text, "confirmed": True} for record, text in zip(records, texts, strict=True)]
    downloaded = [{key: row[key] for key in ROW} for row in rows if not row["problem"]]
    scores = evaluate(read(*downloaded), [record for record in records if not record.problem], resamples=0)
    names = ("heading", "exact_label", "exact_finding", "present", "absent", "change", "size", "device", "follow_up")
    assert {scores[f"{name}_f1"] for name in names} == {100} == {scores["abnormal_accuracy"]}
