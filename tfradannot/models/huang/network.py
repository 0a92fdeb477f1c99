"""The network of Huang et al. 2019, figure 2, on numbers alone."""

from typing import NamedTuple

import keras
import tensorflow as tf

from tfradannot.layers.attention import BahdanauAttention
from tfradannot.layers.base import SizedLayer
from tfradannot.layers.dropout import Dropout
from tfradannot.layers.guided_cell import SentenceEmbeddingLSTMCell
from tfradannot.layers.lstm import LSTM, BiLSTM
from tfradannot.layers.pointer import GenerationGate, PointerMixing, VocabularyDistribution
from tfradannot.models.huang.config import HuangConfig
from tfradannot.models.huang.terms import START, UNKNOWN

State = tuple[tf.Tensor, tf.Tensor]  # the decoder's s_t and c_t


class Source(NamedTuple):
    """A batch of reports, padded to [B, N]."""

    word_ids: tf.Tensor
    copy_ids: tf.Tensor  # the output that copying each word gives: a term, or vocabulary size + its first position
    lengths: tf.Tensor  # [B]
    indication: tf.Tensor  # [B, size], with a size of 0 in the baselines


class Encoded(NamedTuple):
    memory: tf.Tensor  # h
    keys: tf.Tensor
    real: tf.Tensor  # false at padding
    copy_ids: tf.Tensor
    indication: tf.Tensor


class Prediction(NamedTuple):
    probabilities: tf.Tensor  # [B, T, vocabulary size + N]
    attention: tf.Tensor  # [B, T, N]
    generation: tf.Tensor  # [B, T]


class PointerGenerator(SizedLayer):
    def __init__(self, config: HuangConfig, words: int, terms: int, name: str | None = None) -> None:
        super().__init__(name=name)
        guided = config.indication == "embedding"
        self.terms = terms
        self.units = units = 2 * config.encoder_units
        self.indication_size = config.indication_size if guided else 0
        spread = keras.initializers.RandomNormal(stddev=0.3)
        self.word_vectors = self.add_weight("word_vectors", (words, config.word_size), initializer="zeros")
        self.term_vectors = self.add_weight("term_vectors", (terms, config.word_size), initializer=spread)
        self.encoder = BiLSTM(config.word_size, config.encoder_units, name="encoder")
        decoder = SentenceEmbeddingLSTMCell if guided else LSTM  # the baselines have the plain LSTM of eq. 2
        self.decoder = decoder(units=units, input_size=config.word_size + self.indication_size, name="decoder")
        self.attention = BahdanauAttention(units, units, config.attention_units, name="attention")
        self.vocabulary = VocabularyDistribution(units, units, config.output_units, terms, name="vocabulary")
        self.gate = GenerationGate(units, units, config.word_size, name="gate")
        self.mixing = PointerMixing(name="mixing")
        self.dropout = Dropout(config.dropout, name="dropout")

    def encode(self, source: Source, training: bool = False) -> tuple[Encoded, State]:
        """Eq. 1. The decoder starts from the last state of each direction."""
        words = self.dropout(tf.gather(self.word_vectors, source.word_ids), training=training)
        memory = self.dropout(self.encoder(words, source.lengths), training=training)
        half = self.units // 2
        last = tf.gather(memory, source.lengths - 1, batch_dims=1)
        start = tf.concat([last[:, :half], memory[:, 0, half:]], 1)
        real = tf.range(tf.shape(memory)[1]) < source.lengths[:, None]
        indication = self.dropout(source.indication, training=training)
        encoded = Encoded(memory, self.attention.keys(memory), real, source.copy_ids, indication)
        return encoded, (start, tf.zeros_like(start))

    def advance(
        self, previous: tf.Tensor, indication: tf.Tensor, state: State, training: bool = False
    ) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Eq. 10-12: y_{t-1}, s_t and c_t, each [B, T, size], from the previous outputs [B, T]."""
        embedded = tf.gather(self.term_vectors, tf.where(previous < self.terms, previous, UNKNOWN))
        embedded = self.dropout(embedded, training=training)
        if self.indication_size:
            return embedded, *self.decoder.unroll(embedded, indication, state)
        return embedded, *self.decoder(embedded, state)

    def predict(
        self, encoded: Encoded, embedded: tf.Tensor, states: tf.Tensor, wanted: tf.Tensor, training: bool = False
    ) -> Prediction:
        """Eq. 3-8, for the steps [B, T] that are `wanted`. The others' results mean nothing."""
        contexts, attention = self.attention(states, encoded.keys, encoded.memory, encoded.real, wanted)
        states = self.dropout(states, training=training)
        generation = self.gate(contexts, states, embedded)
        mixed = self.mixing(generation, self.vocabulary(states, contexts), attention, encoded.copy_ids)
        return Prediction(mixed, attention, generation)

    def call(self, source: Source, targets: tf.Tensor, training: bool = False) -> Prediction:
        """Every step at once, each given the `targets` [B, T] before it."""
        encoded, state = self.encode(source, training)
        previous = tf.pad(targets[:, :-1], [[0, 0], [1, 0]], constant_values=START)
        embedded, states, _ = self.advance(previous, encoded.indication, state, training)
        return self.predict(encoded, embedded, states, targets != UNKNOWN, training)
