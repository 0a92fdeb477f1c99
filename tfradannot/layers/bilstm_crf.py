"""The Bi-LSTM-CRF of Lample et al. 2016, as in Datta et al. 2020, figure 4. It takes any set of tags."""

from collections.abc import Sequence
from typing import Any

import keras
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.layers.crf import CRF
from tfradannot.layers.dropout import Dropout
from tfradannot.layers.lstm import BiLSTM

LONGEST_WORD = 24  # bytes that the character Bi-LSTM reads


class CharacterEncoder(SizedLayer):
    """A word's spelling as the last outputs of a Bi-LSTM over its bytes, so that no character is unknown."""

    def __init__(self, size: int, name: str | None = None) -> None:
        super().__init__(name=name)
        self.units = size // 2
        self.table = self.add_weight("table", (256, size), initializer=keras.initializers.RandomNormal(stddev=0.3))
        self.lstm = BiLSTM(size, self.units, name="lstm")

    def call(self, words: tf.Tensor) -> tf.Tensor:
        lengths = tf.clip_by_value(tf.strings.length(words), 1, LONGEST_WORD)
        codes = tf.io.decode_raw(words, tf.uint8, fixed_length=LONGEST_WORD)
        # A word of padding is added, as the fused LSTM cannot run on an empty batch.
        codes, lengths = tf.pad(tf.cast(codes, tf.int32), [[0, 1], [0, 0]]), tf.concat([lengths, [1]], 0)
        outputs = self.lstm(tf.gather(self.table, codes[:, : tf.reduce_max(lengths)]), lengths)
        forward = tf.gather(outputs[..., : self.units], lengths - 1, batch_dims=1)
        return tf.concat([forward, outputs[:, 0, self.units :]], 1)[:-1]


@keras.saving.register_keras_serializable("tfradannot")
class BiLSTMCRF(SizedLayer):
    """[word vector; spelling; indicator embedding] -> Bi-LSTM -> tag scores, for `crf` to score or decode.

    Args:
        tags: such as O, B-x and I-x. The CRF lets I-x follow only B-x or I-x.
        word_size: of the word vectors, which the caller looks up.
        character_size: of a word's spelling.
        units: in each direction.
        dropout: before and after the Bi-LSTM.
        indicator_size: 0 leaves the indicator embedding out.

    >>> tagger = BiLSTMCRF(["O", "B-place", "I-place"], word_size=6, character_size=4, units=8, dropout=0.5)
    >>> embedded = tagger.embed(tf.constant(["left", "lung", "base"]), tf.ones([3, 6]))
    >>> lengths = tf.constant([3])
    >>> scores = tagger(embedded[None], lengths)
    >>> loss = -tagger.crf.log_likelihood(scores, tf.constant([[1, 2, 2]]), lengths)
    >>> tagger.crf.decode(scores, lengths).shape
    TensorShape([1, 3])
    """

    def __init__(
        self,
        tags: Sequence[str],
        word_size: int,
        character_size: int,
        units: int,
        dropout: float,
        indicator_size: int = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.characters = CharacterEncoder(character_size, name="characters")
        self.indicator = self.add_weight("indicator", (2, indicator_size)) if indicator_size else None
        self.lstm = BiLSTM(word_size + 2 * self.characters.units + indicator_size, units, name="lstm")
        self.dropout = Dropout(dropout, name="dropout")
        self.kernel = self.add_weight("kernel", (2 * units, len(tags)))
        self.bias = self.add_weight("bias", (len(tags),), initializer="zeros")
        self.crf = CRF(tags, name="crf")

    def embed(self, words: tf.Tensor, word_vectors: tf.Tensor) -> tf.Tensor:
        return tf.concat([word_vectors, self.characters(words)], 1)

    def call(
        self, embedded: tf.Tensor, lengths: tf.Tensor, marks: tf.Tensor | None = None, training: bool = False
    ) -> tf.Tensor:
        """Tag scores from rows of `embed`, [batch, time, size]. `marks` is 1 on the indicator and 0 elsewhere."""
        inputs = self.dropout(embedded, training=training)
        if self.indicator is not None:
            inputs = tf.concat([inputs, tf.gather(self.indicator, marks)], 2)
        return self.dropout(self.lstm(inputs, lengths), training=training) @ self.kernel + self.bias
