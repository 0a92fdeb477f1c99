import numpy as np
import tensorflow as tf

from tfradannot.layers.word_hashing import LONGEST_WORD, HashedWords


def test_a_vector_is_the_word_and_its_scaled_n_grams():
    layer = HashedWords(97, 4)
    words = ["a", "effusion", "épanchement", "x" * 500]

    def row(key):
        return layer.table.numpy()[tf.strings.to_hash_bucket_fast(key, 97)]

    for word, vector in zip(words, layer(tf.constant(words)), strict=True):
        padded = f"<{word}>".encode()[:LONGEST_WORD]
        grams = [padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)]
        np.testing.assert_allclose(vector, row(word) + sum(map(row, grams)) / np.sqrt(len(grams)), atol=1e-5)
