"""The findings network: an encoder that spots headings, and a pointer-generator that describes each one spotted."""

from typing import NamedTuple

import keras
import numpy as np
import tensorflow as tf

from tfradannot.layers.attention import BahdanauAttention, project
from tfradannot.layers.base import SizedLayer
from tfradannot.layers.dropout import Dropout
from tfradannot.layers.lstm import LSTM, BiLSTM, swap_time
from tfradannot.layers.pointer import GenerationGate, PointerMixing, VocabularyDistribution
from tfradannot.layers.word_hashing import HashedWords
from tfradannot.models.findings.config import NetworkConfig
from tfradannot.models.findings.terms import KINDS, Terms
from tfradannot.ops.rows import gather
from tfradannot.ops.strings import index_in, replace

MASKED = -1e4
REACH = 20  # words on each side of a mention that have a position vector of their own
TOKEN_SIZE = 32
BREAK_KINDS = 6
SCOPES = 2  # kinds of break that also bound a summary of the words around the mention


class Encoded(NamedTuple):
    mask: tf.Tensor  # [sentences, words]
    memory: tf.Tensor  # [sentences, words, size]
    logits: tf.Tensor  # [words, sentences, headings]
    mention_logits: tf.Tensor  # [sentences, headings]: those of the best word
    summary: tf.Tensor  # [sentences, size]
    kind_logits: tf.Tensor  # [sentences, kinds]

    def by_word(self, sentence: tf.Tensor, heading: tf.Tensor) -> tf.Tensor:
        """[mentions, words]: each word's logit for one heading."""
        shape = tf.shape(self.logits)
        cells = (tf.range(shape[0]) * shape[1] + sentence[:, None]) * shape[2] + heading[:, None]
        return gather(tf.reshape(self.logits, [-1]), cells)


def rounded(words: tf.Tensor) -> tf.Tensor:
    """0.62 as 0.6, 2.5 as 2, and both 39 and 300 as 30: enough to judge a ratio or a tube's tip. Years stay."""
    return replace(replace(words, r"^(?:(0\.\d)\d*|(\d+)\.\d+)$", r"\1\2"), r"^(\d)\d\d?$", r"\10")


class SentenceEncoder(SizedLayer):
    """Scores every heading at every word, so a finding is spotted however long its sentence is."""

    def __init__(self, config: NetworkConfig, terms: Terms) -> None:
        super().__init__()
        self.words = HashedWords(config.buckets, config.word_size)
        self.rounds_numbers = config.rounds_numbers
        self.word_dropout = Dropout(config.dropout)
        self.lstm = BiLSTM(config.word_size, config.encoder_units)
        self.state_dropout = Dropout(config.dropout, (1, None, None))
        size = 2 * config.encoder_units + config.word_size
        self.upper = BiLSTM(size, config.upper_units) if config.upper_units else None
        size += 2 * config.upper_units
        self.memory_kernel = self.add_weight("memory_kernel", (size, config.decoder_units))
        self.mention_kernel = self.add_weight("mention_kernel", (size, len(terms.headings)))
        rare = keras.initializers.Constant(-5.0)
        self.mention_bias = self.add_weight("mention_bias", (len(terms.headings),), initializer=rare)
        self.kind_kernel = self.add_weight("kind_kernel", (config.decoder_units, len(KINDS)))

    def vectors(self, words: tf.Tensor) -> tf.Tensor:
        return self.words(rounded(words) if self.rounds_numbers else words)

    def call(self, vectors: tf.Tensor, mask: tf.Tensor, training: bool = False) -> Encoded:
        lengths = tf.reduce_sum(tf.cast(mask, tf.int32), 1)
        vectors = self.word_dropout(swap_time(vectors), training)

        def read(lstm: BiLSTM, inputs: tf.Tensor) -> list[tf.Tensor]:
            return [self.state_dropout(each, training) for each in lstm.time_major(inputs, lengths)]

        # The word's own vector goes round the LSTM, so that an odd context cannot drown a plain word.
        states = tf.concat([*read(self.lstm, vectors), vectors], -1)
        if self.upper:
            states = tf.concat([states, *read(self.upper, states)], -1)
        memory = tf.tanh(project(states, self.memory_kernel))
        padding = tf.where(tf.transpose(mask), 0.0, MASKED)[:, :, None]
        logits = tf.nn.bias_add(project(states, self.mention_kernel), self.mention_bias) + padding
        summary = tf.reduce_max(memory + padding, 0)
        kind_logits = tf.matmul(summary, self.kind_kernel)
        return Encoded(mask, swap_time(memory), logits, tf.reduce_max(logits, 0), summary, kind_logits)


class Source(NamedTuple):
    """What the decoder reads, for each mention: its sentence, seen from the word that raised it."""

    memory: tf.Tensor
    keys: tf.Tensor
    mask: tf.Tensor
    copy_tokens: tf.Tensor
    subject: tf.Tensor


class Decoded(NamedTuple):
    probabilities: tf.Tensor  # [mentions, steps, tokens]
    index_logits: tf.Tensor  # [mentions, steps, 2]: whether coders index it, said in the findings or the impression
    state: tuple[tf.Tensor, tf.Tensor]


