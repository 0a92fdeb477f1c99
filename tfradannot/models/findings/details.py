"""The heads that give a mention its details. Whatever has words of its own is pointed at, and never generated."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.layers.attention import project
from tfradannot.layers.base import SizedLayer
from tfradannot.models.findings.config import NetworkConfig
from tfradannot.models.findings.network import MASKED, REACH, Encoded, Source
from tfradannot.models.findings.terms import FLAGS, MOST_RANKS, POINTERS, Terms
from tfradannot.ops.rows import gather
from tfradannot.records import CHANGES, STATUSES

GLANCES = 2  # attention heads, for the words that tell of a change or a wrong place


class Asked(NamedTuple):
    """Findings to describe. One place in a sentence can state several: one for each side, size or status."""

    source: tf.Tensor  # its row in the decoder's `Source`
    sentence: tf.Tensor
    word: tf.Tensor
    heading: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor
    rank: tf.Tensor  # how many came before it from the same place


class DetailLogits(NamedTuple):
    name: tf.Tensor  # [findings, 1 + learned names]; the first is for none
    change: tf.Tensor  # [findings, 1 + changes]
    flags: tf.Tensor  # [findings, FLAGS]
    pointers: tf.Tensor  # [findings, POINTERS, words]


class DetailHeads(SizedLayer):
    def __init__(self, config: NetworkConfig, terms: Terms) -> None:
        super().__init__()
        units, size = config.decoder_units, config.attention_units
        self._sizes = (1 + len(terms.names), 1 + len(CHANGES), len(FLAGS))
        self._name_penalties = MASKED * (1 - terms.names_by_heading())
        self.subject_kernel = self.add_weight("subject_kernel", (units, units))
        self.status_table = self.add_weight(
            "status_table", (MOST_RANKS * len(STATUSES), units), initializer="random_normal"
        )
        self.qualifier_table = self.add_weight(
            "qualifier_table", (len(terms.qualifiers), units), initializer="random_normal"
        )
        self.key_kernel = self.add_weight("key_kernel", (units, size))
        self.position_table = self.add_weight("positions", (2 * REACH + 1, size), initializer="random_normal")
        self.query_kernel = self.add_weight("query_kernel", (units, size))
        self.score_kernel = self.add_weight("score_kernel", (size, GLANCES + len(POINTERS)))
        self.hidden_kernel = self.add_weight("hidden_kernel", ((2 + GLANCES) * units, units))
        self.output_kernel = self.add_weight("output_kernel", (units, sum(self._sizes)))
        self.output_bias = self.add_weight("output_bias", (sum(self._sizes),), initializer="zeros")
        self.follow_up_kernel = self.add_weight("follow_up_kernel", (units, 1))

    def call(self, encoded: Encoded, source: Source, asked: Asked) -> DetailLogits:
        memory, keys, mask, subject = (
            gather(field, asked.source) for field in (source.memory, source.keys, source.mask, source.subject)
        )
        status = tf.minimum(asked.rank, MOST_RANKS - 1) * len(STATUSES) + asked.status
        query = tf.matmul(subject, self.subject_kernel) + tf.matmul(asked.qualifiers, self.qualifier_table)
        query = tf.tanh(query + gather(self.status_table, status))
        distance = tf.range(tf.shape(mask)[1]) - asked.word[:, None]
        keys += gather(project(encoded.memory, self.key_kernel), asked.sentence)
        keys += gather(self.position_table, tf.clip_by_value(distance, -REACH, REACH) + REACH)
        scores = project(tf.tanh(keys + tf.matmul(query, self.query_kernel)[:, None]), self.score_kernel)
        scores = tf.transpose(scores, [0, 2, 1]) + tf.where(mask, 0.0, MASKED)[:, None]

        glances = tf.matmul(tf.nn.softmax(scores[:, :GLANCES]), memory)
        own = tf.gather_nd(encoded.memory, tf.stack([asked.sentence, asked.word], 1))
        seen = tf.concat([query, own, tf.reshape(glances, [-1, GLANCES * memory.shape[-1]])], 1)
        outputs = tf.matmul(tf.nn.relu(tf.matmul(seen, self.hidden_kernel)), self.output_kernel) + self.output_bias
        name, change, flags = tf.split(outputs, self._sizes, 1)
        return DetailLogits(name + gather(self._name_penalties, asked.heading), change, flags, scores[:, GLANCES:])

    def follow_up_logits(self, encoded: Encoded) -> tf.Tensor:
        """Per sentence: whether it advises further imaging."""
        return tf.matmul(encoded.summary, self.follow_up_kernel)[:, 0]
