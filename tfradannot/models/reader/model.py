"""The reader as a model: its loss, and its decisions on a batch of reports."""

from typing import Any, NamedTuple

import tensorflow as tf

from tfradannot.models.base import Model
from tfradannot.models.reader.classes import Exam, Role
from tfradannot.models.reader.config import ReaderConfig
from tfradannot.models.reader.network import Logits, ReaderNetwork
from tfradannot.ops.rows import ascending, gather, map_by_length, true_rows
from tfradannot.text.tokens import Tokens

CHUNK_TOKENS = 3072
LONGEST_RUN = 128  # tokens with no end, after which one is forced: later stages cost the square of a length
SURE_JOIN = 2.5  # a logit: a sentence that may well stand alone is read alone
TINY = 1e-7
EXAM_WEIGHT = 2.0  # a report has one examination and many sentences


class Layout(NamedTuple):
    """Per sentence, in order, but for `exam`."""

    last: tf.Tensor  # its last token
    role: tf.Tensor  # [sentences, roles]: probabilities
    siding: tf.Tensor
    joins: tf.Tensor
    exam: tf.Tensor  # [reports, exams]: logits


class Reader(Model):
    kind = "reader"
    fields = ()
    config: ReaderConfig

    def __init__(self, config: ReaderConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.network = ReaderNetwork(config)

    def read_batch(self, batch: dict[str, tf.Tensor], training: bool = False) -> tuple[tf.Tensor, Logits]:
        """The logits of sentence ends, and those of the sentences that the batch gives."""
        vectors, votes = self.network.embed(batch["words"])
        lengths = tf.reduce_sum(tf.cast(batch["mask"], tf.int32), 1)
        features, end_logits = self.network.read_words(vectors, batch["word"], batch["looks"], lengths, training)
        return end_logits, self.network(
            features, gather(votes, batch["word"]), batch["ends"], batch["mask"], training=training
        )

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        """Per report. `roles`, `sides` and `exams` mark every answer that is right."""
        ends = batch["ends"]
        end_logits, logits = self.read_batch(batch, training=True)

        def among(scores: tf.Tensor, right: tf.Tensor) -> tf.Tensor:
            return -tf.math.log(tf.reduce_sum(tf.nn.softmax(scores) * right, -1) + TINY)

        by_word = tf.nn.sigmoid_cross_entropy_with_logits(tf.cast(ends, tf.float32), end_logits) * batch["end_weight"]
        by_sentence = (
            among(logits.role, batch["roles"])
            + among(logits.side, batch["sides"])
            + tf.nn.sigmoid_cross_entropy_with_logits(batch["joins"], logits.joins)
        )
        by_report = among(logits.exam, batch["exams"]) + among(logits.exam_by_words, batch["exams"])
        losses = by_word, tf.where(logits.real, by_sentence, 0.0), EXAM_WEIGHT * by_report
        return tf.add_n([tf.reduce_sum(loss) for loss in losses]) / tf.cast(tf.shape(ends)[0], tf.float32)

    def lay_out(self, tokens: Tokens, looks: tf.Tensor) -> Layout:
        vectors, votes = self.network.embed(tokens.words)

        def read_chunk(rows: tf.Tensor) -> tuple[tf.Tensor, ...]:
            positions, mask = tokens.positions(rows)
            lengths = gather(tokens.lengths, rows)
            words = gather(tokens.word, positions)
            features, end_logits = self.network.read_words(vectors, words, gather(looks, positions), lengths)
            ends = mask & (_bounded(end_logits > 0) | (tf.range(tf.shape(mask)[1]) == lengths[:, None] - 1))
            logits = self.network(features, gather(votes, words), ends, mask)
            real = tf.where(logits.real)
            role, side, joins = (tf.gather_nd(each, real) for each in (logits.role, logits.side, logits.joins))
            last = gather(tf.reshape(positions, [-1]), true_rows(tf.reshape(ends, [-1])))
            exam = (logits.exam + logits.exam_by_words) / 2
            return rows, exam, last, tf.nn.softmax(role), tf.argmax(side, 1, tf.int32), joins > SURE_JOIN

        integers = tf.TensorSpec([None], tf.int32)
        specs = [integers, tf.TensorSpec([None, len(Exam)]), integers, tf.TensorSpec([None, len(Role)]), integers]
        rows, exam, *sentences = map_by_length(
            read_chunk, tokens.lengths, [*specs, tf.TensorSpec([None], tf.bool)], CHUNK_TOKENS
        )
        order = ascending(sentences[0])
        last, role, side, joins = (gather(column, order) for column in sentences)
        return Layout(last, role, side, joins, tf.math.unsorted_segment_sum(exam, rows, tf.size(tokens.lengths)))


def _bounded(ends: tf.Tensor) -> tf.Tensor:
    passed, width = tf.cumsum(tf.cast(ends, tf.int32), 1), tf.shape(ends)[1]
    earlier = tf.pad(passed, [[0, 0], [LONGEST_RUN, 0]], constant_values=-1)[:, :width]
    return ends | ((passed == earlier) & (tf.range(width) % (LONGEST_RUN // 2) == 0))
