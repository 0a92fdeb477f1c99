"""The findings model: raw sentences to the whole record but its relations."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.models.base import Model
from tfradannot.models.findings.calibration import UNCALIBRATED, calibrated, fit_calibration
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.decoding import SentenceReader
from tfradannot.models.findings.loss import findings_loss
from tfradannot.models.findings.merging import merge_statements
from tfradannot.models.findings.network import MentionDecoder, SentenceEncoder
from tfradannot.models.findings.readability import judge_reports
from tfradannot.models.findings.terms import Terms
from tfradannot.models.findings.writing import write_findings, write_labels, write_observations
from tfradannot.ops.strings import has_word
from tfradannot.records import LabelledReport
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
