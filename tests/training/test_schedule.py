import keras
import numpy as np
import pytest
import tensorflow as tf

from tfradannot.models.config import TrainingConfig
from tfradannot.training.optimizer import Adam, learning_rates


def test_a_warm_up_rises_to_the_rate_and_falls_to_nothing():
    config = TrainingConfig(epochs=4, learning_rate=2e-5, warmup=0.1)
    rates = np.concatenate([learning_rates(config, epoch, 50) for epoch in range(4)])
    steps = np.arange(200) + 0.5
    np.testing.assert_allclose(rates, 2e-5 * np.where(steps < 20, steps / 20, (200 - steps) / 180), rtol=1e-5)


def test_without_a_warm_up_the_rate_changes_only_between_epochs():
    assert learning_rates(TrainingConfig(learning_rate=0.1, decay=0.5), 2, 3) == pytest.approx([0.025] * 3)


def test_weight_decay_is_kerass_adamw_without_the_biases():
    random = np.random.default_rng(0)
    start = {"kernel": random.normal(size=(3, 2)), "bias": random.normal(size=2)}
    ours, theirs = ([tf.Variable(value, dtype=tf.float32, name=name) for name, value in start.items()] for _ in "ab")
    adam = Adam(ours, TrainingConfig(weight_decay=0.3, clip_norm=100))
    reference = keras.optimizers.AdamW(0.1, weight_decay=0.3)
    reference.exclude_from_weight_decay(var_names=["bias"])
    for _ in range(4):
        gradients = [tf.constant(random.normal(size=each.shape), tf.float32) for each in ours]
        adam.apply(gradients, tf.constant(0.1))
        reference.apply_gradients(zip(gradients, theirs, strict=True))
    for one, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-5)
