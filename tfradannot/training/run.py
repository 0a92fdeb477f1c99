"""From labelled reports to a finished model folder."""

import sys
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tfradannot.errors import UsageError
from tfradannot.files import json_sha256
from tfradannot.metrics.summary import summary_scores
from tfradannot.models.config import ModelConfig
from tfradannot.models.families import model_class
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.folder import save_model
from tfradannot.models.history import best_epoch
from tfradannot.models.reader.config import ReaderConfig
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly
from tfradannot.training.privacy import masked
from tfradannot.training.seen import seen_in_training
from tfradannot.training.workspace import clear_workspace, keep_logs, open_workspace

if TYPE_CHECKING:
    from tfradannot.models.base import Batches, Model


def train_model(
    config: ModelConfig,
    train: list[LabelledReport],
    validation: list[LabelledReport],
    out: Path,
    overwrite: bool = False,
) -> "Model":
    """Train in `out/unfinished`, going on from an interrupted run of the same job, and then save in `out`."""
    seen = seen_in_training(config, train, validation)
    train, validation = masked(train, validation)
    data = {"train": _describe(train), "validation": _describe(validation)}
    workspace = open_workspace(out, {"config": config.model_dump(mode="json"), "data": data}, overwrite)

    import_tensorflow_quietly()
    import keras

    from tfradannot.models.reader.model import Reader
    from tfradannot.models.reader.reading import bundled_reader
    from tfradannot.pipeline.annotator import Annotator
    from tfradannot.training.loop import fit
    from tfradannot.training.reader.preparing import reader_scores
    from tfradannot.training.undersampling import validated_part

    if not isinstance(config, ReaderConfig):
        bundled_reader()  # building it draws random numbers, but only the first time
    keras.utils.set_random_seed(config.seed)
    model, batches = prepare(config, train)
    annotator, validated = Annotator([model]), validated_part(config, validation)

    def scores() -> dict[str, Any]:
        if isinstance(model, Reader):
            return reader_scores(model)
        records = annotator.annotate([r.text for r in validation], [r.id for r in validation])
        return summary_scores(validation, validated(records))

    start = _task_score(scores(), config.training.metric)  # unusable validation data should not cost an epoch
    print(f"Before training: validation {config.training.metric} {start:.1f}", file=sys.stderr)
    history = fit(model, batches, lambda: _task_score(scores(), config.training.metric), workspace)
    kept = history[best_epoch(history) - 1]
    verdict = "" if kept["score"] > start else ", so training did not improve it"
    print(
        f"Kept epoch {kept['epoch']} of {len(history)}: {kept['score']:.1f} from {start:.1f}{verdict}.", file=sys.stderr
    )
    model.calibrate(validation, annotator.annotate)

    keep_logs(workspace, history)
    provenance = {"tfradannot": version("tfradannot"), "data": data, "validation_scores": scores(), "seen": seen}
    save_model(model, out, provenance)
    clear_workspace(workspace)
    return model


def prepare(config: ModelConfig, reports: list[LabelledReport]) -> "tuple[Model, Batches]":
    """An untrained model that fits the reports, and its training batches."""
    if isinstance(config, FindingsConfig):
        from tfradannot.training.findings.preparing import prepare_findings

        return prepare_findings(config, reports)
    if isinstance(config, ReaderConfig):
        from tfradannot.training.reader.preparing import prepare_reader

        return prepare_reader(config)
    return model_class(config.family).prepare(config, reports)


def _task_score(scores: dict[str, Any], metric: str) -> float:
    measured = [scores[key] or 0.0 for key in metric.split("+") if key in scores]
    if not measured:
        raise UsageError(f"The validation data cannot measure training.metric {metric}. It gives: {', '.join(scores)}")
    return fmean(measured)


def _describe(reports: list[LabelledReport]) -> dict[str, Any]:
    """Without ids and patients, which a checksum would let someone confirm by guessing."""
    anonymous = [replace(report, id=None, patient=None, exam="") for report in reports]
    return {"reports": len(reports), "sha256": json_sha256(anonymous)}
