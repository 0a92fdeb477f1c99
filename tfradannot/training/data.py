"""What a config trains and validates on."""

from pathlib import Path

import msgspec

from tfradannot.corpora.bundled import bundled_sentences, is_held_out
from tfradannot.corpora.loading import load_reports, load_splits
from tfradannot.errors import UsageError
from tfradannot.formats.readers import Columns
from tfradannot.models.config import ModelConfig
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.records import LabelledReport


def training_data(
    config: ModelConfig,
    data: str | None,
    validation: Path | None = None,
    columns: Columns | None = None,
    encoding: str | None = None,
) -> tuple[list[LabelledReport], list[LabelledReport]]:
    """Training and validation reports. The bundled sentences stand in for `data`, or join it if the config says so."""
    if config.family == "reader":
        if data or validation:
            raise UsageError("The reader learns from the bundled corpus alone, and takes no --data or --validation.")
        return _bundled()
    if data is None:
        if config.family not in ("findings", "paper"):
            raise UsageError("This config learns from spatial relations. Give --data: openi, rad-sprl or a file.")
        train, held_out = _bundled()
        return _indexed(train), load_reports(validation, columns, encoding) if validation else _indexed(held_out)
    random_split = config.split == "random"
    splits = load_splits(
        data, validation, seed=config.seed, random_split=random_split, columns=columns, encoding=encoding
    )
    if not any(report.labels is not None or report.findings is not None for report in splits.train):
        return splits.train, splits.validation
    train, held_out = (
        _bundled() if isinstance(config, FindingsConfig) and config.mixture.bundled_sentences else ([], [])
    )
    return splits.train + train, splits.validation + held_out


def _bundled() -> tuple[list[LabelledReport], list[LabelledReport]]:
    parts: tuple[list[LabelledReport], list[LabelledReport]] = ([], [])
    for sentence in bundled_sentences():
        parts[is_held_out(sentence.text)].append(sentence)
    return parts


def _indexed(sentences: list[LabelledReport]) -> list[LabelledReport]:
    """Sentences as short reports, whose index is their present findings."""
    return [
        msgspec.structs.replace(each, labels=[f.label for f in each.findings or [] if f.status == "present"])
        for each in sentences
    ]
