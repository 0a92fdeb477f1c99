import json
import runpy
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.stats import bootstrap

from tfradannot.corpora.splits import Splits
from tfradannot.errors import TfradannotError
from tfradannot.experiments.huang import run
from tfradannot.experiments.huang.named_entities import mentioned_term, tagged_examples
from tfradannot.experiments.huang.paired import paired_gain
from tfradannot.experiments.huang.tables import TABLES
from tfradannot.metrics.huang import DISEASE_TERMS
from tfradannot.metrics.measure import mean
from tfradannot.records import LabelledReport

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "run_huang.py"))["main"]


def script(*arguments):
    return CliRunner().invoke(SCRIPT, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out = tmp_path_factory.mktemp("huang")
    result = script("--quick", "--out", out)
    assert result.exit_code == 0, result.output
    return out


def test_the_quick_run_goes_from_data_to_tables_and_figures(finished):
    results = json.loads((finished / "huang.json").read_bytes())
    assert set(results["models"]) == {*run.NEURAL, "ner", "kmedoids"}
    assert all(runs[0]["reports"] == results["data"]["test"] for runs in results["models"].values())
    assert {path.stem for path in finished.glob("tables/*.tex")} == set(TABLES)
    assert {path.stem for path in finished.glob("figures/*.png")} == set(run.QUICK_FIGURES)

    table = TABLES["huang-table-1"](finished)
    rows = {(model, source): scores for model, source, *scores in table.rows}
    assert rows["Huang's model", "published"][0] == "96.26"
    assert float(rows["Huang's model", "ours"][0]) == results["models"]["paper"][0]["abnormal_accuracy"]
    as_printed, baseline = (results["models"][f"{name}-as-printed"][0] for name in ("paper", "pointer-generator"))
    assert float(rows["Huang's model", "ours, as printed"][0]) == as_printed["abnormal_accuracy"]
    assert "scores mean nothing" in table.note
    for key, gain in results["indication"]["gains"]["embedding"].items():
        if gain["difference"] is not None:
            assert gain["difference"] == pytest.approx(as_printed[key] - baseline[key], abs=0.151)


def test_a_second_run_trains_nothing_and_gives_the_same_results(finished, tmp_path, monkeypatch):
    before = (finished / "huang.json").read_bytes()
    monkeypatch.setattr(run, "train_model", None)
    result = script("--quick", "--no-figures", "--out", finished, "--results", tmp_path / "copy.json")
    assert result.exit_code == 0
    assert "Running" not in result.output
    assert (tmp_path / "copy.json").read_bytes() == before


def test_runs_with_other_settings_or_data_are_not_passed_off_as_these(finished):
    result = script("--quick", "--out", finished, "--set", "dropout=0.1")
    assert result.exit_code == 1
    assert "trained with other settings" in result.output
    splits = run.quick_experiment(finished).splits
    with pytest.raises(TfradannotError, match="on other data"):
        run.Experiment(splits._replace(train=splits.train[1:]), finished, [1]).run()


def test_a_repeat_is_judged_by_the_findings_alone():
    texts = ["INDICATION: Cough\nFINDINGS: Clear lungs.", "INDICATION: Pain\nFINDINGS: CLEAR lungs", "Lungs clear."]
    train, *test = (LabelledReport(0, text, []) for text in texts)
    assert run.repeated_in_training(Splits([train], [], test)) == [True, False]


def test_with_one_seed_the_interval_of_a_gain_is_scipys_paired_bootstrap():
    random = np.random.default_rng(1)
    before = random.random(200)
    after = before + random.normal(0.05, 0.1, 200)
    expected = bootstrap([100 * (after - before)], np.mean, method="percentile", random_state=random)
    gain = paired_gain([mean(before)], [mean(after)], resamples=4000)
    assert gain["difference"] == pytest.approx(100 * (after - before).mean(), abs=0.05)
    assert gain["interval"] == pytest.approx(list(expected.confidence_interval), abs=0.2)


def test_seeds_that_disagree_widen_the_interval_of_a_gain():
    scores = np.linspace(0, 0.5, 50)
    baseline = [mean(scores)] * 3
    assert paired_gain(baseline, [mean(scores + 0.1)] * 3) == {"difference": 10, "interval": [10, 10]}
    # One draw in 27 has only the first seed, and one only the last.
    varied = [mean(scores + gain) for gain in (0, 0.1, 0.2)]
    assert paired_gain(baseline, varied, resamples=4000) == {"difference": 10, "interval": [0, 20]}


def test_every_disease_term_is_a_mention_of_itself_and_of_no_other():
    assert [mentioned_term(term) for term in DISEASE_TERMS] == list(DISEASE_TERMS)
    assert mentioned_term("hyperinflated") is None


def test_only_mentions_of_coded_terms_are_tagged():
    report = LabelledReport(0, "Basal opacities, no pneumothorax. Heart is normal.", ["Opacity/lung/base"])
    assert tagged_examples([report]) == [(("basal", "opacities", ",", "no", "pneumothorax"), (0, 1, 0, 0, 0))]
