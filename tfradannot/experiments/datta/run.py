"""Cross-validates spatial taggers on one corpus, and writes their tables and figures."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tfradannot.corpora.loading import load_reports, load_splits
from tfradannot.corpora.openi import bundled_relations
from tfradannot.corpora.rad_sprl import SHA256
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.experiments.cross_validation import cross_validate, fold_path, write_json
from tfradannot.experiments.datta.tables import RAD_SPRL, RESULTS, TABLES
from tfradannot.files import sha256
from tfradannot.models.families import load_config
from tfradannot.models.spatial.config import SpatialConfig
from tfradannot.models.spatial.invented import invent
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly

PAPER_CONFIGS = ("bilstm-crf", "bert", "xlnet")
SUMMARY = "summary.json"
QUICK_SENTENCES = 900
QUICK_SETTINGS = ("word_size=16", "character_size=16", "units=24", "dropout=0.1", "training.epochs=3")


class Corpus(NamedTuple):
    name: str
    reports: list[LabelledReport]


def load_corpus(sources: Sequence[str]) -> Corpus:
    """The reports that have relations. `openi` leaves out its test split, which is kept for the bundled tagger."""
    reports: list[LabelledReport] = []
    for source in sources:
        parts = load_splits(source, seed=0)[:2] if source == "openi" else [load_reports(source)]
        reports += [report for part in parts for report in part if report.relations is not None]
    if not any(report.relations for report in reports):
        raise TfradannotError(f"There are no spatial relations in {', '.join(sources)}.")
    if all(report.relations == bundled_relations(report) for report in reports):
        return Corpus("Open-i reports with model-labelled relations", reports)
    if all(source == "rad-sprl" or (Path(source).is_file() and sha256(Path(source)) == SHA256) for source in sources):
        return Corpus(RAD_SPRL, reports)
    return Corpus(", ".join(Path(source).name for source in sources), reports)


def run_datta(
    corpus: Corpus,
    configs: Sequence[str],
    out: Path,
    settings: Sequence[str] = (),
    folds: int = 10,
    repeats: int = 5,
    stop_after: int | None = None,
) -> Path:
    """Run what `out` lacks. The results also cover configs that earlier calls ran there on the same data."""
    loaded = {Path(name).stem: load_config(name, settings) for name in configs}
    if others := [name for name, config in loaded.items() if not isinstance(config, SpatialConfig)]:
        raise UsageError(f"Config {others[0]} is no spatial tagger.")
    import_tensorflow_quietly()
    from tfradannot.experiments.datta.corpus import corpus_statistics

    statistics = corpus_statistics(corpus.reports)
    for name, config in loaded.items():
        summary = cross_validate(config, corpus.reports, out / name, folds, repeats, stop_after)
        write_json(out / name / SUMMARY, {"settings": list(settings), **summary})
        # Written after each config, so that one which cannot run costs no other its tables.
        summaries = {path.parent.name: json.loads(path.read_bytes()) for path in sorted(out.glob(f"*/{SUMMARY}"))}
        models = {key: each for key, each in summaries.items() if each["data_sha256"] == summary["data_sha256"]}
        write_json(out / RESULTS, {"data": corpus.name, "statistics": statistics, "models": models})
        for table_name, table in TABLES.items():
            table(out).save(out / "tables", table_name)
        _draw(corpus, models, out)
    return out / RESULTS


def run_quickly(out: Path, settings: Sequence[str] = ()) -> Path:
    """Every step, offline, with a tiny Bi-LSTM-CRF."""
    corpus = Corpus("invented, model-labelled sentences", invent(QUICK_SENTENCES, Random(0)))
    return run_datta(corpus, ["bilstm-crf"], out, [*QUICK_SETTINGS, *settings], folds=3, repeats=1, stop_after=2)


def _draw(corpus: Corpus, models: dict[str, Any], out: Path) -> None:
    from tfradannot.figures.job import draw_fold_figures
    from tfradannot.figures.runs import Run

    def runs(name: str, model: dict[str, Any]) -> list[Run]:
        paths = (fold_path(out / name, index, model["folds"]) for index in range(model["runs"]))
        folds = (json.loads(path.read_bytes()) for path in paths)
        metric = model["config"]["training"]["metric"]
        return [Run({"role_confusion": fold["confusion"]}, fold["history"], metric) for fold in folds]

    (out / "figures").mkdir(exist_ok=True)
    draw_fold_figures(corpus.reports, {name: runs(name, model) for name, model in models.items()}, out / "figures")
