import numpy as np
import pytest
import tensorflow as tf

from tfradannot.layers.lstm import fused_lstm
from tfradannot.training.lstm_gradient import NAME, fast_lstm_gradient


@pytest.mark.parametrize(("steps", "rows"), [(1, 1), (7, 3)])
@pytest.mark.parametrize("uses_cells", [False, True])
def test_the_gradient_is_tensorflows_own(steps, rows, uses_cells):
    random = np.random.default_rng(0)
    shapes = [(steps, rows, 5), (rows, 4), (rows, 4), (9, 16), (16,)]
    values = [tf.constant(random.normal(size=shape), tf.float32) for shape in shapes]

    def loss(inputs, output, cell, kernel, bias):
        outputs, cells = fused_lstm(inputs, (output, cell), kernel, bias)
        return tf.reduce_sum(tf.sin(outputs)) + (tf.reduce_sum(cells**2) if uses_cells else 0)

    @tf.function(autograph=False)
    def fast(*values):
        with fast_lstm_gradient():
            return tf.gradients(loss(*values), list(values))

    with tf.GradientTape() as tape:
        tape.watch(values)
        reference = loss(*values)

    assert NAME in str(fast.get_concrete_function(*values).graph.as_graph_def())
    for ours, theirs in zip(fast(*values), tape.gradient(reference, values), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=1e-5)
