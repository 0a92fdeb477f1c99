"""The findings model: raw sentences to the whole record but its relations."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from tfradannot.knowledge.sides import SIDES
from tfradannot.models.base import Model
from tfradannot.models.findings.calibration import UNCALIBRATED, calibrated, fit_calibration
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.decoding import SentenceReader
from tfradannot.models.findings.loss import findings_loss
from tfradannot.models.findings.network import MentionDecoder, SentenceEncoder
from tfradannot.models.findings.tally import tally_kinds
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import PRESENT, Found
from tfradannot.ops.rows import gather
from tfradannot.records import LabelledReport
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports

CUES = ("hedge", "reassuring", "denying", "foreign", *SIDES)


class FindingsModel(Model):
    """Its assets are its terms, the words that it copies and its cues. It keeps no word of any report."""

    kind = "labels"
    fields = ("normal", "labels", "findings", "observations")

    def __init__(self, config: FindingsConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.terms = Terms(tuple(assets["headings"]), tuple(assets["qualifiers"]))
        self.encoder = SentenceEncoder(config.network, self.terms)
        self.decoder = MentionDecoder(config.network, self.terms, assets["copying"])
        identity = keras.initializers.Constant(UNCALIBRATED)
        self.calibration = self.add_weight("calibration", (2,), initializer=identity, trainable=False)

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        return findings_loss(self.encoder, self.decoder, batch)

    def find(self, reports: Reports) -> Found:
        cues, texts = self.assets["cues"], reports.distinct_text
        reader = SentenceReader(self.encoder, self.decoder, self.terms, cues, self.config.mention_threshold)
        mentions, kinds = reader.read(texts, reports.tokens)
        unhedged = (mentions.status == PRESENT) & ~gather(has_cue(texts, cues["hedge"]), mentions.sentence)
        mentions = mentions._replace(
            confidence=calibrated(mentions.confidence, self.calibration),
            indexed=tf.where(unhedged[:, None], 1.0, mentions.indexed),
        )
        return Found(tally_kinds(reports, kinds, cues), mentions)

    def calibrate(self, validation: list[LabelledReport], annotate: Callable[[list[str]], Any]) -> None:
        coded = [report for report in validation if report.labels is not None]
        self.calibration.assign(fit_calibration(list(zip(coded, annotate([r.text for r in coded]), strict=True))))
