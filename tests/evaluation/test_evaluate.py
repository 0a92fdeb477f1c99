import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import tfradannot
from tfradannot.commands.main import main
from tfradannot.corpora.loading import load_splits
from tfradannot.evaluation import job
from tfradannot.models.families import load_config
from tfradannot.records import Record

GOLD = [
    {"id": 1, "text": "A mass.", "labels": ["Mass/left"], "present": ["Lung Lesion"]},
    {"id": 2, "text": "Clear lungs.", "labels": [], "present": []},
    {"id": 3, "text": "Edema and a mass.", "labels": ["Pulmonary Edema", "Mass"], "present": ["Edema", "Lung Lesion"]},
]
PREDICTED = [{"id": 3, "labels": ["Mass"]}, {"id": "2", "labels": []}, {"id": 1, "labels": ["mass/right"]}]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.fixture
def run(tmp_path):
    def run(predictions, *options, name="predicted.jsonl", gold=GOLD):
        (tmp_path / "gold.jsonl").write_text(lines(gold))
        if predictions is not None:
            (tmp_path / name).write_text(predictions if isinstance(predictions, str) else lines(predictions))
            options = (*options, "--predictions", str(tmp_path / name))
        return CliRunner().invoke(main, ["evaluate", "--data", str(tmp_path / "gold.jsonl"), *options])

    return run


def test_json_holds_scores_intervals_and_a_row_for_each_heading(run):
    scores = json.loads(run(PREDICTED, "--json").stdout)
    assert (scores["reports"], scores["heading_f1"], scores["exact_label_f1"]) == (3, 80, 40)
    assert scores["intervals"]["heading_f1"] == [66.7, 100]
    assert {name: (row["gold"], row["f1"]) for name, row in scores["headings"].items()} == {
        "Mass": (2, 100),
        "Pulmonary Edema": (1, 0),
    }
    assert not {"present_f1", "calibration_error", "role_f1"} & scores.keys()


def test_tables_show_the_scores_and_take_headings_as_text(run):
    output = run([*PREDICTED[:2], {"id": 1, "labels": ["[red]Odd"]}], "--resamples", "0").stdout
    rows = [line.split() for line in output.splitlines()]
    assert ["Headings", "50.0", "33.3", "40.0"] in rows
    assert ["[red]Odd", "0", "1", "0.0", "-", "0.0"] in rows


def test_a_table_of_labels_scores_as_json_lines_do(run):
    table = "ID,Labels\n3,Mass\n2,\n1,mass/right\n"
    assert run(table, "--json", name="p.csv").stdout == run(PREDICTED, "--json").stdout != ""


def test_a_refused_row_of_a_table_is_not_normal(run):
    table = "id,normal,labels\n1,False,Mass\n2,,\n3,false,Mass\n"
    scores = json.loads(run(table, "--json", name="p.csv").stdout)
    assert (scores["refused"], scores["abnormal_accuracy"]) == (1, 66.7)


def test_chexpert_output_is_matched_by_position(run):
    table = "Reports,No Finding,Lung Lesion,Edema\na,,1.0,\nb,1.0,,0.0\nc,,1.0,-1.0\n"
    scores = json.loads(run(table, "--json", name="p.csv").stdout)
    assert (scores["present_f1"], scores["observations"]["Edema"]["recall"]) == (80, 0)


@pytest.mark.parametrize(("confidence", "error"), [({}, None), ({"confidence": 0.75}, 25)])
def test_calibration_needs_confidences(run, confidence, error):
    findings = [{"label": "Mass", "status": "present", **confidence}]
    scores = json.loads(run([{**PREDICTED[0], "findings": findings}, *PREDICTED[1:]], "--json").stdout)
    assert scores.get("calibration_error") == error


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        (PREDICTED[:2], "no prediction for 1 report(s). The first is id 1"),
        ([*PREDICTED, PREDICTED[0]], "id 3 occurs more than once"),
        ([{"labels": []}], "no ids, and 1 rows for 3"),
        ([{"id": row["id"], "tags": []} for row in GOLD], "Nothing to score"),
        (lines(PREDICTED) + "{oops\n", "line 4"),
        ([{"id": 1, "findings": [{"label": "Mass", "status": "present", "confidence": 75}]}], "confidence"),
    ],
)
def test_bad_predictions_get_a_message(run, predictions, message):
    result = run(predictions)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_model_and_predictions_together_are_wrong_usage(run):
    assert run(PREDICTED, "--model", "runs/mine").exit_code == 2


def test_the_test_split_is_the_one_that_the_models_training_held_out(run, tmp_path, monkeypatch):
    annotated = []

    def annotate(texts):
        annotated.extend(texts)
        return [Record(labels=[]) for _ in annotated]

    config = load_config("paper", ["seed=7", "split=random"]).model_dump(mode="json")
    monkeypatch.setattr(job, "read_manifest", lambda folder: SimpleNamespace(config=config))
    monkeypatch.setattr(tfradannot, "load", lambda *folders: SimpleNamespace(annotate=annotate))
    gold = [{"text": f"Text {row // 2}.", "labels": []} for row in range(50)]
    assert run(None, "--model", "runs/mine", "--test-split", gold=gold).exit_code == 0
    assert annotated == [report.text for report in load_splits(tmp_path / "gold.jsonl", seed=7, random_split=True).test]
