"""The network against Huang's equations, and the search against brute force."""

from itertools import permutations, product

import keras
import numpy as np
import pytest
import tensorflow as tf
from scipy.special import expit, softmax

from tfradannot.models.families import load_config
from tfradannot.models.huang.network import PointerGenerator, Source
from tfradannot.models.huang.search import beam_search
from tfradannot.models.huang.terms import END, NORMAL, SEPARATOR, START, UNKNOWN, Terms

SMALL = ["encoder_units=3", "word_size=4", "indication_size=5", "attention_units=7", "output_units=8"]
TERMS = Terms(["Lung", "Opacity"], ["left", "lung"])
LEFT, LUNG, OPACITY = (TERMS.ids[term] for term in ("left", "lung", "opacity"))
COPIED = len(TERMS) + 1  # the second source word, which is no term


def build(name="paper", seed=0, settings=()):
    keras.utils.set_random_seed(seed)
    config = load_config(name, [*SMALL, *settings])
    network = PointerGenerator(config, words=9, terms=len(TERMS))
    for weight in network.trainable_weights:
        weight.assign(np.random.normal(0, 0.8, weight.shape))
    indication = np.random.normal(size=(1, network.indication_size)).astype("float32")
    copy_ids = [[UNKNOWN, COPIED, LEFT, COPIED]]
    return config, network, Source(*map(tf.constant, ([[1, 0, 3, 0]], copy_ids, [4], indication)))


def lstm_step(layer, x, s, c):
    """Eq. 10-12."""
    i, u, f, o = np.split(np.concatenate([x, s]) @ layer.kernel.numpy() + sum(layer.get_weights()[1:]), 4)
    c = expit(f) * c + expit(i) * np.tanh(u)
    return expit(o) * np.tanh(c), c


def lstm_states(layer, inputs):
    s = c = np.zeros(layer.units)
    for x in inputs:
        s, c = lstm_step(layer, x, s, c)
        yield s


@pytest.mark.parametrize("name", ["paper", "pointer-generator"])
def test_the_whole_network_agrees_with_the_equations(name):
    _, network, source = build(name)
    targets = [OPACITY, COPIED, LEFT, END]
    probabilities = network(source, tf.constant([targets])).probabilities[0].numpy()

    x = network.word_vectors.numpy()[source.word_ids[0]]
    forward = list(lstm_states(network.encoder.forward, x))
    backward = list(lstm_states(network.encoder.backward, x[::-1]))[::-1]
    h = np.concatenate([forward, backward], 1)
    s, c = np.concatenate([forward[-1], backward[0]]), np.zeros(6)
    w_h, w_s, v = network.attention.get_weights()
    v_hidden, v_output = network.vocabulary.get_weights()
    for step, previous in enumerate([START, OPACITY, UNKNOWN, LEFT]):
        y = network.term_vectors.numpy()[previous]
        s, c = lstm_step(network.decoder, np.concatenate([y, source.indication[0]]), s, c)
        a = softmax(np.tanh(h @ w_h + s @ w_s) @ v[:, 0])
        p_gen = expit(np.concatenate([a @ h, s, y]) @ network.gate.kernel.numpy()[:, 0])
        expected = np.pad(p_gen * softmax(np.tanh(np.concatenate([s, a @ h]) @ v_hidden) @ v_output), (0, 4))
        np.add.at(expected, source.copy_ids[0].numpy(), (1 - p_gen) * a)
        np.testing.assert_allclose(probabilities[step], expected, atol=1e-5)
    np.testing.assert_allclose(probabilities.sum(1), 1, atol=1e-5)


def test_the_papers_sizes_and_a_cell_with_no_bias():
    network = PointerGenerator(load_config("paper"), words=9, terms=len(TERMS))
    assert network.encoder.forward.units == 100
    assert [weight.shape for weight in network.decoder.weights] == [(100 + 100 + 200, 4 * 200)]  # y, se and s


def test_the_indication_changes_the_decoders_state():
    _, network, source = build()
    _, start = network.encode(source)
    one, other = (network.advance(tf.constant([[START]]), sign * source.indication, start)[1] for sign in (1, -1))
    assert np.abs(one - other).max() > 0.05


def test_a_word_outside_the_vocabulary_can_be_copied():
    config, network, source = build(settings=["max_steps=1"])
    network.gate.kernel.assign(tf.zeros_like(network.gate.kernel))  # half of the probability is for copying
    network.attention.score_vector.assign(tf.zeros((7, 1)))  # half of that goes to the word that stands twice
    network.vocabulary.output_kernel.assign(tf.zeros((8, len(TERMS))))
    assert beam_search(network, source, TERMS, config).numpy().tolist() == [[COPIED]]


def well_formed():
    """Every finished annotation of up to four steps."""
    headings, qualifiers = (LUNG, OPACITY, COPIED), (LEFT, LUNG, COPIED)
    for heading, count in product(headings, range(3)):
        yield from ([heading, *rest, END] for rest in permutations(set(qualifiers) - {heading}, count))
    yield from ([first, SEPARATOR, second, END] for first, second in product(headings, repeat=2))


def test_a_wide_beam_finds_what_brute_force_finds():
    compared = 0
    for seed in range(6):
        settings = ["beam_width=64", "length_penalty=0", "stop_penalty=0", "max_steps=6"]
        config, network, source = build(seed=seed, settings=settings)
        found = [int(output) for output in beam_search(network, source, TERMS, config)[0] if output != UNKNOWN]
        candidates = list(well_formed())
        targets = keras.utils.pad_sequences(candidates, padding="post")
        copies = Source(*(tf.repeat(field, len(candidates), 0) for field in source))
        probabilities = network(copies, tf.constant(targets)).probabilities.numpy()
        assert (found == [NORMAL]) == (probabilities[0, 0, NORMAL] > 0.5)
        if found != [NORMAL] and len(found) <= 4:
            likelihoods = [
                rows[range(len(ids)), ids].prod() for rows, ids in zip(probabilities, candidates, strict=True)
            ]
            assert found == candidates[np.argmax(likelihoods)]
            compared += 1
    assert compared >= 3


def test_a_beam_of_one_takes_the_likeliest_output_at_each_step():
    config, network, source = build(settings=["beam_width=1", "stop_penalty=0", "max_steps=8"])
    outputs = beam_search(network, source, TERMS, config)
    label = []
    for output, probabilities in zip(
        outputs[0].numpy(), network(source, outputs).probabilities[0].numpy(), strict=True
    ):
        options = {LEFT, LUNG, COPIED, SEPARATOR, END} - set(label) if label else {LUNG, OPACITY, COPIED}
        assert output == max(options, key=probabilities.__getitem__)
        if output == END:
            break
        label = [] if output == SEPARATOR else [*label, output]


@pytest.mark.slow
def test_as_printed_each_output_is_the_likeliest_of_all():
    ill_formed = 0
    for seed in range(6):
        config, network, source = build("paper-as-printed", seed, ["max_steps=6"])
        outputs = beam_search(network, source, TERMS, config)
        written = [output for output in outputs[0].numpy().tolist() if output != UNKNOWN]
        likeliest = network(source, outputs).probabilities[0, :, END:].numpy().argmax(1) + END
        assert written == likeliest[: len(written)].tolist()
        assert len(written) == 6 or written[-1] in (END, NORMAL)
        ill_formed += written[0] in (LEFT, SEPARATOR, END) or any(map(int.__eq__, written, written[1:]))
    assert ill_formed
