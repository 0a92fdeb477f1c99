"""Generating a term or copying a word (See et al. 2017), as in Huang et al. 2019, eq. 6-8. There is no coverage."""

from typing import Any

import keras
import tensorflow as tf

from tfradannot.layers.attention import project
from tfradannot.layers.base import SizedLayer


class VocabularyDistribution(SizedLayer):
    """Eq. 6: P_vocab = softmax(V' tanh(V [s_t; h*_t]))."""

    def __init__(self, state_size: int, context_size: int, units: int, vocabulary_size: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.hidden_kernel = self.add_weight("hidden_kernel", (state_size + context_size, units))  # V
        self.output_kernel = self.add_weight("output_kernel", (units, vocabulary_size))  # V'

    def call(self, states: tf.Tensor, contexts: tf.Tensor) -> tf.Tensor:
        """[..., state_size] and [..., context_size] -> [..., vocabulary_size]."""
        hidden = tf.tanh(project(tf.concat([states, contexts], -1), self.hidden_kernel))
        return tf.nn.softmax(project(hidden, self.output_kernel))


class GenerationGate(SizedLayer):
    """Eq. 7: p_gen = sigmoid(w_h* . h*_t + w_s . s_t + w_y . y_{t-1})."""

    def __init__(self, context_size: int, state_size: int, input_size: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kernel = self.add_weight("kernel", (context_size + state_size + input_size, 1))  # [w_h*; w_s; w_y]

    def call(self, contexts: tf.Tensor, states: tf.Tensor, previous: tf.Tensor) -> tf.Tensor:
        """The probability [B, T] of generating. `previous` [B, T, input_size] embeds the last output."""
        return tf.sigmoid(tf.squeeze(project(tf.concat([contexts, states, previous], -1), self.kernel), -1))


@keras.saving.register_keras_serializable("tfradannot")
class PointerMixing(SizedLayer):
    """Eq. 8: P(w) = p_gen P_vocab(w) + (1 - p_gen) (the attention on the source words that are w).

    Call arguments:
        generation: p_gen, [B, T].
        vocabulary: P_vocab, [B, T, V].
        attention: [B, T, N].
        source_ids: int32 [B, N], the output that each source word is when copied. Ids from V up are words outside the
            vocabulary, which only copying can give.
        size: the number of outputs, by default V + N.

    >>> generation, vocabulary = tf.constant([[0.5]]), tf.constant([[[1.0, 0.0]]])
    >>> attention = tf.constant([[[0.5, 0.5]]])
    >>> PointerMixing()(generation, vocabulary, attention, source_ids=tf.constant([[0, 2]])).numpy().tolist()
    [[[0.75, 0.0, 0.25, 0.0]]]
    """

    def call(
        self,
        generation: tf.Tensor,
        vocabulary: tf.Tensor,
        attention: tf.Tensor,
        source_ids: tf.Tensor,
        size: tf.Tensor | int | None = None,
    ) -> tf.Tensor:
        batch, steps, vocabulary_size = tf.unstack(tf.shape(vocabulary))
        size = vocabulary_size + tf.shape(attention)[2] if size is None else size
        # A segment sum stays linear in the source's length, where a one-hot product would be quadratic.
        segments = source_ids + size * tf.range(batch)[:, tf.newaxis]
        copied = tf.math.unsorted_segment_sum(tf.transpose(attention, (0, 2, 1)), segments, batch * size)
        copied = tf.transpose(tf.reshape(copied, (batch, size, steps)), (0, 2, 1))
        generated = tf.pad(vocabulary, [[0, 0], [0, 0], [0, size - vocabulary_size]])
        gate = generation[..., tf.newaxis]
        return gate * generated + (1 - gate) * copied
