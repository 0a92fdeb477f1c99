"""Doc2Vec's inference step (Le and Mikolov 2014), for the sentence embedding of Huang et al. 2019, eq. 9."""

import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.ops.rows import gather

WINDOW = 3  # words on each side
STEPS = 20
RATES = np.linspace(0.025, 0.0001, STEPS, dtype=np.float32)  # gensim's schedule
STABLE_LENGTH = 32  # all words pull at once, so a longer text takes smaller steps


class SentenceEmbedding(SizedLayer):
    """Finds the vector that, averaged with each word's neighbours, best predicts that word.

    gensim's `infer_vector` starts at random and runs in Python. This starts from zero and follows the gradient of the
    whole text, so a text has one vector in training, annotation and serving. The weights come from gensim and stay
    fixed. A word's row of `paths` lists its nodes in the softmax tree; `turns` is 1 or -1 at each, and 0 at padding.
    """

    def __init__(self, words: int, depth: int, size: int, name: str | None = None) -> None:
        super().__init__(name=name, trainable=False)
        self.size = size
        self.word_vectors = self.add_weight("word_vectors", (words, size), initializer="zeros", trainable=False)
        self.node_vectors = self.add_weight("node_vectors", (words, size), initializer="zeros", trainable=False)
        self.paths = self.add_weight("paths", (words, depth), tf.int32, "zeros", trainable=False)
        self.turns = self.add_weight("turns", (words, depth), initializer="zeros", trainable=False)

    def call(self, ids: tf.Tensor, real: tf.Tensor) -> tf.Tensor:
        """[B, size] from word ids [B, T]. `real` is false at padding."""
        batch = tf.shape(ids)[0]
        present = tf.cast(real, tf.float32)[..., None]
        neighbours = _sum_neighbours(present * gather(self.word_vectors, ids))
        share = 1 / (1 + _sum_neighbours(present))  # of each vector in the average
        nodes = gather(self.node_vectors, gather(self.paths, ids))
        turns = present * gather(self.turns, ids)

        fixed = tf.reshape(turns * share * tf.matmul(nodes, neighbours[..., None])[..., 0], [batch, -1, 1])
        weight = tf.reshape(turns * share, [batch, -1, 1])
        turns = tf.reshape(turns, [batch, -1, 1])
        nodes = tf.reshape(nodes, [batch, -1, self.size])
        damping = STABLE_LENGTH / tf.maximum(tf.reduce_sum(present, 1, keepdims=True), STABLE_LENGTH)

        def ascend(step: tf.Tensor, vector: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            errors = turns * tf.sigmoid(-(fixed + weight * tf.matmul(nodes, vector)))
            return step + 1, vector + gather(RATES, step) * damping * tf.matmul(nodes, errors, transpose_a=True)

        start = (0, tf.zeros([batch, self.size, 1]))
        shapes = (tf.TensorShape([]), tf.TensorShape([None, self.size, 1]))
        return tf.while_loop(lambda step, _: step < STEPS, ascend, start, shapes)[1][..., 0]


def _sum_neighbours(values: tf.Tensor) -> tf.Tensor:
    width = tf.shape(values)[1]
    padded = tf.pad(values, [[0, 0], [WINDOW, WINDOW], [0, 0]])
    return tf.add_n([padded[:, shift : shift + width] for shift in range(2 * WINDOW + 1) if shift != WINDOW])
