"""Choosing and loading the models for an annotator."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tfradannot.errors import UsageError
from tfradannot.models.folder import BUNDLED_MODELS, load_model, read_manifest
from tfradannot.runtime import claim_tensorflow, import_tensorflow_quietly

if TYPE_CHECKING:
    from tfradannot.models.base import Model


def load_models(folders: Sequence[str | Path], relations: bool = True) -> "list[Model]":
    """The bundled models, each replaced by the given one of its kind."""
    for folder in folders:
        read_manifest(Path(folder))  # a wrong path should not have to wait for TensorFlow
    claim_tensorflow()
    import_tensorflow_quietly()
    given = [load_model(Path(folder)) for folder in folders]
    by_kind: dict[str, Model] = {model.kind: model for model in given}
    if len(by_kind) < len(given):
        raise UsageError("Give at most one labels model, one spatial model and one reader.")
    kinds = ("labels", "spatial", "reader") if relations else ("labels", "reader")
    return [by_kind.get(kind) or load_model(BUNDLED_MODELS[kind]) for kind in kinds]
