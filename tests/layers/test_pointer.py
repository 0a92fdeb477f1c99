import numpy as np
import pytest
from scipy.special import expit, softmax

from tfradannot.layers.pointer import GenerationGate, PointerMixing, VocabularyDistribution


def normal(seed, *shape):
    return np.random.default_rng(seed).normal(size=shape).astype("float32")


def test_vocabulary_distribution_agrees_with_equation_6():
    layer = VocabularyDistribution(state_size=4, context_size=5, units=6, vocabulary_size=7)
    states, contexts = normal(0, 2, 3, 4), normal(1, 2, 3, 5)
    hidden = np.tanh(np.concatenate([states, contexts], -1) @ layer.hidden_kernel.numpy())
    np.testing.assert_allclose(layer(states, contexts), softmax(hidden @ layer.output_kernel.numpy(), -1), atol=1e-6)


def test_gate_agrees_with_equation_7():
    layer = GenerationGate(context_size=5, state_size=4, input_size=3)
    contexts, states, previous = normal(0, 2, 3, 5), normal(1, 2, 3, 4), normal(2, 2, 3, 3)
    w_h, w_s, w_y = np.split(layer.kernel.numpy()[:, 0], [5, 9])
    expected = expit(contexts @ w_h + states @ w_s + previous @ w_y)
    np.testing.assert_allclose(layer(contexts, states, previous), expected, atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_mixture_agrees_with_equation_8_and_sums_to_one(seed):
    random = np.random.default_rng(seed)
    batch, steps, words, terms, extra = random.integers(1, 7, 5)
    generation = expit(normal(seed, batch, steps))
    vocabulary = softmax(normal(seed + 1, batch, steps, terms), -1)
    attention = softmax(normal(seed + 2, batch, steps, words), -1)
    source_ids = random.integers(0, terms + extra, (batch, words), dtype="int32")

    mixed = PointerMixing()(generation, vocabulary, attention, source_ids, int(terms + extra)).numpy()

    for b, t, w in np.ndindex(batch, steps, terms + extra):
        generated = vocabulary[b, t, w] if w < terms else 0
        copied = attention[b, t, source_ids[b] == w].sum()
        assert mixed[b, t, w] == pytest.approx(generation[b, t] * generated + (1 - generation[b, t]) * copied, abs=1e-6)
    np.testing.assert_allclose(mixed.sum(-1), 1, atol=1e-5)
