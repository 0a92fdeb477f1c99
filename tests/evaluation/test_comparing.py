import csv
import json
from itertools import product

import pytest
from click.testing import CliRunner
from sklearn.metrics import f1_score

import tfradannot
from tfradannot.commands.main import main
from tfradannot.corpora.loading import load_reports
from tfradannot.knowledge.vocabulary import OBSERVATIONS
from tfradannot.metrics.comparison import FIVE

REFERENCE = "Increasing left pleural effusion. Right upper lobe consolidation. NG tube tip in the stomach."


def score(bundled, generated, reference=REFERENCE, **options):
    return tfradannot.compare([reference], [generated], annotator=bundled, **options)["pairs"][0]["finding_f1"]


@pytest.mark.parametrize(
    "reworded",
    [
        "The nasogastric tube ends in the stomach. Consolidation in the right upper lobe. Left effusion is larger.",
        "FINDINGS:\n- RUL consolidation\n- Left-sided effusion, worse\n- Enteric tube in place\n- No pneumothorax",
        "RUL consolidation. Left-sided effusion, worse. Enteric tube well placed.",
    ],
)
def test_rewording_keeps_the_score(bundled, reworded):
    assert score(bundled, reworded) == 100


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Right upper lobe consolidation.", ""),
        ("Right upper lobe consolidation.", "Right upper lobe consolidation. Cardiomegaly."),
        ("Right upper lobe", "No"),
        ("left", "right"),
        ("upper", "lower"),
        ("Increasing", "Decreasing"),
        ("tip in the stomach", "is coiled in the esophagus"),
    ],
)
def test_each_clinical_error_lowers_the_score(bundled, right, wrong):
    assert 0 < score(bundled, REFERENCE.replace(right, wrong)) < 100


def test_uncertain_counts_as_asked(bundled):
    pair = "Normal chest.", "Possible pneumonia."
    assert (score(bundled, *pair), score(bundled, *pair, uncertain="negative")) == (0, 100)


def test_an_unread_pair_never_matches(bundled):
    scores = tfradannot.compare(["", "Normal chest.", "Normal chest."], ["", "", "Lungs clear."], annotator=bundled)
    assert [pair["finding_f1"] for pair in scores["pairs"]] == [0, 0, 100]
    assert (scores["unreadable"], scores["finding_f1"], scores["chexpert14_micro_f1"]) == (2, 33.3, 66.7)


def test_observation_scores_equal_scikit_learns(bundled, invented):
    texts = [report.text for report in load_reports(invented / "reports.jsonl")]
    scores = tfradannot.compare(texts[:55], texts[55:], annotator=bundled)
    for names in (OBSERVATIONS, FIVE):
        rows = [[r.observations[name] in ("present", "uncertain") for name in names] for r in bundled.annotate(texts)]
        for average in ("micro", "macro"):
            key = f"chexpert{len(names)}_{average}_f1"
            assert scores[key] == pytest.approx(100 * f1_score(rows[:55], rows[55:], average=average), abs=0.051)
            assert scores["intervals"][key][0] <= scores[key] <= scores["intervals"][key][1]


def test_the_command_pairs_by_id(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(tfradannot, "load", lambda *_, **__: bundled)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("id,text\n07,Left pneumothorax.\n08,Normal chest.\n")
    (tmp_path / "b.csv").write_text("id,text\n08,Cardiomegaly.\n07,Left pneumothorax.\n")
    (tmp_path / "c.csv").write_text("id,text\n07,Cardiomegaly.\n")
    result = CliRunner().invoke(main, ["compare", "a.csv", "b.csv", "--json", "-o", "pairs.csv"])
    assert json.loads(result.stdout)["chexpert14_micro_f1"] == 50
    rows = csv.DictReader((tmp_path / "pairs.csv").read_text().splitlines())
    assert [(row["id"], row["finding_f1"]) for row in rows] == [("07", "100.0"), ("08", "0.0")]
    assert "not CheXbert's" in CliRunner().invoke(main, ["compare", "a.csv", "b.csv"]).stdout
    assert "the id 08 is not in the other file" in CliRunner().invoke(main, ["compare", "a.csv", "c.csv"]).stderr


def test_the_command_refuses_the_examinations_that_annotate_does(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(tfradannot, "load", lambda *_, **__: bundled)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("study,text\nCT CHEST,Left pneumothorax.\nXR CHEST,Left pneumothorax.\n")
    CliRunner().invoke(main, ["compare", "a.csv", "a.csv", "--exam-column", "study", "-o", "pairs.csv"])
    scan, film = csv.DictReader((tmp_path / "pairs.csv").read_text().splitlines())
    assert "another examination" in scan["problem"]
    assert (scan["finding_f1"], film["finding_f1"]) == ("0.0", "100.0")


def test_pairs_stay_together_across_batches(bundled, monkeypatch):
    texts = ["Left pneumothorax.", "Normal chest.", "", "Cardiomegaly."]
    references, generated = zip(*product(texts, texts), strict=True)
    alone = [score(bundled, other, one) for one, other in zip(references, generated, strict=True)]
    monkeypatch.setattr("tfradannot.batches.BATCH_REPORTS", 3)
    pairs = tfradannot.compare(references, generated, annotator=bundled)["pairs"]
    assert [pair["finding_f1"] for pair in pairs] == alone
    assert [(pair["problem"] or "").partition(":")[0] for pair in pairs[6:10]] == ["generated", "", *["reference"] * 2]
