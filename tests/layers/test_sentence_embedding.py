import numpy as np
import pytest
import tensorflow as tf
from scipy.special import expit

from tfradannot.layers.sentence_embedding import RATES, WINDOW, SentenceEmbedding
from tfradannot.models.families import load_config
from tfradannot.models.huang.embeddings import doc2vec_tables, train_doc2vec

TOPICS = [[f"{topic}{number}" for number in range(6)] for topic in ("cough", "pain", "fall", "fever")]


@pytest.fixture(scope="module")
def doc2vec():
    random = np.random.default_rng(0)
    texts = [random.choice(TOPICS[row % 4], 5).tolist() for row in range(400)]
    return train_doc2vec(texts, load_config("paper", ["indication_size=12"]))


@pytest.fixture(scope="module")
def embed(doc2vec):
    tables = doc2vec_tables(doc2vec)
    layer = SentenceEmbedding(len(tables.words), tables.paths.shape[1], 12)
    layer.set_weights(tables[1:])

    def run(*texts):
        width = max(map(len, texts))
        ids = [[tables.words.index(word) for word in text] + [0] * (width - len(text)) for text in texts]
        return layer(tf.constant(ids), tf.sequence_mask(list(map(len, texts)))).numpy()

    return run


def test_agrees_with_equation_9_in_numpy(doc2vec, embed):
    text = [*TOPICS[0], *TOPICS[1][:3]]
    vector = np.zeros(12)
    for rate in RATES:
        error = np.zeros(12)
        for place, word in enumerate(text):
            neighbours = text[max(place - WINDOW, 0) : place] + text[place + 1 : place + 1 + WINDOW]
            hidden = np.mean([vector, *doc2vec.wv[neighbours]], 0)
            nodes = doc2vec.syn1[doc2vec.wv.get_vecattr(word, "point")]
            error += (1 - doc2vec.wv.get_vecattr(word, "code") - expit(nodes @ hidden)) @ nodes
        vector += rate * error
    np.testing.assert_allclose(embed(text)[0], vector, atol=1e-4)


def test_points_the_same_way_as_gensims_inference(doc2vec, embed):
    text = TOPICS[2][:4]
    theirs = doc2vec.infer_vector(text, epochs=len(RATES))
    (ours,) = embed(text)
    assert ours @ theirs / np.linalg.norm(ours) / np.linalg.norm(theirs) > 0.9


def test_a_text_has_the_same_vector_beside_a_very_long_one(embed):
    short, long = embed(TOPICS[0][:2], TOPICS[1] * 500)
    np.testing.assert_allclose(short, embed(TOPICS[0][:2])[0], atol=1e-6)
    assert np.linalg.norm(long) < 10
