"""The decoder cell of Huang et al. 2019, eq. 10-12."""

from collections.abc import Sequence
from typing import Any

import keras
import tensorflow as tf

from tfradannot.layers.lstm import fused_lstm, swap_time


@keras.saving.register_keras_serializable("tfradannot")
class SentenceEmbeddingLSTMCell(keras.layers.Layer):
    """An LSTM cell with no bias, each of whose gates also reads a sentence embedding.

    Args:
        units: the size of the output and of the cell.
        input_size: of an input and the embedding together. If it is not given, the first call sets it.

    >>> rnn = keras.layers.RNN(SentenceEmbeddingLSTMCell(200), return_sequences=True)
    >>> inputs, sentence_embedding = tf.ones([2, 7, 100]), tf.ones([2, 50])
    >>> rnn(inputs, constants=[sentence_embedding]).shape
    TensorShape([2, 7, 200])
    """

    def __init__(self, units: int, input_size: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = self.output_size = units
        self.state_size = [units, units]
        self.kernel = None if input_size is None else self._add_kernel(input_size)
        self.built = True

    def _add_kernel(self, input_size: int) -> tf.Variable:
        """Laid out as `LSTM`'s. It cannot wait for `build`, which Keras never tells the size of a constant."""
        return self.add_weight("kernel", (input_size + self.units, 4 * self.units), initializer="glorot_uniform")

    def call(
        self, inputs: tf.Tensor, states: Sequence[tf.Tensor], constants: Sequence[tf.Tensor]
    ) -> tuple[tf.Tensor, list[tf.Tensor]]:
        """One step. `states` is (output, cell), and `constants` holds the embedding, [batch, size]."""
        (output, cell), (embedding,) = states, constants
        if self.kernel is None:
            self.kernel = self._add_kernel(inputs.shape[-1] + embedding.shape[-1])
        gates = tf.matmul(tf.concat([inputs, embedding, output], 1), self.kernel)
        input_gate, candidate, forget_gate, output_gate = tf.split(gates, 4, 1)  # eq. 10
        cell = tf.sigmoid(forget_gate) * cell + tf.sigmoid(input_gate) * tf.tanh(candidate)  # eq. 11
        output = tf.sigmoid(output_gate) * tf.tanh(cell)  # eq. 12
        return output, [output, cell]

    def unroll(
        self, inputs: tf.Tensor, embedding: tf.Tensor, state: tuple[tf.Tensor, tf.Tensor]
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """The outputs and cells of all steps of `inputs` [batch, time, size], on the faster fused kernel."""
        steps = swap_time(inputs)
        guided = tf.concat([steps, tf.tile(embedding[None], [tf.shape(steps)[0], 1, 1])], 2)
        outputs, cells = fused_lstm(guided, state, self.kernel)
        return swap_time(outputs), swap_time(cells)
