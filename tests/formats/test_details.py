"""The details of findings, through each interface."""

import json

import msgspec
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from fhir.resources.R4B.bundle import Bundle

import tfradannot
from tfradannot.commands.main import main
from tfradannot.knowledge.names import NAMES

REPORTS = {
    "new": "New small right pneumothorax.",
    "larger": "The left hydropneumothorax has increased in size.",
    "smaller": "The left pneumothorax is smaller. Left chest tube in good position. Small left effusion.",
    "bronchus": "The endotracheal tube ends in the right main bronchus. Right chest drain in place.",
    "line": "The PICC is coiled in the axilla.",
    "big": "There is a 1.2 cm nodule in the right upper lobe. CT is recommended.",
    "small": "There is a 4 mm nodule in the left lower lobe. CT is recommended. Possible empyema.",
    "unadvised": "Stable 14 mm left upper lobe nodule. Small left effusion. No pneumothorax.",
    "empty": "",
}
FRAME = pd.DataFrame({"text": REPORTS.values()}, pd.Index(REPORTS, name="id"))


@pytest.fixture
def annotate(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(tfradannot, "load", lambda *_, **__: bundled)
    monkeypatch.chdir(tmp_path)
    FRAME.to_csv("export.csv")
    return lambda *options: CliRunner().invoke(main, ["annotate", "export.csv", *options])


@pytest.mark.parametrize(
    ("name", "read"), [("m.csv", pd.read_csv), ("m.xlsx", pd.read_excel), ("m.parquet", pd.read_parquet)]
)
def test_the_matrix(annotate, name, read):
    annotate("--format", "matrix", "--carry", "text", "-o", name)
    matrix = read(name).set_index("id")
    assert list(matrix.columns) == ["text", "problem", *NAMES]
    cells = {row: matrix.loc[row, list(NAMES)].dropna().to_dict() for row in ("small", "unadvised", "empty")}
    assert cells == {
        "small": {"Lung Nodule": 1, "Empyema": -1},
        "unadvised": {"Lung Nodule": 1, "Pleural Effusion": 1, "Pneumothorax": 0},
        "empty": {},
    }


@pytest.mark.parametrize("options", [("-o", "m.json"), ("--per-finding",)])
def test_a_matrix_is_only_a_table_of_reports(annotate, options):
    result = annotate("--format", "matrix", *options)
    assert (result.exit_code, "A matrix" in result.stderr) == (2, True)


def test_fhir_has_the_details(annotate):
    written = annotate("--format", "fhir").stdout
    Bundle.model_validate_json(written)
    parts = [part for entry in json.loads(written)["entry"] for part in entry["resource"].get("component", [])]
    stated = {
        (part["code"]["text"], json.dumps(value)) for part in parts for key, value in part.items() if key != "code"
    }
    assert {
        ("Misplaced", "true"),
        ("Tip", '"right main bronchus"'),
        ("Change", '"new"'),
        ("Name", '"Empyema"'),
    } <= stated
    assert ("Follow-up", '"CT is recommended."') in stated
    assert [part["valueQuantity"]["value"] for part in parts if part["code"]["text"] == "Size"] == [12, 4, 14]


def test_the_terminal_has_the_verdict_and_the_details(annotate):
    shown = annotate("--format", "table").stdout
    for part in ("Report big: abnormal", "Report empty: not read", "(12 mm)", "(Empyema)", "misplaced", "follow-up"):
        assert part in shown


@pytest.mark.parametrize("per_finding", [False, True])
def test_a_frame_keeps_its_index_and_equals_the_table(annotate, bundled, per_finding):
    annotate("-o", "table.parquet", *["--per-finding"] * per_finding)
    table, frame = (
        pd.read_parquet("table.parquet").set_index("id"),
        bundled.annotate_frame(FRAME, per_finding=per_finding),
    )
    pd.testing.assert_index_equal(frame.index, table.index)
    assert json.loads(frame.to_json(orient="records")) == json.loads(table.to_json(orient="records"))


@pytest.mark.parametrize("per_finding", [False, True])
def test_a_frame_is_the_same_in_many_batches(bundled, monkeypatch, per_finding):
    whole = bundled.annotate_frame(FRAME, per_finding=per_finding)
    monkeypatch.setattr("tfradannot.batches.BATCH_REPORTS", 1)
    pd.testing.assert_frame_equal(bundled.annotate_frame(FRAME, per_finding=per_finding), whole)


def test_frames_with_odd_indexes_and_examinations(bundled):
    index = pd.MultiIndex.from_tuples([("a", 1), ("a", 1), ("b", 2)])
    frame = pd.DataFrame(
        {"body": ["Lungs are clear.", "Lungs are clear.", None], "exam": [None, "CT CHEST", "CXR"]}, index
    )
    labels = bundled.annotate_frame(frame, "body", exam_column="exam")
    assert labels.index.equals(index)
    assert labels["normal"].tolist() == [True, pd.NA, pd.NA]
    assert bundled.annotate_frame(frame[:0], "body").empty
    with pytest.raises(tfradannot.TfradannotError, match="It has: body, exam"):
        bundled.annotate_frame(frame)


def test_a_frame_is_not_taken_for_its_column_names(bundled):
    with pytest.raises(tfradannot.TfradannotError, match="annotate_frame"):
        bundled.annotate(FRAME)


def test_numpy_ids_can_be_serialised(bundled):
    (record,) = bundled.annotate(["Normal chest."], np.array([7]))
    assert msgspec.json.decode(json.dumps(record.to_dict()))["id"] == 7
