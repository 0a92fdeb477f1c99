"""Cross-validates spatial taggers on one corpus, and writes their tables and figures."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tfradannot.corpora.loading import load_reports
from tfradannot.corpora.openi import bundled_relations, fixed_splits
from tfradannot.corpora.rad_sprl import SHA256
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.experiments.cross_validation import cross_validate, fold_path
from tfradannot.experiments.datta.tables import RAD_SPRL, RESULTS, TABLES
from tfradannot.files import sha256, write_json
from tfradannot.models.config import ModelConfig
from tfradannot.models.families import load_config
from tfradannot.models.spatial.config import DattaConfig, SpatialConfig
from tfradannot.models.spatial.invented import invent
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly

PAPER_CONFIGS = ("bilstm-crf", "bert", "xlnet")
NEGATIVE_RATIOS = range(1, 7)
SUMMARY, SWEEP = "summary.json", "negatives.json"
QUICK_SENTENCES = 900
QUICK_SETTINGS = ("word_size=16", "character_size=16", "units=24", "dropout=0.1", "training.epochs=3")


class Corpus(NamedTuple):
    name: str
    reports: list[LabelledReport]


def load_corpus(sources: Sequence[str]) -> Corpus:
    """The reports that have relations. All of Open-i loses its test split, which is kept for the bundled tagger."""
    reports = [report for source in sources for report in load_reports(source) if report.relations is not None]
    if not any(report.relations for report in reports):
        raise TfradannotError(f"There are no spatial relations in {', '.join(sources)}.")
    if all(report.relations == bundled_relations(report) for report in reports):
        splits = fixed_splits(reports)
        kept = splits.train + splits.validation if all(splits) else reports
        return Corpus("Open-i reports with model-labelled relations", kept)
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
    sweep: bool = False,
) -> Path:
    """Run what `out` lacks. The results also cover configs that earlier calls ran there on the same data.

    `sweep` adds one cross-validation for each of NEGATIVE_RATIOS.
    """
    loaded = {Path(name).stem: load_config(name, settings) for name in configs}
    if others := [name for name, config in loaded.items() if not isinstance(config, SpatialConfig)]:
        raise UsageError(f"Config {others[0]} is no spatial tagger.")
    if sweep and (others := [name for name, config in loaded.items() if not isinstance(config, DattaConfig)]):
        raise UsageError(f"Config {others[0]} has no negative_ratio to sweep.")
    import_tensorflow_quietly()
    from tfradannot.experiments.datta.corpus import corpus_statistics

    statistics = corpus_statistics(corpus.reports)

    def publish(checksum: str) -> None:
        def of_this_data(file: str) -> dict[str, Any]:
            found = {path.parent.name: json.loads(path.read_bytes()) for path in sorted(out.glob(f"*/{file}"))}
            return {name: each for name, each in found.items() if each["data_sha256"] == checksum}

        models = of_this_data(SUMMARY)
        sweeps = {name: each["ratios"] for name, each in of_this_data(SWEEP).items()}
        write_json(
            out / RESULTS, {"data": corpus.name, "statistics": statistics, "models": models, "negatives": sweeps}
        )
        for table_name, make_table in TABLES.items():
            if (table := make_table(out)).rows:
                table.save(out / "tables", table_name)
        _draw(corpus, models, out)

    for name, config in loaded.items():
        summary = cross_validate(config, corpus.reports, out / name, folds, repeats, stop_after)
        write_json(out / name / SUMMARY, {"settings": list(settings), **summary})
        publish(summary["data_sha256"])  # now, so that a run which fails costs no other its tables
        if sweep:
            ratios = _sweep(config, corpus, out / name, folds, stop_after)
            write_json(out / name / SWEEP, {"data_sha256": summary["data_sha256"], "ratios": ratios})
            publish(summary["data_sha256"])
    return out / RESULTS


def _sweep(config: ModelConfig, corpus: Corpus, folder: Path, folds: int, stop_after: int | None) -> dict[int, Any]:
    """The config's own ratio has its folds in `folder` already."""
    summaries = {}
    for ratio in NEGATIVE_RATIOS:
        varied = config.model_copy(update={"negative_ratio": float(ratio)})
        place = folder if varied == config else folder / f"negatives{ratio}"
        summaries[ratio] = cross_validate(varied, corpus.reports, place, folds, 1, stop_after)
    return summaries


def run_quickly(out: Path, settings: Sequence[str] = (), sweep: bool = False) -> Path:
    """Every step, offline, with a tiny Bi-LSTM-CRF."""
    corpus = Corpus("invented, model-labelled sentences", invent(QUICK_SENTENCES, Random(0)))
    return run_datta(
        corpus, ["bilstm-crf"], out, [*QUICK_SETTINGS, *settings], folds=3, repeats=1, stop_after=2, sweep=sweep
    )


def _draw(corpus: Corpus, models: dict[str, Any], out: Path) -> None:
    from tfradannot.figures.job import draw_fold_figures
    from tfradannot.figures.runs import Run

    def runs(name: str, model: dict[str, Any]) -> list[Run]:
        paths = (fold_path(out / name, index, model["folds"]) for index in range(model["runs"]))
        folds = (json.loads(path.read_bytes()) for path in paths)
        metric = model["config"]["training"]["metric"]
        return [Run({"role_confusion": fold["confusion"]}, fold["history"], metric) for fold in folds]

    draw_fold_figures(corpus.reports, {name: runs(name, model) for name, model in models.items()}, out / "figures")
