"""From a data source and models, or a predictions file, to scores."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tfradannot
from tfradannot.corpora.loading import PUBLIC_CORPORA, load_reports, load_splits
from tfradannot.corpora.openi import trained_bundled_models
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.evaluation.predictions import read_predictions
from tfradannot.evaluation.scoring import evaluate
from tfradannot.formats.readers import Columns
from tfradannot.metrics.measure import RESAMPLES
from tfradannot.models.families import parse_config
from tfradannot.models.folder import read_manifest
from tfradannot.records import LabelledReport

logger = logging.getLogger(__name__)


def load_gold(
    data: str | Path,
    models: Sequence[Path] = (),
    test_split: bool = False,
    columns: Columns | None = None,
    encoding: str | None = None,
) -> list[LabelledReport]:
    """All the reports of a path. Of a public corpus, or on request: those that the first model's training held out."""
    if not test_split and data not in PUBLIC_CORPORA:
        return load_reports(data, columns, encoding)
    seed, random_split = 0, False
    if models:
        config = parse_config(read_manifest(models[0]).config)
        seed, random_split = config.seed, config.split == "random"
    gold = load_splits(data, seed=seed, random_split=random_split, columns=columns, encoding=encoding).test
    if not gold:
        raise TfradannotError(f"{data} has too few different reports for a test split.")
    return gold


def evaluate_source(
    data: str | Path,
    models: Sequence[Path] = (),
    predictions: Path | None = None,
    *,
    test_split: bool = False,
    resamples: int = RESAMPLES,
    columns: Columns | None = None,
    encoding: str | None = None,
) -> dict[str, Any]:
    """Score the bundled models, the given ones in their place, or a predictions file."""
    if models and predictions:
        raise UsageError("Give --model or --predictions, not both.")
    gold = load_gold(data, models, test_split, columns, encoding)
    if predictions:
        return evaluate(gold, read_predictions(predictions, gold), resamples)
    if seen := sum(map(trained_bundled_models, gold)):
        logger.warning(
            "%d of these reports are in Open-i's fixed training or validation split, so they flatter the bundled "
            "models and any other that was trained on it.",
            seen,
        )
    return evaluate(gold, tfradannot.load(*models).annotate(report.text for report in gold), resamples)
