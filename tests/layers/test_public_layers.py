import doctest
import sys

import keras
import numpy as np
import pytest
import tensorflow as tf

from tfradannot import layers


@pytest.mark.parametrize("name", layers.__all__)
def test_the_example_runs_and_the_config_rebuilds_the_layer(name):
    layer = getattr(layers, name)
    (example, *_) = doctest.DocTestFinder(recurse=False).find(
        layer, globs=vars(sys.modules[layer.__module__]) | {"keras": keras}
    )
    result = doctest.DocTestRunner().run(example, clear_globs=False)
    assert (result.attempted > 1, result.failed) == (True, 0)
    for built in (each for each in example.globs.values() if isinstance(each, layer)):
        rebuilt = layer.from_config(built.get_config())
        assert [weight.shape for weight in rebuilt.weights] == [weight.shape for weight in built.weights]


def test_the_cell_in_an_rnn_equals_the_fused_path_with_its_gradient():
    inputs, embedding, *state = (
        tf.random.stateless_normal(shape, [n, 0]) for n, shape in enumerate([(3, 6, 4), (3, 2), (3, 5), (3, 5)])
    )
    cell = layers.SentenceEmbeddingLSTMCell(5)
    with tf.GradientTape(persistent=True) as tape:
        stepped = keras.layers.RNN(cell, return_sequences=True)(inputs, initial_state=state, constants=[embedding])
        fused, _ = cell.unroll(inputs, embedding, tuple(state))
    assert [weight.shape for weight in cell.weights] == [(4 + 2 + 5, 20)]
    np.testing.assert_allclose(stepped, fused, atol=1e-5)
    np.testing.assert_allclose(tape.gradient(stepped, cell.kernel), tape.gradient(fused, cell.kernel), atol=1e-4)


def test_a_users_model_with_the_cell_is_saved_and_loaded(tmp_path):
    inputs, embedding = keras.Input((None, 4)), keras.Input((2,))
    model = keras.Model(
        [inputs, embedding], keras.layers.RNN(layers.SentenceEmbeddingLSTMCell(5))(inputs, constants=[embedding])
    )
    model.save(tmp_path / "m.keras")
    batch = [np.ones((1, 3, 4)), np.ones((1, 2))]
    np.testing.assert_array_equal(keras.models.load_model(tmp_path / "m.keras")(batch), model(batch))
