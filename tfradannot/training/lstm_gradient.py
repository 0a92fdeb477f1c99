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
    _, inputs, first_cell, first_output, kernel, peephole, _, _, bias = op.inputs
    _, cells, *_, outputs = op.outputs
    to_cells, to_outputs = tf.convert_to_tensor(given[1]), tf.convert_to_tensor(given[6])
    earlier_cells = tf.concat([first_cell[None], cells[:-1]], 0)
    units = kernel.shape[1] // 4
    size = kernel.shape[0] - units
    recurrent = tf.transpose(kernel[size:])
    fixed = {"w": kernel, "wci": peephole, "wcf": peephole, "wco": peephole, "b": bias, "use_peephole": False}
    by_step = dict(zip(("i", "cs", "f", "o", "ci", "co"), op.outputs, strict=False))
    by_step |= {"x": inputs, "cs_prev": earlier_cells, "h_prev": outputs}  # of x and h_prev, only the shapes are read

    def step(at: tf.Tensor, to_output: tf.Tensor, to_cell: tf.Tensor, to_gates: tf.TensorArray) -> tuple[object, ...]:
        cell = tf.raw_ops.LSTMBlockCellGrad(
            **fixed,
            **{name: values[at] for name, values in by_step.items()},
            cs_grad=to_cell + to_cells[at],
            h_grad=to_output + to_outputs[at],
        )
        return at - 1, tf.matmul(cell.dicfo, recurrent), cell.cs_prev_grad, to_gates.write(at, cell.dicfo)

    steps, zeros = tf.shape(inputs)[0], tf.zeros_like(first_cell)
    start = (steps - 1, zeros, zeros, tf.TensorArray(tf.float32, steps))
    shapes = tuple(map(tf.TensorShape, ([], [None, None], [None, None], None)))
    _, to_output, to_cell, to_gates = tf.while_loop(lambda at, *_: at >= 0, step, start, shapes, parallel_iterations=1)

    gates = tf.reshape(to_gates.stack(), [-1, 4 * units])
    read = tf.concat([inputs, tf.concat([first_output[None], outputs[:-1]], 0)], 2)
    to_kernel = tf.matmul(tf.reshape(read, [-1, size + units]), gates, transpose_a=True)
    to_inputs = tf.reshape(tf.matmul(gates, kernel[:size], transpose_b=True), tf.shape(inputs))
    return [None, to_inputs, to_cell, to_output, to_kernel, None, None, None, tf.reduce_sum(gates, 0)]
