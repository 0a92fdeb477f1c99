"""LSTMs on TensorFlow's fused kernel, which is over twice as fast on a CPU as Keras's masked LSTM."""

import keras
import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer


def fused_lstm(
    inputs: tf.Tensor, state: tuple[tf.Tensor, tf.Tensor], kernel: tf.Variable, bias: tf.Variable | None = None
) -> tuple[tf.Tensor, tf.Tensor]:
    """Outputs and cells, from inputs [time, batch, size] and a starting (output, cell)."""
    no_peephole = np.zeros(kernel.shape[1] // 4, np.float32)
    # Not BlockLSTMV2: TensorFlow 2.15 gives it this op's gradient, which assumes another order of gates.
    result = tf.raw_ops.BlockLSTM(
        seq_len_max=tf.shape(inputs, tf.int64)[0],
        x=inputs,
        cs_prev=state[1],
        h_prev=state[0],
        w=kernel,
        wci=no_peephole,
        wcf=no_peephole,
        wco=no_peephole,
        b=np.zeros(kernel.shape[1], np.float32) if bias is None else bias,
        forget_bias=0.0,
        cell_clip=-1.0,
    )
    return result.h, result.cs


class LSTM(SizedLayer):
    """The kernel's rows are the input's, then the state's. Its columns are the gates: input, cell, forget, output."""

    def __init__(self, input_size: int, units: int, name: str | None = None) -> None:
        super().__init__(name=name)
        self.units = units
        self.kernel = self.add_weight("kernel", (input_size + units, 4 * units), initializer="glorot_uniform")
        open_forget_gate = keras.initializers.Constant(np.repeat([0.0, 0.0, 1.0, 0.0], units))
        self.bias = self.add_weight("bias", (4 * units,), initializer=open_forget_gate)

    def call(self, inputs: tf.Tensor, state: tuple[tf.Tensor, tf.Tensor] | None = None) -> tuple[tf.Tensor, tf.Tensor]:
        """Outputs and cells, [batch, time, units] each, from inputs and a starting (output, cell)."""
        outputs, cells = self.time_major(swap_time(inputs), state)
        return swap_time(outputs), swap_time(cells)

    def time_major(
        self, inputs: tf.Tensor, state: tuple[tf.Tensor, tf.Tensor] | None = None
    ) -> tuple[tf.Tensor, tf.Tensor]:
        zeros = tf.zeros([tf.shape(inputs)[1], self.units])
        return fused_lstm(inputs, state or (zeros, zeros), self.kernel, self.bias)


class BiLSTM(SizedLayer):
    """Both directions, joined. Padding never reaches a real position; outputs at padding mean nothing."""

    def __init__(self, input_size: int, units: int, name: str | None = None) -> None:
        super().__init__(name=name)
        self.input_size = input_size
        self.forward = LSTM(input_size, units, name="forward")
        self.backward = LSTM(input_size, units, name="backward")

    def call(self, inputs: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        return swap_time(tf.concat(self.time_major(swap_time(inputs), lengths), -1))

    def time_major(self, inputs: tf.Tensor, lengths: tf.Tensor) -> list[tf.Tensor]:
        """Each direction's outputs, [time, batch, units], for callers that would only copy them again."""
        shape = tf.shape(inputs)
        steps = tf.range(shape[0])[:, None]
        mirror = tf.where(steps < lengths, lengths - 1 - steps, steps) * shape[1] + tf.range(shape[1])

        def reverse(values: tf.Tensor, size: int) -> tf.Tensor:
            """Copies whole vectors, where tf.reverse_sequence goes number by number."""
            return tf.gather(tf.reshape(values, [-1, size]), mirror)

        forward, _ = self.forward.time_major(inputs)
        backward, _ = self.backward.time_major(reverse(inputs, self.input_size))
        directions = forward, reverse(backward, self.backward.units)
        return [tf.ensure_shape(each, [None, None, self.forward.units]) for each in directions]


def swap_time(values: tf.Tensor) -> tf.Tensor:
    """Between [batch, time, size] and [time, batch, size]."""
    return tf.transpose(values, [1, 0, 2])