class MentionDecoder(SizedLayer):
    """Huang's decoder (eq. 3-8), started from one mention and not from the whole report."""

    def __init__(self, config: NetworkConfig, terms: Terms, copying: dict[str, list[str]]) -> None:
        super().__init__()
        units = config.decoder_units
        self.heading_table = self.add_weight("heading_table", (len(terms.headings), units), initializer="random_normal")
        self.anchor_kernel = self.add_weight("anchor_kernel", (units, units))
        self.break_kernel = self.add_weight("break_kernel", (units, BREAK_KINDS))
        self.nearness_kernel = self.add_weight("nearness_kernel", (2 * BREAK_KINDS, config.attention_units))
        self.scope_kernel = self.add_weight("scope_kernel", (SCOPES * units, units))
        self.position_table = self.add_weight(
            "positions", (2 * REACH + 1, config.attention_units), initializer="random_normal"
        )
        self.token_table = self.add_weight("token_table", (terms.token_count, TOKEN_SIZE), initializer="random_normal")
        self.lstm = LSTM(TOKEN_SIZE, units)
        self.attention = BahdanauAttention(units, 2 * units, config.attention_units)
        self.dropout = Dropout(config.dropout / 2)
        self.vocabulary = VocabularyDistribution(2 * units, units, units, terms.token_count)
        self.gate = GenerationGate(units, 2 * units, TOKEN_SIZE)
        self.mixing = PointerMixing()
        self.index_kernel = self.add_weight("index_kernel", (3 * units, 2), initializer="zeros")
        self.token_count = terms.token_count

        synonyms = {word: term for term, words in copying.items() for word in words}
        copied = {term: term for term in terms.qualifiers} | synonyms
        self._copy_words = tuple(copied)
        self._copy_tokens = np.array([terms.qualifier_tokens[term] for term in copied.values()], np.int32)

    def copy_tokens(self, words: tf.Tensor) -> tf.Tensor:
        """The qualifier that each word is copied as. Other words get one extra token, which is then dropped."""
        return gather(np.append(self._copy_tokens, np.int32(self.token_count)), index_in(self._copy_words, words))

    def read(
        self, encoded: Encoded, copy_tokens: tf.Tensor, sentence: tf.Tensor, heading: tf.Tensor, anchor: tf.Tensor
    ) -> Source:
        memory, mask = gather(encoded.memory, sentence), gather(encoded.mask, sentence)
        distance = tf.range(tf.shape(memory)[1]) - anchor[:, None]
        nearness = self._nearness(encoded, sentence, anchor) * tf.cast(mask, tf.float32)[:, :, None]
        before = tf.cast(distance < 0, tf.float32)[:, :, None]
        keys = gather(self.attention.keys(encoded.memory), sentence)
        keys += gather(self.position_table, tf.clip_by_value(distance, -REACH, REACH) + REACH)
        keys += project(tf.concat([nearness * before, nearness * (1 - before)], -1), self.nearness_kernel)

        scopes = nearness[:, :, :SCOPES]
        in_scope = tf.matmul(scopes, memory, transpose_a=True) * tf.math.rsqrt(tf.reduce_sum(scopes, 1))[:, :, None]
        subject = tf.tanh(
            tf.matmul(_at(encoded.memory, sentence, anchor), self.anchor_kernel)
            + tf.matmul(tf.reshape(in_scope, [-1, self.scope_kernel.shape[0]]), self.scope_kernel)
            + gather(self.heading_table, heading)
        )
        return Source(memory, keys, mask, gather(copy_tokens, sentence), subject)

    def _nearness(self, encoded: Encoded, sentence: tf.Tensor, anchor: tf.Tensor) -> tf.Tensor:
        """How little stands between each word and the mention: [mentions, words, BREAK_KINDS], from 0 to 1.

        Each word learns how far it breaks a phrase, as a comma or "and" does. A side or a size belongs to the
        finding in its own phrase, which counting words alone cannot tell.
        """
        breaks = tf.cumsum(tf.nn.softplus(2 * project(encoded.memory, self.break_kernel) - 2), 1)
        return tf.exp(-tf.abs(gather(breaks, sentence) - _at(breaks, sentence, anchor)[:, None]))

    def call(
        self, previous: tf.Tensor, source: Source, state: tuple[tf.Tensor, tf.Tensor], training: bool = False
    ) -> Decoded:
        inputs = gather(self.token_table, previous)
        outputs, cells = self.lstm(inputs, state)
        queries = tf.concat([outputs, tf.broadcast_to(source.subject[:, None], tf.shape(outputs))], -1)
        queries = self.dropout(tf.ensure_shape(queries, [None, None, 2 * self.lstm.units]), training)
        contexts, weights = self.attention(queries, source.keys, source.memory, source.mask)
        generated = self.vocabulary(queries, contexts)
        generation = self.gate(contexts, queries, inputs)
        mixed = self.mixing(generation, generated, weights, source.copy_tokens, self.token_count + 1)
        # Attention on a word that is no qualifier goes back to the vocabulary, which is closed.
        probabilities = mixed[:, :, :-1] + mixed[:, :, -1:] * generated
        index_logits = project(tf.concat([queries, contexts], -1), self.index_kernel)
        return Decoded(probabilities, index_logits, (outputs[:, -1], cells[:, -1]))


def _at(values: tf.Tensor, sentence: tf.Tensor, word: tf.Tensor) -> tf.Tensor:
    return tf.gather_nd(values, tf.stack([sentence, word], 1))
