"""Repeated k-fold cross-validation of a spatial tagger, by report (Datta et al. 2020, section 4.4)."""

import json
import shutil
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np
from rich.console import Console

from tfradannot.corpora.splits import Splits, same_text_groups
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.files import json_sha256, write_json
from tfradannot.metrics.spatial import role_confusion, spatial_scores
from tfradannot.models.config import ModelConfig
from tfradannot.records import LabelledReport
from tfradannot.training.run import train_model

Results = dict[str, Any]
INDICATOR_SOURCES = ("gold", "predicted")


def fold_splits(
    reports: Sequence[LabelledReport], folds: int, repeats: int, *, seed: int, random_split: bool = False
) -> Iterator[Splits]:
    """Each fold is the test set once in each repeat, with the next fold for validation and the rest for training.

    Reports with the same words share a fold, unless `random_split` asks for the paper's way.
    """
    groups = [[row] for row in range(len(reports))] if random_split else same_text_groups(reports)
    if not 3 <= folds <= len(groups):
        raise UsageError(f"Folds must number from 3 to the count of distinct labelled reports, {len(groups)}.")
    for repeat in range(repeats):
        parts: list[list[LabelledReport]] = [[] for _ in range(folds)]
        for group in np.random.default_rng([seed, repeat]).permutation(len(groups)):
            min(parts, key=len).extend(reports[row] for row in groups[group])
        for fold in range(folds):
            test, validation, *rest = parts[fold:] + parts[:fold]
            yield Splits([report for part in rest for report in part], validation, test)


def cross_validate(
    config: ModelConfig,
    reports: Sequence[LabelledReport],
    folder: Path,
    folds: int = 10,
    repeats: int = 5,
    stop_after: int | None = None,
) -> Results:
    """Run the folds that `folder` does not hold yet, and summarise all. A fold keeps its scores, not its weights."""
    splits = fold_splits(reports, folds, repeats, seed=config.seed, random_split=config.split == "random")
    checksum = json_sha256(reports)
    job = {"config": config.model_dump(mode="json"), "folds": folds, "data_sha256": checksum}
    _claim(folder, job)
    runs = []
    for index, split in enumerate(islice(splits, stop_after)):
        path = fold_path(folder, index, folds)
        if not path.exists():
            Console(stderr=True).print(f"{folder.name}: {path.stem}", markup=False)
            write_json(path, _run_fold(config, split, path.with_suffix("")))
        shutil.rmtree(path.with_suffix(""), ignore_errors=True)
        runs.append(json.loads(path.read_bytes()))
    return job | summarise(runs)


def fold_path(folder: Path, index: int, folds: int) -> Path:
    repeat, fold = divmod(index, folds)
    return folder / f"repeat{repeat + 1}-fold{fold + 1}.json"


def summarise(runs: Sequence[Results]) -> Results:
    """Each score's mean over the runs and the half-width of its 95% Student's t interval, None for a single run."""
    from scipy.stats import t

    def estimate(values: Sequence[float | None]) -> dict[str, float | None]:
        known = [value for value in values if value is not None]
        margin = t.ppf(0.975, len(known) - 1) * stdev(known) / len(known) ** 0.5 if len(known) > 1 else None
        return {"mean": round(fmean(known), 2) if known else None, "margin": margin and round(float(margin), 2)}

    scores = {
        source: {key: estimate([run[source][key] for run in runs]) for key in runs[0][source]}
        for source in INDICATOR_SOURCES
    }
    return {
        "runs": len(runs),
        "epochs_run": [len(run["history"]) for run in runs],
        "training_cpu_seconds": round(sum(epoch["cpu_seconds"] for run in runs for epoch in run["history"])),
        **scores,
    }


def score_tagger(tagger: Any, gold: Sequence[LabelledReport]) -> Results:
    """Exact-match scores with gold and with predicted indicators, and the latter's role confusion."""
    from tfradannot.evaluation.gold_indicators import annotate_with_gold_indicators
    from tfradannot.pipeline.annotator import Annotator

    predicted = Annotator([tagger]).annotate([report.text for report in gold])
    return {
        "gold": spatial_scores(gold, annotate_with_gold_indicators(tagger, gold)),
        "predicted": spatial_scores(gold, predicted),
        "confusion": role_confusion(gold, predicted),
    }


def _run_fold(config: ModelConfig, split: Splits, out: Path) -> Results:
    tagger = train_model(config, split.train, split.validation, out, overwrite=True)
    scores = score_tagger(tagger, split.test)
    history = json.loads((out / "history.json").read_bytes())
    return scores | {"history": history}


def _claim(folder: Path, job: Results) -> None:
    """Folds of different jobs must never be averaged."""
    path = folder / "job.json"
    if any(folder.glob("repeat*-fold*.json")) and (not path.exists() or json.loads(path.read_bytes()) != job):
        raise TfradannotError(f"{folder} holds folds run with other settings or data. Choose another --out.")
    write_json(path, job)
