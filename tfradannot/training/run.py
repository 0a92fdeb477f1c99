"""From labelled reports to a finished model folder."""

import json
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.files import json_sha256
from tfradannot.metrics.summary import summary_scores
from tfradannot.models.config import ModelConfig
from tfradannot.models.families import model_class
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.folder import MANIFEST, save_model
from tfradannot.models.reader.config import ReaderConfig
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly
from tfradannot.training.seen import fingerprint, seen_in_training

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
    data = {"train": _describe(train), "validation": _describe(validation)}
    seen = seen_in_training(config, train, validation)
    workspace = _open_workspace(out, {"config": config.model_dump(mode="json"), "data": data}, overwrite)

    import_tensorflow_quietly()
    import keras

    from tfradannot.models.reader.model import Reader
    from tfradannot.pipeline.annotator import Annotator
    from tfradannot.training.loop import best_epoch, fit
    from tfradannot.training.reader.preparing import reader_scores

    keras.utils.set_random_seed(config.seed)
    model, batches = prepare(config, train)
    annotator = Annotator([model])

    def scores() -> dict[str, Any]:
        if isinstance(model, Reader):
            return reader_scores(model)
        return summary_scores(validation, annotator.annotate([r.text for r in validation], [r.id for r in validation]))

    start = _task_score(scores(), config.training.metric)  # unusable validation data should not cost an epoch
    print(f"Before training: validation {config.training.metric} {start:.1f}", file=sys.stderr)
    history = fit(model, batches, lambda: _task_score(scores(), config.training.metric), workspace)
    kept = history[best_epoch(history) - 1]
    verdict = "" if kept["score"] > start else ", so training did not improve it"
    print(
        f"Kept epoch {kept['epoch']} of {len(history)}: {kept['score']:.1f} from {start:.1f}{verdict}.", file=sys.stderr
    )
    model.calibrate(validation, annotator.annotate)

    (out / "history.json").write_text(json.dumps(history, indent=1) + "\n", encoding="utf-8")
    shutil.rmtree(out / "logs", ignore_errors=True)
    shutil.copytree(workspace / "logs", out / "logs")
    # A checksum of the reports themselves would confirm a guess at one, so only the workspace has that.
    data = {"train": _describe(_masked(train)), "validation": _describe(_masked(validation))}
    provenance = {"tfradannot": version("tfradannot"), "data": data, "validation_scores": scores(), "seen": seen}
    save_model(model, out, provenance)
    shutil.rmtree(workspace)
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


def _masked(reports: list[LabelledReport]) -> list[Any]:
    return [(fingerprint(report.text), report.labels) for report in reports]


def _describe(reports: list[Any]) -> dict[str, Any]:
    return {"reports": len(reports), "sha256": json_sha256(reports)}


def _open_workspace(out: Path, job: dict[str, Any], overwrite: bool) -> Path:
    workspace = out / "unfinished"
    job_file = workspace / "job.json"
    if (out / MANIFEST).exists():
        if not overwrite:
            raise TfradannotError(f"{out} holds a finished model. Choose another --out, or pass --overwrite.")
    elif out.exists() and not workspace.exists() and any(out.iterdir()):
        raise TfradannotError(f"{out} holds other files. Choose a new or empty folder for --out.")
    if (workspace / "checkpoint.safetensors").exists() and json.loads(job_file.read_bytes()) != job:
        if not overwrite:
            raise TfradannotError(
                f"{out} holds an unfinished run with other settings or data. "
                "Repeat that run's command to resume it, or pass --overwrite to start again."
            )
        shutil.rmtree(workspace)
    if not (workspace / "checkpoint.safetensors").exists():
        workspace.mkdir(parents=True, exist_ok=True)
        job_file.write_text(json.dumps(job), encoding="utf-8")
    return workspace
