import numpy as np
import pytest
import tensorflow as tf
from scipy.special import softmax

from tfradannot.layers.attention import BahdanauAttention

LENGTHS = [5, 2, 1]


@pytest.fixture(scope="module")
def case():
    random = np.random.default_rng(0)
    memory = random.normal(size=(3, 5, 6)).astype("float32")
    queries = random.normal(size=(3, 4, 7)).astype("float32")
    return BahdanauAttention(memory_size=6, query_size=7, units=8), queries, memory


def attend(layer, queries, memory, lengths):
    memory = tf.constant(memory)
    contexts, weights = layer(queries, layer.keys(memory), memory, tf.sequence_mask(lengths, memory.shape[1]))
    return contexts.numpy(), weights.numpy()


def test_agrees_with_equations_3_to_5(case):
    layer, queries, memory = case
    w_h, w_s, v = layer.memory_kernel.numpy(), layer.query_kernel.numpy(), layer.score_vector.numpy()[:, 0]
    contexts, weights = attend(layer, queries, memory, LENGTHS)
    for row, length in enumerate(LENGTHS):
        h = memory[row, :length]
        for step, s in enumerate(queries[row]):
            a = softmax([v @ np.tanh(h_i @ w_h + s @ w_s) for h_i in h])
            np.testing.assert_allclose(weights[row, step, :length], a, atol=1e-5)
            np.testing.assert_allclose(contexts[row, step], a @ h, atol=1e-5)
        assert not weights[row, :, length:].any()


def test_one_step_equals_that_step_among_all(case):
    layer, queries, memory = case
    together, _ = attend(layer, queries, memory, LENGTHS)
    alone, _ = attend(layer, queries[:, 2:3], memory, LENGTHS)
    np.testing.assert_allclose(alone, together[:, 2:3], atol=1e-6)


def test_masked_queries_change_no_other(case):
    layer, queries, memory = case
    wanted = np.random.default_rng(1).random(queries.shape[:2]) < 0.5
    masked, _ = layer(queries, layer.keys(tf.constant(memory)), memory, tf.sequence_mask(LENGTHS), wanted)
    whole, _ = attend(layer, queries, memory, LENGTHS)
    np.testing.assert_allclose(masked.numpy()[wanted], whole[wanted], atol=1e-6)
    assert np.isfinite(masked).all()


def test_a_source_without_words_gives_no_nan(case):
    contexts, _ = attend(*case, [0, 0, 0])
    assert np.isfinite(contexts).all()
