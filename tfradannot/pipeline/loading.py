"""Choosing the model folders for an annotator."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tfradannot.errors import UsageError
from tfradannot.models.families import model_class
from tfradannot.models.folder import BUNDLED_MODELS, Manifest, load_model, read_manifest
from tfradannot.runtime import claim_tensorflow, import_tensorflow_quietly

if TYPE_CHECKING:
    from tfradannot.models.base import Model


class Folder(NamedTuple):
    path: Path
    manifest: Manifest


def choose_folders(paths: Sequence[str | Path], relations: bool = True) -> dict[str, Folder]:
    """By kind: the bundled folders, each replaced by the given one of its kind. This starts TensorFlow."""
    given = [Folder(Path(path), read_manifest(Path(path))) for path in paths]  # a wrong path should not have to wait
    claim_tensorflow()
    import_tensorflow_quietly()
    by_kind: dict[str, Folder] = {model_class(each.manifest.config["family"]).kind: each for each in given}
    if len(by_kind) < len(given):
        raise UsageError("Give at most one labels model, one spatial model and one reader.")
    kinds = ("labels", "spatial", "reader") if relations else ("labels", "reader")
    return {
        kind: by_kind.get(kind) or Folder(BUNDLED_MODELS[kind], read_manifest(BUNDLED_MODELS[kind])) for kind in kinds
    }


def load_models(paths: Sequence[str | Path], relations: bool = True) -> "list[Model]":
    return [load_model(folder.path) for folder in choose_folders(paths, relations).values()]
