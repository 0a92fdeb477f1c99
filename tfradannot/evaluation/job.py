"""From a data source and models, or a predictions file, to scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tfradannot
from tfradannot.corpora.loading import PUBLIC_CORPORA, load_reports, load_splits
from tfradannot.corpora.openi import trained_bundled_models
from tfradannot.corpora.options import DEFAULTS, GoldOptions
from tfradannot.corpora.splits import Splits
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.evaluation.contenders import Contenders, contenders_of, unseen
from tfradannot.evaluation.disagreements import Disagreement, disagreements
from tfradannot.evaluation.predictions import read_predictions
from tfradannot.evaluation.scoring import compared, evaluate
from tfradannot.formats.readers import Columns, Inputs
from tfradannot.formats.side_files import check_side_file, write_side_file
from tfradannot.metrics.findings import tells_names_apart, without_names
from tfradannot.metrics.measure import RESAMPLES
from tfradannot.models.families import parse_config
from tfradannot.models.folder import read_manifest
from tfradannot.records import LabelledReport, Record
from tfradannot.training.data import with_terms_of
from tfradannot.training.seen import fingerprints, seen_by


def load_gold(
    data: str | Path,
    models: Sequence[Path] = (),
    test_split: bool = False,
    columns: Columns | None = None,
    encoding: str | None = None,
) -> list[LabelledReport]:
    """All the reports of a path. Of a public corpus, or on request: those that the first model's training held out."""
    return _splits(data, models, test_split, columns, encoding, DEFAULTS).test


def _splits(
    data: str | Path,
    models: Sequence[Path],
    test_split: bool,
    columns: Columns | None,
    encoding: str | None,
    options: GoldOptions,
) -> Splits:
    if not test_split and data not in PUBLIC_CORPORA:
        return Splits([], [], load_reports(data, columns, encoding, options))
    seed, random_split, by_patient = 0, False, True
    if models:
        config = parse_config(read_manifest(models[0]).config)
        seed, random_split = config.seed, config.split == "random"
        by_patient = seen_by(models[0]) is not None  # a folder with no such record was split by text alone
    splits = load_splits(
        data,
        seed=seed,
        random_split=random_split,
        columns=columns,
        encoding=encoding,
        options=options,
        by_patient=by_patient,
    )
    if not splits.test:
        raise TfradannotError(f"{data} has too few different reports for a test split.")
    return splits


def evaluate_source(
    data: str | Path,
    models: Sequence[Path] = (),
    predictions: Path | None = None,
    *,
    with_bundled: bool = False,
    errors: Path | None = None,
    test_split: bool = False,
    include_trained: bool = False,
    resamples: int = RESAMPLES,
    columns: Columns | None = None,
    encoding: str | None = None,
    options: GoldOptions = DEFAULTS,
) -> dict[str, Any]:
    """Score the bundled models, the given ones, or a predictions file. Several are returned under `models`."""
    if models and predictions:
        raise UsageError("Give --model or --predictions, not both.")
    if errors:
        paths = [path for path in (data, predictions, options.reports) if path and path not in PUBLIC_CORPORA]
        check_side_file(errors, Inputs(paths).files, "--errors")
    contenders = {} if predictions and not with_bundled else contenders_of(models, with_bundled)
    splits = _splits(data, models, test_split, columns, encoding, with_terms_of(models, options))
    gold = splits.test if include_trained else unseen(splits.test, contenders, _trained_on(splits, models))

    given = {str(predictions): read_predictions(predictions, gold)} if predictions else {}
    predicted = _annotated(gold, contenders) | given
    if not all(map(tells_names_apart, predicted.values())):  # or every tube that it found would count as a miss
        gold = [without_names(report) for report in gold]
    scores = {name: evaluate(gold, records, resamples) for name, records in predicted.items()}
    for own in scores.values():
        own["left_out"] = len(splits.test) - len(gold)
    if errors:
        rows = (row for name, each in predicted.items() for row in disagreements(gold, each, name))
        write_side_file(errors, Disagreement._fields, rows, 0o600)  # it quotes the reports
    if len(scores) == 1:
        return next(iter(scores.values()))
    first, *others = predicted
    for name in others:
        scores[name]["against_first"] = compared(gold, predicted[first], predicted[name], resamples)
    return {"models": scores}


def _trained_on(splits: Splits, models: Sequence[Path]) -> list[Path]:
    """The first model, if it met nothing but the other parts of this very split."""
    if not (splits.train and models and (seen := seen_by(models[0]))):
        return []
    if seen.from_bundled and any(map(trained_bundled_models, splits.test)):
        return []
    return [models[0]] if fingerprints([*splits.train, *splits.validation]) == {*seen.train, *seen.validation} else []


def _annotated(gold: Sequence[LabelledReport], contenders: Contenders) -> dict[str, Sequence[Record]]:
    relations = any(report.relations is not None for report in gold)
    texts, exams = [report.text for report in gold], [report.exam for report in gold]
    return {
        name: tfradannot.load(*folders, relations=relations).annotate(texts, exams=exams)
        for name, folders in contenders.items()
    }
