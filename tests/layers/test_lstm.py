import numpy as np
import tensorflow as tf
from scipy.special import expit

from tfradannot.layers.lstm import LSTM, BiLSTM

RANDOM = np.random.default_rng(0)


def numpy_lstm(layer, inputs):
    kernel = layer.kernel.numpy().astype(float)
    bias = 0 if layer.bias is None else layer.bias.numpy()
    output = cell = np.zeros(layer.units)
    outputs = []
    for step in inputs:
        input_gate, candidate, forget_gate, output_gate = np.split(np.concatenate([step, output]) @ kernel + bias, 4)
        cell = expit(forget_gate) * cell + expit(input_gate) * np.tanh(candidate)
        output = expit(output_gate) * np.tanh(cell)
        outputs.append(output)
    return np.array(outputs)


def test_lstm_follows_its_equations():
    layer, inputs = LSTM(3, 4), RANDOM.normal(size=(2, 6, 3)).astype(np.float32)
    np.testing.assert_allclose(layer(inputs)[0], [numpy_lstm(layer, row) for row in inputs], atol=1e-5)


def test_padding_reaches_neither_direction():
    layer, inputs, lengths = BiLSTM(3, 4), RANDOM.normal(size=(3, 6, 3)).astype(np.float32), [6, 1, 4]
    outputs = layer(inputs, tf.constant(lengths)).numpy()
    for row, output, length in zip(inputs, outputs, lengths, strict=True):
        real = row[:length]
        expected = np.hstack([numpy_lstm(layer.forward, real), numpy_lstm(layer.backward, real[::-1])[::-1]])
        np.testing.assert_allclose(output[:length], expected, atol=1e-5)


def test_gradient_agrees_with_finite_differences():
    layer = BiLSTM(3, 4)
    inputs, weights = (RANDOM.normal(size=(2, 5, size)).astype(np.float32) for size in (3, 8))
    (exact,), (numeric,) = tf.test.compute_gradient(
        lambda values: tf.reduce_sum(layer(values, tf.constant([5, 3])) * weights), [inputs]
    )
    np.testing.assert_allclose(exact, numeric, atol=5e-3)
