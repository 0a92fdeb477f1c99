"""The one graph as a SavedModel, in the version folders that TF Serving watches."""

import errno
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import tensorflow as tf

from tfradannot.batches import BATCH_CHARACTERS
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.models.base import Model
from tfradannot.ops.rows import gather, map_by_length
from tfradannot.pipeline.graph import annotate_reports
from tfradannot.pipeline.warmup import write_warmup_requests

SIGNATURE = "serving_default"
REPORTS = tf.TensorSpec([None], tf.string, name="report")
REPORT_OVERHEAD = 100  # bytes that even an empty report counts as


def export_models(models: Sequence[Model], folder: Path, any_exam: bool = False) -> Path:
    """Write `folder/<next version>` and return it. The version appears whole or not at all."""
    for model in models:
        if not model.exportable:
            raise TfradannotError(
                f"A model of the {model.config.family} family cannot be exported: part of it runs in Python. "
                f"Export another {model.kind} model."
            )
    if (folder / tf.saved_model.SAVED_MODEL_FILENAME_PB).exists():
        raise UsageError(f"{folder} is itself an exported version. Give the folder that holds the versions.")
    folder.mkdir(parents=True, exist_ok=True)
    # The server skips names that are not numbers. The inner folder gets the usual permissions, so that it can read it.
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as staging:
        version = Path(staging) / "version"
        try:
            _save(models, version, any_exam)
            write_warmup_requests(version, SIGNATURE, REPORTS.name)
        except tf.errors.OpError as error:
            raise TfradannotError(f"Could not export to {folder}: {error.message}") from None
        for path in version.rglob("*"):
            if path.is_file():
                with path.open("rb") as file:
                    os.fsync(file.fileno())
        return _publish(version, folder)


def _in_bounded_memory(models: Sequence[Model], reports: tf.Tensor, any_exam: bool) -> dict[str, tf.Tensor]:
    """A server takes requests of any size, so the graph itself works through one in batches."""
    names = ["problem", "record", *["labels", "normal"] * any(model.kind == "labels" for model in models)]

    def annotate(rows: tf.Tensor) -> list[tf.Tensor]:
        outputs = annotate_reports(models, gather(reports, rows), any_exam=any_exam)
        return [rows, *(outputs[name] for name in names)]

    specs = [tf.TensorSpec([None], tf.int32), *[tf.TensorSpec([None], tf.string)] * len(names)]
    rows, *columns = map_by_length(annotate, tf.strings.length(reports) + REPORT_OVERHEAD, specs, BATCH_CHARACTERS)
    order = tf.math.invert_permutation(rows)
    return {name: gather(column, order) for name, column in zip(names, columns, strict=True)}


def _save(models: Sequence[Model], version: Path, any_exam: bool) -> None:
    graph = tf.function(lambda report: _in_bounded_memory(models, report, any_exam), autograph=False)
    serve = graph.get_concrete_function(REPORTS)
    # Only what the graph reads is tracked. Tracking the models would save Keras's metadata and training state too.
    root = tf.Module()
    root.weights = list(serve.variables)
    root.tables = [
        value
        for model in models
        for module in (model, *model.submodules)
        for value in vars(module).values()
        if isinstance(value, tf.lookup.StaticHashTable)
    ]
    options = tf.saved_model.SaveOptions(namespace_whitelist=[], experimental_custom_gradients=False)
    tf.saved_model.save(root, str(version), {SIGNATURE: serve}, options)


def _publish(version: Path, folder: Path) -> Path:
    while True:
        latest = max((int(path.name) for path in folder.iterdir() if path.name.isdecimal()), default=0)
        try:
            return version.rename(folder / str(latest + 1))
        except OSError as error:
            if error.errno not in (errno.ENOTEMPTY, errno.EEXIST):  # these mean that another export took the number
                raise
