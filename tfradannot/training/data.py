"""What a config trains and validates on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from tfradannot.corpora.bundled import bundled_sentences, is_held_out
from tfradannot.corpora.loading import load_reports, load_splits
from tfradannot.corpora.options import DEFAULTS, GoldOptions
from tfradannot.errors import UsageError
from tfradannot.formats.readers import Columns
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIERS
from tfradannot.models.config import ModelConfig
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.folder import read_manifest
from tfradannot.records import LabelledReport
from tfradannot.training.account import new_terms_account, split_account
from tfradannot.training.seen import starting_folder


def training_data(
    config: ModelConfig,
    data: str | None,
    validation: Path | None = None,
    columns: Columns | None = None,
    encoding: str | None = None,
    options: GoldOptions = DEFAULTS,
    say: Callable[[str], None] = lambda line: None,
) -> tuple[list[LabelledReport], list[LabelledReport]]:
    """Training and validation reports. The bundled sentences stand in for `data`, or join it if the config says so."""
    if config.family == "reader":
        if data or validation:
            raise UsageError("The reader learns from the bundled corpus alone, and takes no --data or --validation.")
        return _bundled()
    starts = [start] if (start := starting_folder(config)) else []
    options = with_terms_of(starts, options)
    if data is None:
        if config.family not in ("findings", "paper"):
            raise UsageError("This config learns from spatial relations. Give --data: openi, rad-sprl or a file.")
        train, held_out = _bundled()
        given = load_reports(validation, columns, encoding, options) if validation else None
        return _indexed(train), _indexed(held_out) if given is None else given
    random_split = config.split == "random"
    splits = load_splits(
        data,
        validation,
        seed=config.seed,
        random_split=random_split,
        columns=columns,
        encoding=encoding,
        options=options,
    )
    say(split_account(splits, validation is not None, random_split))
    if config.family == "paper" and any(report.covers for report in splits.train):
        raise UsageError("Huang's models learn a report's whole index, so they cannot be trained with --only.")
    kinds = ("labels", "findings", "present", "names")
    if all(getattr(report, kind) is None for report in splits.train for kind in kinds):
        return splits.train, splits.validation
    if config.family in ("findings", "paper"):
        for line in new_terms_account(splits.train, _own_terms(starts)):
            say(line)
    train, held_out = (
        _bundled() if isinstance(config, FindingsConfig) and config.mixture.bundled_sentences else ([], [])
    )
    if train:
        say(f"{len(train)} bundled sentences join the training data, and {len(held_out)} the validation data.")
    return splits.train + train, splits.validation + held_out


def with_terms_of(folders: Sequence[Path], options: GoldOptions) -> GoldOptions:
    """What a model has already learned needs no declaring."""
    return replace(options, new_labels=(*options.new_labels, *_own_terms(folders)))


def _own_terms(folders: Sequence[Path]) -> list[str]:
    assets = [read_manifest(folder).assets for folder in folders]
    terms = [term for own in assets for key in ("headings", "qualifiers") for term in own.get(key, [])]
    return [term for term in terms if term not in HEADINGS and term not in QUALIFIERS]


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
