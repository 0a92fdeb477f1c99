import csv
import json

import pytest
from click.testing import CliRunner
from scipy.stats import binom

from tfradannot.commands.main import main
from tfradannot.evaluation.scoring import compared
from tfradannot.knowledge.names import NAMES
from tfradannot.knowledge.vocabulary import HEADINGS
from tfradannot.records import LabelledReport, Record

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
    output = run([*PREDICTED[:2], {"id": 1, "labels": ["[red]Odd"]}], "--resamples", "0", "--full").stdout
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
        ([dict.fromkeys(NAMES, 1)], "a matrix can be gold, but not predictions"),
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


def test_the_default_view_fits_one_screen_and_loses_no_error(run):
    gold = [{"id": row, "text": "Text.", "labels": [heading]} for row, heading in enumerate(HEADINGS[:60])]
    predicted = [{"id": row["id"], "labels": row["labels"] * (row["id"] < 30)} for row in gold]
    lines = run(predicted, gold=gold).stdout.splitlines()
    assert len(lines) < 24 and max(map(len, lines)) <= 80
    assert sum(int(line.split()[-4]) for line in lines[2 : [line.split()[0] for line in lines].index("All")]) == 60
    assert ["All", "100.0", "50.0", "66.7"] in map(str.split, lines)
    assert "BLEU" not in "".join(lines) and "BLEU" in run(predicted, "--full", gold=gold).stdout


@pytest.mark.parametrize(
    ("label", "nearest"),
    [
        ("Pnuemothorax", "Pneumothorax"),
        ("Effusion/left", "Pleural Effusion"),
        ("Atelectasis", "Pulmonary Atelectasis"),
        ("Rib fracture", "Fractures, Bone/ribs"),
        ("Mass/lfet", "left"),
    ],
)
def test_an_unknown_label_gets_a_suggestion_unless_it_is_declared(run, label, nearest):
    gold = [GOLD[0] | {"labels": [label], "present": None}, *GOLD[1:]]
    result = run(PREDICTED, gold=gold)
    assert result.exit_code == 1 and "line 1 (id 1)" in result.stderr and f"nearest is '{nearest}'" in result.stderr
    assert [run(PREDICTED, "--new-label", name, gold=gold).exit_code for name in (label, "all", "Other")] == [0, 0, 1]


def test_a_handful_of_right_answers_gets_no_interval(run):
    def interval(reports):
        gold = [{"id": row, "text": "A mass.", "labels": ["Mass"]} for row in range(reports)]
        return next(line for line in run(gold, gold=gold).stdout.splitlines() if "interval" in line)

    assert "too few findings" in interval(4) and "100.0 to 100.0" in interval(40)


def test_report_text_in_the_labels_column_is_not_quoted(run):
    result = run(PREDICTED, gold=[{"text": "A mass.", "labels": ["Mr Secret has a mass today"]}])
    assert "not a known heading" in result.stderr and "Secret" not in result.stderr


def test_gold_for_some_findings_is_scored_on_those_alone(run):
    gold = [{"id": row["id"], "text": row["text"], "labels": ["Mass"] * bool(row["labels"])} for row in GOLD]
    predicted = [{"id": row["id"], "labels": [*row["labels"], "Cardiomegaly"]} for row in gold]
    assert json.loads(run(predicted, "--json", gold=gold).stdout)["heading_precision"] == 40
    scores = json.loads(run(predicted, "--json", "--only", "lung lesion", gold=gold).stdout)
    assert (scores["heading_precision"], scores["covers"], list(scores["headings"])) == (100, ["Lung Lesion"], ["Mass"])
    assert not {"abnormal_accuracy", "complete_bleu_1"} & scores.keys()
    assert "nearest is 'Mass'" in run(predicted, "--only", "Mas", gold=gold).stderr


def test_observations_with_no_column_are_not_scored(run):
    gold = [{"id": 1, "text": "Edema and a mass.", "observations": {"Edema": "present"}}]
    predicted = [{"id": 1, "observations": {"Edema": "present", "Lung Lesion": "present"}}]
    scores = json.loads(run(predicted, "--json", gold=gold).stdout)
    assert (scores["present_f1"], scores["covers"]) == (100, ["Edema"])


@pytest.mark.parametrize(
    ("name", "listed", "f1"),
    [
        ({}, "Tube, Inserted", 100),
        ({"name": "Chest Tube"}, "Chest Tube", 100),
        ({"name": "Enteric Tube"}, "Chest Tube", 0),
    ],
)
def test_tubes_are_told_apart_only_if_the_tool_can(run, name, listed, f1):
    tube = {"label": "Tube, Inserted", "status": "present"}
    gold = [{"id": 1, "text": "A drain.", "findings": [tube | {"name": "Chest Tube"}]}]
    scores = json.loads(run([{"id": 1, "findings": [tube | name]}], "--json", gold=gold).stdout)
    assert scores["names"][listed]["f1"] == f1


def test_a_matrix_counts_a_finding_under_its_own_name_or_else_a_broader_one(run):
    predicted = [{"id": 1, "labels": ["Fractures, Bone/ribs", "Cardiomegaly"]}]
    for cells in ({"Fracture": 0, "Rib Fracture": 1}, {"Fracture": 1, "Lung Nodule": None}):
        scores = json.loads(run(predicted, "--json", gold=[{"id": 1, "text": "Broken rib.", **cells}]).stdout)
        assert (scores["name_f1"], scores["covers"]) == (100, sorted(cells))


def test_errors_lists_each_disagreement_as_text_for_its_owner_alone(run, tmp_path):
    def finding(label, status="present", **details):
        return {"label": label, "status": status, **details}

    evidence = [{"start": 0, "end": 8}]
    stated = [finding("Mass/left", change="worse", evidence=evidence), finding("Nodule"), finding("Cardiomegaly")]
    found = [finding("Mass/left", change="new"), finding("Pneumonia", "uncertain"), finding("Cardiomegaly")]
    gold = [{"id": "a", "text": "=A mass. More.", "normal": False, "findings": stated}]
    path = tmp_path / "errors.csv"
    assert run([{"id": "a", "normal": False, "findings": found}], "--errors", str(path), gold=gold).exit_code == 0
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert [(row["finding"], row["error"], row["gold"], row["predicted"], row["evidence"]) for row in rows] == [
        ("Mass", "different", "present Mass/left, worse", "present Mass/left, new", "'=A mass."),
        ("Nodule", "missed", "present Nodule", "", ""),
        ("Pneumonia", "extra", "", "uncertain Pneumonia", ""),
    ]
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["gold.jsonl", "predicted.jsonl", "errors.xlsx", "nowhere/errors.csv"])
def test_errors_never_replaces_an_input(run, tmp_path, name):
    assert run(PREDICTED, "--errors", str(tmp_path / name)).exit_code == 2
    assert (tmp_path / "gold.jsonl").read_text() == lines(GOLD)


def test_the_difference_between_two_models_is_paired():
    gold = [LabelledReport(row, "", ["Mass"]) for row in range(40)]
    before = [Record(labels=["Mass" if row < 20 else "Nodule"]) for row in range(40)]
    after = [Record(labels=["Mass" if row < 24 else "Nodule"]) for row in range(40)]
    assert compared(gold, before, before)["heading_f1"] == {"difference": 0, "interval": (0, 0)}
    loss = compared(gold, after, before)["heading_f1"]
    assert loss["difference"] == -10
    assert loss["interval"] == pytest.approx(-2.5 * binom.ppf([0.975, 0.025], 40, 0.1), abs=2.5)
