"""Dropout whose randomness is saved with the weights, so that a resumed run equals an unbroken one."""

import keras
import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer


class Dropout(SizedLayer):
    """`noise_shape` has 1 on the axes that share one draw, and None on the others."""

    def __init__(self, rate: float, noise_shape: tuple[int | None, ...] | None = None, name: str | None = None) -> None:
        super().__init__(name=name)
        self.rate = rate
        self.noise_shape = noise_shape
        start = keras.initializers.Constant([np.random.randint(2**31), 0])  # seeded by the run
        self.seed = self.add_weight("seed", (2,), tf.int64, start, trainable=False)

    def call(self, inputs: tf.Tensor, training: bool = False) -> tf.Tensor:
        if not training or not self.rate:
            return inputs
        seed = self.seed.assign_add([0, 1])
        sizes = tf.shape(inputs)
        shape = self.noise_shape and tf.stack([size or sizes[axis] for axis, size in enumerate(self.noise_shape)])
        return tf.nn.experimental.stateless_dropout(inputs, self.rate, seed, noise_shape=shape)
