"""A model folder: versioned JSON and plain tensors. Loading one runs no code from it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from tfradannot.errors import TfradannotError
from tfradannot.files import atomic_write, json_sha256, sha256
from tfradannot.models.families import model_class, parse_config
from tfradannot.models.migration import upgraded_assets

if TYPE_CHECKING:
    from tfradannot.models.base import Model

FORMAT_VERSION = 2
MANIFEST = "model.json"
WEIGHTS = "weights.safetensors"
BUNDLED = Path(__file__).parents[1] / "bundled"
BUNDLED_MODELS = {"labels": BUNDLED / "default", "spatial": BUNDLED / "spatial", "reader": BUNDLED / "reader"}


class Versioned(msgspec.Struct):
    format_version: int


class Manifest(Versioned):
    config: dict[str, Any]
    weights_sha256: str
    provenance: dict[str, Any]  # data checksums, validation scores, the version that trained it
    assets: dict[str, Any]
    assets_sha256: str | None = None  # format 1 has none


def read_manifest(folder: Path) -> Manifest:
    """Checks all that can be checked without TensorFlow."""
    if not (folder / MANIFEST).is_file():
        unfinished = " Its training has not finished: run the same train command to resume."
        hint = unfinished if (folder / "unfinished").is_dir() else ""
        raise TfradannotError(f"{folder} is not a tfradannot model folder: it has no {MANIFEST}.{hint}")
    try:
        content = (folder / MANIFEST).read_bytes()
        version = msgspec.json.decode(content, type=Versioned).format_version
        if version > FORMAT_VERSION:
            raise TfradannotError(
                f"{folder} has model format {version}, and this tfradannot reads up to {FORMAT_VERSION}. Upgrade it."
            )
        manifest = msgspec.json.decode(content, type=Manifest)
        parse_config(manifest.config)
    except (ValueError, RecursionError) as error:
        raise TfradannotError(f"{folder / MANIFEST} is damaged or not from tfradannot: {error}") from None
    if not (folder / WEIGHTS).is_file() or sha256(folder / WEIGHTS) != manifest.weights_sha256:
        raise TfradannotError(f"{folder / WEIGHTS} is missing or damaged: its checksum differs from {MANIFEST}.")
    if version > 1 and json_sha256(manifest.assets) != manifest.assets_sha256:
        raise TfradannotError(f"{folder / MANIFEST} is damaged: its assets were changed after training.")
    return manifest


def load_model(folder: Path) -> "Model":
    manifest = read_manifest(folder)
    config = parse_config(manifest.config)
    try:
        assets = upgraded_assets(manifest.format_version, config.family, manifest.assets)
        model = model_class(config.family)(config, assets)
        assign_weights(model, safetensors.numpy.load_file(folder / WEIGHTS))
    except (KeyError, TypeError, ValueError, SafetensorError) as error:
        raise TfradannotError(f"{folder} is damaged: its files do not fit together ({error}).") from None
    return model


def assign_weights(model: "Model", tensors: dict[str, np.ndarray]) -> None:
    weights = model.named_weights()
    if weights.keys() != tensors.keys():
        raise ValueError(f"unexpected or missing weights: {', '.join(sorted(weights.keys() ^ tensors.keys()))}")
    for name, weight in weights.items():
        weight.assign(tensors[name].astype(weight.dtype.as_numpy_dtype, casting="safe"))


def save_model(model: "Model", folder: Path, provenance: dict[str, Any]) -> None:
    """The manifest comes last and holds the checksum of the weights, so half a model never loads."""
    folder.mkdir(parents=True, exist_ok=True)
    tensors = {name: _smallest_exact(np.asarray(weight)) for name, weight in model.named_weights().items()}
    with atomic_write(folder / WEIGHTS) as path:
        path.write_bytes(safetensors.numpy.save(tensors))
    manifest = Manifest(
        FORMAT_VERSION,
        model.config.model_dump(mode="json"),
        sha256(folder / WEIGHTS),
        provenance,
        model.assets,
        json_sha256(model.assets),
    )
    with atomic_write(folder / MANIFEST) as path:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")


def _smallest_exact(tensor: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):
        fits = tensor.dtype == np.float32 and np.array_equal(tensor.astype(np.float16), tensor)
    return tensor.astype(np.float16) if fits else tensor
