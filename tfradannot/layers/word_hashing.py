"""Word vectors with no word list (Bojanowski 2017): typos land near their word, and no name is ever stored."""

import keras
import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.ops.rows import expand, gather

LONGEST_WORD = 24  # bytes that give n-grams
GRAM_SIZES = np.array([3, 4, 5], np.int32)


class HashedWords(SizedLayer):
    """A word's vector is its own hashed row plus the scaled sum of the rows of its character n-grams."""

    def __init__(self, buckets: int, size: int, name: str | None = None) -> None:
        super().__init__(name=name)
        self.buckets = buckets
        # Rows start small, so that an n-gram that training never saw says next to nothing.
        self.table = self.add_weight("table", (buckets, size), initializer=keras.initializers.RandomNormal(stddev=0.05))

    def call(self, words: tf.Tensor) -> tf.Tensor:
        padded = tf.strings.join(["<", words, ">"])
        lengths = tf.minimum(tf.strings.length(padded), LONGEST_WORD)
        counts = tf.maximum(lengths[:, None] - GRAM_SIZES + 1, 0)
        group, position = expand(tf.reshape(counts, [-1]))
        word = group // len(GRAM_SIZES)
        clipped = tf.strings.substr(padded, 0, LONGEST_WORD)
        grams = tf.strings.substr(gather(clipped, word), position, gather(GRAM_SIZES, group % len(GRAM_SIZES)))
        gram_sum = tf.math.unsorted_segment_sum(self._rows(grams), word, tf.size(words))
        scale = tf.math.rsqrt(tf.cast(tf.maximum(tf.reduce_sum(counts, 1, keepdims=True), 1), tf.float32))
        return self._rows(words) + gram_sum * scale

    def _rows(self, keys: tf.Tensor) -> tf.Tensor:
        return tf.gather(self.table, tf.strings.to_hash_bucket_fast(keys, self.buckets))
