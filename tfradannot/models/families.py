"""The fixed list of model families, and reading their configs. A file can name a family, never a class."""

import pkgutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from pydantic import ValidationError

from tfradannot.errors import UsageError
from tfradannot.models.config import ModelConfig

if TYPE_CHECKING:
    from tfradannot.models.base import Model

CONFIGS = Path(__file__).parents[1] / "configs"

# Family: its config class and its model class, imported on demand.
FAMILIES = {
    "reader": ("reader.config:ReaderConfig", "reader.model:Reader"),
    "paper": ("huang.config:HuangConfig", "huang.model:HuangModel"),
    "findings": ("findings.config:FindingsConfig", "findings.model:FindingsModel"),
    "spatial": ("spatial.config:CompactConfig", "spatial.compact:CompactTagger"),
    "bilstm-crf": ("spatial.config:BiLSTMCRFConfig", "spatial.bilstm_crf:BiLSTMCRFTagger"),
    "transformer": ("spatial.config:TransformerConfig", "spatial.transformer:TransformerTagger"),
}


def model_class(family: str) -> "type[Model]":
    found: type[Model] = pkgutil.resolve_name(f"tfradannot.models.{FAMILIES[family][1]}")
    return found


def parse_config(values: Any) -> ModelConfig:
    """Raises ValueError, saying which key is wrong."""
    family = values.get("family") if isinstance(values, dict) else None
    if not isinstance(family, str) or family not in FAMILIES:
        raise ValueError(f"`family` must be one of: {', '.join(FAMILIES)}")
    config_class: type[ModelConfig] = pkgutil.resolve_name(f"tfradannot.models.{FAMILIES[family][0]}")
    try:
        return config_class.model_validate(values)
    except ValidationError as error:
        faults = (
            ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")]))
            for fault in error.errors()
        )
        raise ValueError("; ".join(faults)) from None


def load_config(name_or_file: str | Path, overrides: Sequence[str] = ()) -> ModelConfig:
    """A named config or a YAML file, with overrides such as `training.epochs=3`."""
    named = {path.stem: path for path in sorted(CONFIGS.glob("*.yaml"))}
    path = named.get(str(name_or_file), Path(name_or_file))
    if not path.is_file():
        raise UsageError(f"No config {name_or_file}. Give a YAML file or one of: {', '.join(named)}")
    try:
        values = yaml.safe_load(path.read_bytes())
        for override in overrides:
            _override(values, override)
        return parse_config(values)
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"Config {name_or_file}: {error}") from None


def _override(values: Any, override: str) -> None:
    key, equals, value = override.partition("=")
    *parents, name = key.strip().split(".")
    for parent in parents:
        values = values.setdefault(parent, {}) if isinstance(values, dict) else None
    if not equals or not isinstance(values, dict):
        raise ValueError(f"cannot set {override}. Write KEY=VALUE, as in training.epochs=3")
    values[name] = yaml.safe_load(value)
