import json
import runpy
import shutil
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from tfradannot.corpora.loading import load_splits
from tfradannot.errors import UsageError
from tfradannot.experiments import cross_validation
from tfradannot.experiments.cross_validation import fold_splits, summarise
from tfradannot.experiments.datta.corpus import corpus_statistics
from tfradannot.experiments.datta.run import load_corpus
from tfradannot.experiments.datta.tables import RAD_SPRL, TABLES
from tfradannot.models.spatial.invented import parse_markup
from tfradannot.records import LabelledReport

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "run_datta.py"))["main"]
REPORTS = [LabelledReport(number, f"Report {number % 40}.") for number in range(100)]


def run(*arguments):
    return CliRunner().invoke(SCRIPT, list(map(str, arguments)))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out = tmp_path_factory.mktemp("datta")
    result = run("--quick", "--out", out)
    assert result.exit_code == 0, result.output
    return out


def test_every_report_is_tested_once_a_repeat_and_no_text_leaks():
    splits = list(fold_splits(REPORTS, 5, 2, seed=1))
    assert Counter(report.id for split in splits for report in split.test) == dict.fromkeys(range(100), 2)
    assert splits[0].test != splits[5].test
    for split in splits:
        assert sum(map(len, split)) == 100
        assert sum(len({report.text for report in part}) for part in split) == 40


def test_the_papers_split_is_80_10_10_by_report():
    assert {tuple(map(len, split)) for split in fold_splits(REPORTS, 10, 1, seed=1, random_split=True)} == {
        (80, 10, 10)
    }


def test_more_folds_than_reports_are_refused():
    with pytest.raises(UsageError, match="40"):
        next(fold_splits(REPORTS, 41, 1, seed=1))


def test_intervals_are_students_t():
    def fold(score):
        scores = {"f1": score, "never": None}
        return {"gold": scores, "predicted": scores, "history": []}

    summary = summarise([fold(80), fold(90), fold(None), fold(100)])
    # The standard deviation is 10, and t for 2 degrees of freedom is 4.303.
    assert summary["gold"] == {"f1": {"mean": 90, "margin": 24.84}, "never": {"mean": None, "margin": None}}
    assert summarise([fold(80)])["gold"]["f1"] == {"mean": 80, "margin": None}


def test_corpus_statistics():
    first = "[T1 Haze] [I1 in] the [L1T2 apex] [I2 of] the [L2 lung] [H1 may be] [D1 scar~ or ~fluid]. Clear otherwise."
    counts = corpus_statistics([parse_markup(first), parse_markup("No [T1 gas] [N1 under] the [L1 domes].")])
    expected = {"indicator": 3, "diagnosis": 2, "sentences": 2, "most_indicators": 2, "only_tl": 2, "only_tldh": 1}
    expected |= {"several_diagnoses": 1, "negated": 1, "overlapping": 0, "untaggable": 0}
    assert {key: counts[key] for key in expected} == expected


def test_quick_mode_learns_and_writes_every_table(finished):
    model = json.loads((finished / "datta.json").read_bytes())["models"]["bilstm-crf"]
    assert model["gold"]["indicator_f1"]["mean"] == 100
    assert model["gold"]["role_f1"]["mean"] > model["predicted"]["role_f1"]["mean"] > 10
    assert {path.stem for path in (finished / "tables").iterdir()} == set(TABLES) - {"datta-negatives"}
    assert (finished / "figures" / "role_confusion.png").read_bytes().startswith(b"\x89PNG")


def test_a_second_run_repeats_only_the_missing_fold(finished, monkeypatch):
    before = (finished / "datta.json").read_bytes()
    fold = finished / "bilstm-crf" / "repeat1-fold2.json"
    scores, asked = json.loads(fold.read_bytes()), []
    fold.unlink()
    monkeypatch.setattr(cross_validation, "_run_fold", lambda config, split, out: asked.append(out.name) or scores)
    assert run("--quick", "--out", finished).exit_code == 0
    assert (asked, (finished / "datta.json").read_bytes()) == (["repeat1-fold2"], before)


def test_folds_with_other_settings_are_never_mixed(finished):
    result = run("--quick", "--out", finished, "--set", "seed=9")
    assert (result.exit_code, "other settings or data" in result.output) == (1, True)


def test_published_figures_stand_only_beside_the_real_corpus(finished, tmp_path):
    results = json.loads((finished / "datta.json").read_bytes())
    (tmp_path / "datta.json").write_text(json.dumps(results | {"data": RAD_SPRL}))
    for name in ("datta-table6", "datta-table7", "datta-table8"):
        ours, real = TABLES[name](finished).markdown(), TABLES[name](tmp_path).markdown()
        assert ("published" in ours, "cannot be compared" in ours) == (False, True)
        assert ("published" in real, "cannot be compared" in real) == (True, False)
    rows = {(model, role): scores for model, role, *scores in TABLES["datta-table8"](tmp_path).rows}
    assert rows["XLNet large (published)", "Diagnosis"] == ["73.8", "85.6", "79.0"]
    assert rows["Bi-LSTM CRF (published)", "Overall"] == ["78.8", "83.1", "80.8 ± 0.8"]


def test_the_sweep_runs_each_other_ratio_once_on_the_same_folds(finished, tmp_path, monkeypatch):
    out = shutil.copytree(finished, tmp_path / "out")
    scores, asked = json.loads((out / "bilstm-crf" / "repeat1-fold1.json").read_bytes()), []

    def run_fold(config, split, _):
        asked.append((config.negative_ratio, tuple(report.text for report in split.test)))
        return scores | {"predicted": scores["predicted"] | {"indicator_recall": config.negative_ratio}}

    monkeypatch.setattr(cross_validation, "_run_fold", run_fold)
    monkeypatch.setattr("tfradannot.experiments.datta.run._draw", lambda *_: None)
    for _ in range(2):
        assert run("--quick", "--sweep-negatives", "--out", out).exit_code == 0
    assert [ratio for ratio, _ in asked] == [1, 1, 2, 2, 4, 4, 5, 5, 6, 6]
    assert len({test for _, test in asked}) == 2
    recalls = {ratio: recall for _, ratio, _, recall, _ in TABLES["datta-negatives"](out).rows}
    assert recalls == {str(n): f"{n}.0" for n in range(1, 7)} | {"3": TABLES["datta-table6"](out).rows[0][2]}
    assert (out / "tables" / "datta-negatives.csv").exists()


def test_data_without_relations_is_refused(tmp_path):
    (tmp_path / "labels.jsonl").write_text('{"id": 1, "text": "Clear lungs.", "labels": []}\n')
    result = run("--data", tmp_path / "labels.jsonl", "--out", tmp_path / "out")
    assert (result.exit_code, "no spatial relations" in result.output) == (1, True)


def test_openi_is_marked_as_model_labelled(shared):
    assert "model-labelled" in load_corpus([str(shared / "data" / "openi" / "validation.jsonl")]).name


@pytest.mark.slow
def test_openis_archive_is_cross_validated_without_its_test_split(shared):
    archive = shared / "data" / "openi" / "NLMCXR_reports_subset.tgz"
    train, validation, _ = load_splits(archive, seed=0)
    assert load_corpus([str(archive)]).reports == [each for each in train + validation if each.relations is not None]
