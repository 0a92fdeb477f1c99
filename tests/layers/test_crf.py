import warnings
from itertools import groupby, pairwise, product

import numpy as np
import pytest
import tensorflow as tf
from scipy.special import logsumexp

from tfradannot.layers.bilstm_crf import BiLSTMCRF
from tfradannot.layers.crf import CRF, bio_tags, tag_spans

TAGS = bio_tags(["a", "b"])
LENGTHS = np.array([4, 1, 3, 2, 4], np.int32)


def is_legal(path):
    names = ["O", *(TAGS[tag] for tag in path)]
    return all(new[0] != "I" or old in (f"B{new[1:]}", new) for old, new in pairwise(names))


def path_scores(scores, transitions):
    """Every legal path's score, by brute force."""
    edge = len(TAGS)
    return {
        path: scores[range(len(path)), path].sum() + sum(transitions[step] for step in pairwise((edge, *path, edge)))
        for path in product(range(len(TAGS)), repeat=len(scores))
        if is_legal(path)
    }


def random_case(seed):
    random = np.random.default_rng(seed)
    crf = CRF(TAGS)
    crf.transitions.assign(random.normal(size=crf.transitions.shape).astype(np.float32))
    scores = random.normal(0, 2, (len(LENGTHS), LENGTHS.max(), len(TAGS))).astype(np.float32)
    rows = [path_scores(row[:length], crf.transitions.numpy()) for row, length in zip(scores, LENGTHS, strict=True)]
    return random, crf, tf.constant(scores), rows


def padded(paths):
    return [[*path, *[0] * (LENGTHS.max() - len(path))] for path in paths]


@pytest.mark.parametrize("seed", range(4))
def test_likelihood_agrees_with_brute_force(seed):
    random, crf, scores, rows = random_case(seed)
    gold = [list(row)[random.integers(len(row))] for row in rows]
    expected = [row[path] - logsumexp(list(row.values())) for row, path in zip(rows, gold, strict=True)]
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # tensorflow-addons must stay quiet
        found = crf.log_likelihood(scores, tf.constant(padded(gold)), tf.constant(LENGTHS))
    np.testing.assert_allclose(found, expected, atol=1e-4)


@pytest.mark.parametrize("seed", range(8))
def test_decoding_agrees_with_brute_force(seed):
    _, crf, scores, rows = random_case(seed)
    assert crf.decode(scores, tf.constant(LENGTHS)).numpy().tolist() == padded(max(row, key=row.get) for row in rows)


@pytest.mark.parametrize("width", [1, 30])
def test_no_illegal_sequence_comes_out_even_where_inside_tags_score_best(width):
    random = np.random.default_rng(width)
    scores = (random.normal(0, 20, (100, width, len(TAGS))) + np.array([0, 0, 50, 0, 50])).astype(np.float32)
    assert not all(map(is_legal, scores.argmax(2)))
    lengths = tf.constant(random.integers(1, width + 1, 100), tf.int32)
    assert all(map(is_legal, CRF(TAGS, learned=False).decode(tf.constant(scores), lengths).numpy()))


def test_spans_are_the_runs_that_a_begin_tag_opens():
    paths = [path for path in product(range(len(TAGS)), repeat=4) if is_legal(path)]
    expected = []
    for row, path in enumerate(paths):
        opened = np.cumsum([not TAGS[tag].startswith("I") for tag in path])
        for _, run in groupby(range(4), opened.__getitem__):
            places = list(run)
            if path[places[0]]:
                expected.append((row, places[0], places[-1], "ab".index(TAGS[path[places[0]]][-1])))
    assert list(zip(*(column.numpy() for column in tag_spans(tf.constant(paths))), strict=True)) == expected


def test_the_network_takes_any_tags_and_its_gradient_is_the_slope_of_its_loss():
    network = BiLSTMCRF(TAGS, word_size=3, character_size=4, units=5, dropout=0.0, indicator_size=2)
    words, vectors = tf.constant(["é", "longer", "x" * 99]), tf.eye(3)
    lengths, marks, tags = tf.constant([3, 2]), tf.constant([[0, 1, 0], [1, 0, 0]]), tf.constant([[1, 2, 0], [0, 3, 0]])

    def loss():
        embedded = tf.gather(network.embed(words, vectors), [[0, 1, 2], [2, 1, 0]])
        return -tf.reduce_sum(network.crf.log_likelihood(network(embedded, lengths, marks), tags, lengths))

    with tf.GradientTape() as tape:
        value = loss()
    for weight, gradient in zip(
        network.trainable_weights, tape.gradient(value, network.trainable_weights), strict=True
    ):
        gradient = tf.convert_to_tensor(gradient).numpy()
        step = 0.02 * gradient / np.linalg.norm(gradient)
        weight.assign_add(step)
        above = loss()
        weight.assign_sub(2 * step)
        below = loss()
        weight.assign_add(step)
        assert float(above - below) / 0.04 == pytest.approx(np.linalg.norm(gradient), rel=0.03, abs=2e-4)
