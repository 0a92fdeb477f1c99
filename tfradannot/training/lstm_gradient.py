"""Backpropagation through the fused LSTM, up to twice as fast as TensorFlow's own.

TensorFlow adds to the kernel's gradient at every time step. Here the loop carries only the state's gradient, and the
kernel's and the inputs' are one matrix product each.
"""

from contextlib import AbstractContextManager

import tensorflow as tf

NAME = "TfradannotBlockLSTM"


def fast_lstm_gradient() -> AbstractContextManager[None]:
    """Within this, inside a `tf.function`, LSTMs are built so that `tf.gradients` uses the gradient below."""
    override: AbstractContextManager[None] = tf.compat.v1.get_default_graph().gradient_override_map({"BlockLSTM": NAME})
    return override


@tf.RegisterGradient(NAME)
def _gradient(op: tf.Operation, *given: tf.Tensor) -> list[tf.Tensor | None]:
    _, inputs, first_cell, first_output, kernel, *_ = op.inputs
    input_gate, cells, forget_gate, output_gate, candidate, squashed, outputs = op.outputs
    to_cells, to_outputs = tf.convert_to_tensor(given[1]), tf.convert_to_tensor(given[6])
    units = kernel.shape[1] // 4
    size = kernel.shape[0] - units
    recurrent = tf.transpose(kernel[size:])
    earlier_cells = tf.concat([first_cell[None], cells[:-1]], 0)

    def step(at: tf.Tensor, to_output: tf.Tensor, to_cell: tf.Tensor, to_gates: tf.TensorArray) -> tuple[object, ...]:
        """Back through c = f c' + i g and h = o tanh(c)."""
        i, g, f, o, tanh_c = (each[at] for each in (input_gate, candidate, forget_gate, output_gate, squashed))
        to_output += to_outputs[at]
        to_cell += to_cells[at] + tf.raw_ops.TanhGrad(y=tanh_c, dy=to_output * o)
        gates = [
            tf.raw_ops.SigmoidGrad(y=i, dy=to_cell * g),
            tf.raw_ops.TanhGrad(y=g, dy=to_cell * i),
            tf.raw_ops.SigmoidGrad(y=f, dy=to_cell * earlier_cells[at]),
            tf.raw_ops.SigmoidGrad(y=o, dy=to_output * tanh_c),
        ]
        joined = tf.concat(gates, 1)
        return at - 1, tf.matmul(joined, recurrent), to_cell * f, to_gates.write(at, joined)

    steps, zeros = tf.shape(inputs)[0], tf.zeros_like(first_cell)
    start = (steps - 1, zeros, zeros, tf.TensorArray(tf.float32, steps))
    shapes = tuple(map(tf.TensorShape, ([], [None, None], [None, None], None)))
    _, to_output, to_cell, to_gates = tf.while_loop(lambda at, *_: at >= 0, step, start, shapes, parallel_iterations=1)

    gates = tf.reshape(to_gates.stack(), [-1, 4 * units])
    read = tf.concat([inputs, tf.concat([first_output[None], outputs[:-1]], 0)], 2)
    to_kernel = tf.matmul(tf.reshape(read, [-1, size + units]), gates, transpose_a=True)
    to_inputs = tf.reshape(tf.matmul(gates, kernel[:size], transpose_b=True), tf.shape(inputs))
    return [None, to_inputs, to_cell, to_output, to_kernel, None, None, None, tf.reduce_sum(gates, 0)]
