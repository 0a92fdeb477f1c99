"""An untrained findings model that fits the labelled reports, and its batches."""

from dataclasses import asdict
from pathlib import Path

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.knowledge.files import read_cues, read_knowledge
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIER_PATTERNS, split_label
from tfradannot.models.base import Batches
from tfradannot.models.findings.calibration import LEAST_DOUBT
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.model import CUES, FindingsModel
from tfradannot.models.findings.terms import Terms
from tfradannot.models.folder import load_model
from tfradannot.records import LabelledReport
from tfradannot.training.findings.mixture import Mixture
from tfradannot.training.findings.partial import teachable
from tfradannot.training.seen import starting_folder


def prepare_findings(config: FindingsConfig, reports: list[LabelledReport]) -> tuple[FindingsModel, Batches]:
    reports = [each for each in map(teachable, reports) if each.labels is not None or each.findings is not None]
    if not reports:
        raise TfradannotError("No training report has `labels`, `findings` or columns of findings.")
    start = _starting_model(folder) if (folder := starting_folder(config)) else None
    labels = [split_label(label) for report in reports for label in _all_labels(report)]
    terms = (start.terms if start else Terms(HEADINGS, tuple(QUALIFIER_PATTERNS))).extended(
        (heading for heading, _ in labels), (qualifier for _, qualifiers in labels for qualifier in qualifiers)
    )
    if start:
        config = config.model_copy(update={"network": start.config.network})
    copying = start.assets["copying"] if start else read_knowledge("copying")  # trained weights depend on it
    coupled = {"copying": copying, "cues": read_cues(CUES), "least_doubt": LEAST_DOUBT}
    model = FindingsModel(config, asdict(terms) | coupled)
    if start:
        _copy_weights(start, model)
    return model, Mixture(config, terms, reports).batches


def _copy_weights(start: FindingsModel, model: FindingsModel) -> None:
    """New headings and qualifiers keep their fresh rows, and so do the heads that an older model lacks."""
    old = start.named_weights()
    for name, weight in model.named_weights().items():
        if weight.trainable and name in old:
            values = weight.numpy()
            values[tuple(slice(size) for size in old[name].shape)] = old[name].numpy()
            weight.assign(values)


def _starting_model(folder: Path) -> FindingsModel:
    model = load_model(folder)
    if not isinstance(model, FindingsModel):
        raise UsageError(f"start_from: {folder} is not a model of the findings family.")
    return model


def _all_labels(report: LabelledReport) -> list[str]:
    return [*(report.labels or []), *(finding.label for finding in report.findings or [])]
