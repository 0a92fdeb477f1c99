"""A light Bi-LSTM over a report's words finds its sentences, and another over those says what each is."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.layers.attention import project
from tfradannot.layers.base import SizedLayer
from tfradannot.layers.dropout import Dropout
from tfradannot.layers.lstm import BiLSTM
from tfradannot.layers.word_hashing import HashedWords
from tfradannot.models.reader.classes import Exam, Role, Siding
from tfradannot.models.reader.config import ReaderConfig
from tfradannot.models.reader.features import CASES, GAPS
from tfradannot.ops.rows import gather
from tfradannot.ops.strings import replace


class Logits(NamedTuple):
    real: tf.Tensor  # [reports, sentences], false at padding
    role: tf.Tensor  # [reports, sentences, roles]
    side: tf.Tensor
    joins: tf.Tensor  # [reports, sentences]: whether it needs the sentence before
    exam: tf.Tensor  # [reports, exams]
    exam_by_words: tf.Tensor  # a second opinion, from the words alone, which errs on other reports


class ReaderNetwork(SizedLayer):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        word_size = config.word_size + 2 * config.word_units
        sentence_size = config.sentence_size + 2 * config.sentence_units
        outputs = len(Role) + len(Siding) + 1
        self.words = HashedWords(config.buckets, config.word_size + len(Exam))
        self.looks = self.add_weight("looks", (CASES * GAPS, config.word_size), initializer="zeros")
        self.cases = self.add_weight("cases", (CASES, 1, config.word_size), initializer="random_normal")
        self.gaps = self.add_weight("gaps", (GAPS, config.word_size), initializer="random_normal")
        self.dropout = Dropout(config.dropout)
        self.vote_dropout = Dropout(config.dropout, (None, None, 1))
        self.word_lstm = BiLSTM(config.word_size, config.word_units)
        self.word_kernel = self.add_weight("word_kernel", (word_size, config.sentence_size))
        self.word_bias = self.add_weight("word_bias", (config.sentence_size,), initializer="zeros")
        self.end_kernel = self.add_weight("end_kernel", (config.sentence_size, 1))
        self.sentence_lstm = BiLSTM(config.sentence_size, config.sentence_units)
        self.hidden_kernel = self.add_weight("hidden_kernel", (sentence_size, config.sentence_size))
        self.output_kernel = self.add_weight("output_kernel", (config.sentence_size, outputs))
        self.exam_kernel = self.add_weight("exam_kernel", (2 * sentence_size, len(Exam)))

    def embed(self, words: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Each word's vector, and its vote for each examination."""
        rows = self.words(replace(words, r"^\d.*", "0"))  # all numbers are alike
        return rows[:, : -len(Exam)], rows[:, -len(Exam) :]

    def read_words(
        self, vectors: tf.Tensor, words: tf.Tensor, looks: tf.Tensor, lengths: tf.Tensor, training: bool = False
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Features [words, reports, size] and logits of ending a sentence [reports, words]. `words` index `vectors`."""
        table = self.looks + tf.reshape(self.cases + self.gaps, self.looks.shape)
        vectors = self.dropout(gather(vectors, tf.transpose(words)), training) + gather(table, tf.transpose(looks))
        states = tf.concat([*self.word_lstm.time_major(vectors, lengths), vectors], -1)
        features = tf.nn.relu(tf.nn.bias_add(project(states, self.word_kernel), self.word_bias))
        return features, tf.transpose(project(features, self.end_kernel)[:, :, 0])

    def call(
        self, features: tf.Tensor, votes: tf.Tensor, ends: tf.Tensor, mask: tf.Tensor, training: bool = False
    ) -> Logits:
        """`ends` is true at each sentence's last word, and so at each report's."""
        ends = tf.cast(ends, tf.int32)
        counts = tf.reduce_sum(ends, 1)
        reports, width = tf.size(counts), tf.reduce_max(counts)
        sentence = tf.where(mask, tf.cumsum(ends, 1, exclusive=True) + width * tf.range(reports)[:, None], -1)
        pooled = tf.nn.relu(tf.math.unsorted_segment_max(features, tf.transpose(sentence), reports * width))
        pooled = self.dropout(tf.reshape(pooled, [reports, width, features.shape[-1]]), training)
        states = tf.concat([self.sentence_lstm(pooled, counts), pooled], -1)
        outputs = project(tf.nn.relu(project(states, self.hidden_kernel)), self.output_kernel)
        role, side, joins = tf.split(outputs, [len(Role), len(Siding), 1], 2)

        real = tf.range(width) < counts[:, None]
        highest = tf.reduce_max(tf.where(real[:, :, None], states, -1.0), 1)
        mean = tf.reduce_sum(tf.where(real[:, :, None], states, 0.0), 1) / tf.cast(counts[:, None], tf.float32)
        exam = tf.matmul(tf.concat([highest, mean], 1), self.exam_kernel)

        # A history may name any part of the body.
        counts_as = 1 - tf.stop_gradient(tf.nn.softmax(role))[:, :, int(Role.HISTORY), None]
        votes = tf.math.unsorted_segment_sum(self.vote_dropout(votes, training), sentence, reports * width)
        votes = tf.reduce_sum(tf.reshape(votes, [reports, width, len(Exam)]) * counts_as, 1)
        by_words = votes * tf.math.rsqrt(tf.reduce_sum(tf.cast(mask, tf.float32), 1, keepdims=True))
        return Logits(real, role, side, joins[:, :, 0], exam, by_words)
