"""Additive attention (Bahdanau et al. 2015), as in Huang et al. 2019, eq. 3-5."""

from typing import Any

import keras
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.ops.rows import gather

# Finite, so that a source with no words gives no NaN; low enough that padding gets a weight of exactly zero.
PADDING_SCORE = -1e9


@keras.saving.register_keras_serializable("tfradannot")
class BahdanauAttention(SizedLayer):
    """Weighs the encoder's states h_i for each decoder state s_t.

    Compute `keys` once per source. Then pass any number of decoder states at a time: all steps under teacher
    forcing, one step in greedy decoding, or one step of every hypothesis in a beam.

    Args:
        memory_size: of an encoder state.
        query_size: of a decoder state.
        units: of the space in which they are compared.

    >>> attention = BahdanauAttention(memory_size=8, query_size=4, units=16)
    >>> memory, mask = tf.ones([1, 3, 8]), tf.constant([[True, True, False]])
    >>> contexts, weights = attention(tf.ones([1, 1, 4]), attention.keys(memory), memory, mask)
    >>> contexts.shape, weights.numpy().tolist()
    (TensorShape([1, 1, 8]), [[[0.5, 0.5, 0.0]]])
    """

    def __init__(self, memory_size: int, query_size: int, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.memory_kernel = self.add_weight("memory_kernel", (memory_size, units))  # W_h
        self.query_kernel = self.add_weight("query_kernel", (query_size, units))  # W_s
        self.score_vector = self.add_weight("score_vector", (units, 1))  # v

    def keys(self, memory: tf.Tensor) -> tf.Tensor:
        """W_h h_i, the part of eq. 3 that no step changes: [B, N, memory_size] -> [B, N, units]."""
        return project(memory, self.memory_kernel)

    def call(
        self,
        queries: tf.Tensor,
        keys: tf.Tensor,
        memory: tf.Tensor,
        memory_mask: tf.Tensor,
        query_mask: tf.Tensor | None = None,
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """The contexts [B, T, memory_size] and weights [B, T, N] of `queries` [B, T, query_size].

        `memory_mask` [B, N] and `query_mask` [B, T] are false at padding. A masked query's results mean nothing.
        """
        # In training, most pairs of a step and a word are padding. Only the real ones are scored.
        asked = tf.ones(tf.shape(queries)[:2], tf.bool) if query_mask is None else query_mask
        real = asked[:, :, tf.newaxis] & memory_mask[:, tf.newaxis]
        pairs, shape = tf.where(real), tf.shape(real, tf.int64)
        (row, step, word), (_, steps, words) = tf.unstack(pairs, axis=1), tf.unstack(shape)
        size, units = self.query_kernel.shape
        hidden = gather(tf.reshape(keys, [-1, units]), row * words + word)
        hidden += gather(tf.matmul(tf.reshape(queries, [-1, size]), self.query_kernel), row * steps + step)
        scores = tf.reshape(tf.matmul(tf.tanh(hidden), self.score_vector), [-1])  # eq. 3
        weights = tf.nn.softmax(tf.tensor_scatter_nd_update(tf.fill(shape, PADDING_SCORE), pairs, scores))  # eq. 4
        return tf.matmul(weights, memory), weights  # eq. 5


def project(inputs: tf.Tensor, kernel: tf.Tensor) -> tf.Tensor:
    """Multiply the last axis by `kernel` in one matrix product. `tf.tensordot` takes far longer to trace."""
    flat = tf.matmul(tf.reshape(inputs, (-1, kernel.shape[0])), kernel)
    outputs = tf.reshape(flat, tf.concat([tf.shape(inputs)[:-1], [kernel.shape[1]]], 0))
    outputs.set_shape(inputs.shape[:-1].concatenate(kernel.shape[1:]))
    return outputs
