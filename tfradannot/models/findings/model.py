"""The findings model: raw sentences to the whole record but its relations."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from tfradannot.knowledge.sides import SIDES
from tfradannot.models.base import Model
from tfradannot.models.findings.calibration import UNCALIBRATED, calibrated, clues, fit_calibration
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.decoding import MentionFinder
from tfradannot.models.findings.details import DetailHeads
from tfradannot.models.findings.loss import findings_loss
from tfradannot.models.findings.network import MentionDecoder, SentenceEncoder
from tfradannot.models.findings.tally import tally_kinds
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import PRESENT, UNCERTAIN, Found
from tfradannot.ops.rows import gather
from tfradannot.records import LabelledReport
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports

CUES = ("hedge", "reassuring", "denying", "foreign", *SIDES)


class FindingsModel(Model):
    """Its assets are its terms, the words that it copies and its cues. It keeps no word of any report."""

    kind = "labels"

    def __init__(self, config: FindingsConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.terms = Terms(*(tuple(assets[key]) for key in ("headings", "qualifiers", "names", "name_headings")))
        self.encoder = SentenceEncoder(config.network, self.terms)
        self.decoder = MentionDecoder(config.network, self.terms, assets["copying"])
        self.details = DetailHeads(config.network, self.terms) if self.terms.names else None  # format 1 has none
        identity = UNCALIBRATED if self.details else UNCALIBRATED[:2]
        start = keras.initializers.Constant(identity)
        self.calibration = self.add_weight("calibration", (len(identity),), initializer=start, trainable=False)

    @property
    def fields(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("normal", "labels", "findings", "observations", *["follow_up"] * bool(self.details))

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        return findings_loss(self.encoder, self.decoder, self.details, batch)

    def find(self, reports: Reports) -> Found:
        cues, texts = self.assets["cues"], reports.cue_text
        finder = MentionFinder(
            self.encoder, self.decoder, self.details, self.terms, cues, self.config.mention_threshold
        )
        mentions, kinds, advises = finder.find(reports)
        unhedged = (mentions.status == PRESENT) & ~gather(has_cue(texts, cues["hedge"]), mentions.sentence)
        known = clues(mentions.confidence, mentions.status == UNCERTAIN, self.assets["least_doubt"])
        mentions = mentions._replace(
            confidence=calibrated(known, self.calibration),
            indexed=tf.where(unhedged[:, None], 1.0, mentions.indexed),
        )
        return Found(tally_kinds(reports, kinds, cues), mentions, advises=advises if self.details else None)

    def calibrate(self, validation: list[LabelledReport], annotate: Callable[[list[str]], Any]) -> None:
        records = annotate([report.text for report in validation])
        self.calibration.assign(fit_calibration(list(zip(validation, records, strict=True))))
