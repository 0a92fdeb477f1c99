"""The findings model: raw sentences to the whole record but its relations."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import HEADINGS, split_label
from tfradannot.models.base import Batches, Model
from tfradannot.models.findings.calibration import UNCALIBRATED, calibrated, fit_calibration
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.decoding import SentenceReader
from tfradannot.models.findings.loss import findings_loss
from tfradannot.models.findings.merging import merge_statements
from tfradannot.models.findings.network import MentionDecoder, SentenceEncoder
from tfradannot.models.findings.readability import judge_reports
from tfradannot.models.findings.terms import QUALIFIER_PATTERNS, Terms
from tfradannot.models.findings.writing import write_findings, write_labels, write_observations
from tfradannot.models.folder import BUNDLED_MODELS, load_model
from tfradannot.records import LabelledReport
from tfradannot.text.cutting import has_word
from tfradannot.text.reports import Reports


class FindingsModel(Model):
    """Its assets are the headings and qualifiers. It keeps no word of any report."""

    kind = "labels"
    fields = ("normal", "labels", "findings", "observations")

    def __init__(self, config: FindingsConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.terms = Terms(tuple(assets["headings"]), tuple(assets["qualifiers"]))
        self.encoder = SentenceEncoder(config.network, self.terms)
        self.decoder = MentionDecoder(config.network, self.terms)
        identity = keras.initializers.Constant(UNCALIBRATED)
        self.calibration = self.add_weight("calibration", (2,), initializer=identity, trainable=False)

    @classmethod
    def prepare(cls, config: FindingsConfig, reports: list[LabelledReport]) -> tuple["FindingsModel", Batches]:
        from tfradannot.models.findings.training.mixture import Mixture

        reports = [report for report in reports if report.labels is not None or report.findings is not None]
        if not reports:
            raise TfradannotError("No training report has `labels` or `findings`.")
        start = _starting_model(config.start_from) if config.start_from else None
        labels = [split_label(label) for report in reports for label in _all_labels(report)]
        terms = (start.terms if start else Terms(HEADINGS, tuple(QUALIFIER_PATTERNS))).extended(
            (heading for heading, _ in labels), (qualifier for _, qualifiers in labels for qualifier in qualifiers)
        )
        if start:
            config = config.model_copy(update={"network": start.config.network})
        model = cls(config, {"headings": terms.headings, "qualifiers": terms.qualifiers})
        if start:
            model._copy_weights(start)
        return model, Mixture(config, terms, reports).batches

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        return findings_loss(self.encoder, self.decoder, batch)

    def annotate(self, reports: Reports) -> dict[str, tf.Tensor]:
        reader = SentenceReader(self.encoder, self.decoder, self.terms, self.config.mention_threshold)
        statements, kinds = reader.read(reports.distinct_text, reports.tokens)
        is_hedged = has_word(reports.distinct_text, read_knowledge("cues")["hedge"])
        findings = merge_statements(statements, is_hedged, reports, self.terms)
        normal, problem = judge_reports(reports, kinds, findings)
        confidence = calibrated(findings.probability, self.calibration)
        return {
            "normal": normal,
            "problem": problem,
            "labels": write_labels(findings, self.config.index_threshold, reports.size, self.terms),
            "findings": write_findings(findings, confidence, reports, self.terms),
            "observations": write_observations(findings, reports.size, self.terms),
        }

    def calibrate(self, validation: list[LabelledReport], annotate: Callable[[list[str]], Any]) -> None:
        coded = [report for report in validation if report.labels is not None]
        self.calibration.assign(fit_calibration(list(zip(coded, annotate([r.text for r in coded]), strict=True))))

    def _copy_weights(self, start: "FindingsModel") -> None:
        """New headings and qualifiers keep their fresh rows."""
        old = start.named_weights()
        for name, weight in self.named_weights().items():
            if weight.trainable:
                values = weight.numpy()
                values[tuple(slice(size) for size in old[name].shape)] = old[name].numpy()
                weight.assign(values)


def _starting_model(source: str) -> FindingsModel:
    model = load_model(BUNDLED_MODELS["labels"] if source == "bundled" else Path(source))
    if not isinstance(model, FindingsModel):
        raise UsageError(f"start_from: {source} is not a model of the findings family.")
    return model


def _all_labels(report: LabelledReport) -> list[str]:
    return [*(report.labels or []), *(finding.label for finding in report.findings or [])]
