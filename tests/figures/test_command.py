import csv
import json
import runpy
import shutil
import sys
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from tfradannot.commands.main import main
from tfradannot.errors import UsageError
from tfradannot.figures.catalogue import FIGURES, TABLES
from tfradannot.figures.sources import invented_reports, named_folders
from tfradannot.models.families import load_config, model_class
from tfradannot.models.folder import BUNDLED_MODELS, save_model
from tfradannot.records import LabelledReport, Relation, Span

TINY = ["encoder_units=4", "word_size=4", "attention_units=4", "output_units=4", "beam_width=1", "max_steps=6"]


def write(path, reports):
    path.write_bytes(msgspec.json.Encoder().encode_lines(reports))
    return path


def figures(*arguments):
    return CliRunner().invoke(main, ["figures", *map(str, arguments)])


def copy_of_spatial(folder, **settings):
    shutil.copytree(BUNDLED_MODELS["spatial"], folder)
    manifest = json.loads((folder / "model.json").read_bytes())
    manifest["config"] |= settings
    (folder / "model.json").write_text(json.dumps(manifest))
    return folder


@pytest.fixture
def data(tmp_path):
    relation = Relation(Span(8, 10), trajector=[Span(0, 7)], landmark=[Span(15, 24)])
    spatial = LabelledReport("spatial", "Opacity in the left lung.", ["Opacity/lung/left"], relations=[relation])
    return write(tmp_path / "gold.jsonl", [*invented_reports(), spatial])


@pytest.mark.slow
def test_everything_is_drawn_and_agrees_with_evaluate(data, tmp_path):
    untrained, _ = model_class("paper").prepare(load_config("pointer-generator", TINY), invented_reports())
    save_model(untrained, tmp_path / "tiny", {})
    out = tmp_path / "new" / "out"
    result = figures(
        "--data", data, "--out", out, "--model", f"Tiny={tmp_path / 'tiny'}", "--with-bundled", "--dpi", 50
    )
    assert result.exit_code == 0, result.output
    expected = {f"{name}.{kind}" for name in FIGURES for kind in ("png", "pdf")}
    expected |= {f"{name}.{kind}" for name in TABLES for kind in ("md", "csv", "tex")}
    assert {Path(line).name for line in result.stdout.splitlines()} == expected
    assert {path.name for path in out.iterdir()} == expected | {"figure_values.json"}
    assert "These quote reports" in result.stderr
    assert "long flight" not in (out / "figure_values.json").read_text()

    scores = json.loads(CliRunner().invoke(main, ["evaluate", "--data", str(data), "--json"]).stdout)
    with (out / "huang_table2.csv").open(encoding="utf-8-sig") as file:
        tiny, bundled = csv.DictReader(file)
    assert tiny["Model"] == "Tiny"
    assert float(bundled["Recall"]) == scores["disease_recall"]
    assert [float(bundled[f"Recall {end}"]) for end in ("low", "high")] == scores["intervals"]["disease_recall"]


@pytest.mark.slow
def test_what_is_left_out_is_named_with_its_reason(tmp_path):
    data = write(tmp_path / "normal.jsonl", invented_reports()[:1])
    only = ["--only", "huang_table[12]", "--only", "attention", "--only", "datta_*"]
    result = figures("--data", data, "--out", tmp_path, "--invented", "--format", "pdf", *only)
    assert result.exit_code == 0, result.output
    assert [Path(line).name for line in result.stdout.splitlines()] == [
        "datta_figure2_relations.pdf",
        *(f"datta_figure{number}_architecture.pdf" for number in (4, 5)),
        *(f"huang_table1.{kind}" for kind in ("md", "csv", "tex")),
    ]
    assert "Left out attention: it needs a pointer-generator" in result.stderr
    assert "Left out huang_table2: the data's labels have none of Huang's disease terms" in result.stderr
    assert "Left out datta_table7: it needs a spatial model, and data with `relations`" in result.stderr
    assert "These quote" not in result.stderr


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--only", "figure9"], 2, "No figure or table is named figure9"),
        (["--only", "*table*", "--no-tables"], 2, "nothing but tables"),
        (["--model", "nowhere"], 1, "not a tfradannot model folder"),
        (["--example", "nobody"], 1, "0 have the id nobody"),
        (["--example", "spatial", "--invented"], 2, "not both"),
    ],
)
def test_a_wrong_request_writes_nothing(data, tmp_path, options, status, message):
    result = figures("--data", data, "--out", tmp_path / "out", *options)
    assert (result.exit_code, message in result.stderr) == (status, True), result.output
    assert not (tmp_path / "out").exists()


def test_models_that_held_out_different_reports_are_not_compared(tmp_path):
    reports = [LabelledReport(row, f"Mass {'x' * row}.", ["Mass"]) for row in range(1, 40)]
    models = [part for seed in (1, 2) for part in ("--model", copy_of_spatial(tmp_path / f"m{seed}", seed=seed))]
    result = figures("--data", write(tmp_path / "gold.jsonl", reports), "--out", tmp_path, "--test-split", *models)
    assert (result.exit_code, "held out different reports" in result.stderr) == (2, True), result.output


def test_model_names_and_seeds(tmp_path):
    first, second = (copy_of_spatial(tmp_path / "lr=1" / f"seed{seed}", seed=seed) for seed in (1, 2))
    other = copy_of_spatial(tmp_path / "other" / "seed1", split="random")
    assert named_folders([str(first.parent)]) == {"lr=1": [first, second]}
    assert named_folders([f"A={first}", f"A={second}", f"A={second}/"]) == {"A": [first, second]}
    assert named_folders([str(first), str(other)]) == {"lr=1/seed1": [first], "other/seed1": [other]}
    with pytest.raises(UsageError, match="differ in more than their seed"):
        named_folders([f"A={first}", f"A={other}"])


@pytest.mark.parametrize(
    ("script", "drawn"),
    [
        ("confusion_matrix", ["huang_figure3_confusion", "role_confusion"]),
        ("compare_examples", ["huang_figure6_examples"]),
    ],
)
def test_a_script_asks_for_its_own_figures(script, drawn, data, tmp_path, monkeypatch):
    asked = []

    def draw(reports, models, out, only, **options):
        asked.extend(only)
        return {}, {}

    monkeypatch.setattr("tfradannot.figures.job.draw_figures", draw)
    monkeypatch.setattr(sys, "argv", [script, "--data", str(data), "--out", str(tmp_path)])
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(str(Path(__file__).parents[2] / "scripts" / f"{script}.py"), run_name="__main__")
    assert asked == drawn
    assert stop.value.code == 1  # since nothing was drawn
