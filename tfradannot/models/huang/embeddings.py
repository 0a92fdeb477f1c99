"""Word vectors and the indication's Doc2Vec, trained with gensim on the training reports."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from gensim.models import Doc2Vec, Word2Vec
from gensim.models.doc2vec import TaggedDocument

from tfradannot.layers.sentence_embedding import WINDOW
from tfradannot.models.huang.config import HuangConfig

WORD_VECTOR_SPREAD = 0.5  # the standard deviation that suits the encoder's initial weights


class Doc2VecTables(NamedTuple):
    """A trained Doc2Vec as the weights of `SentenceEmbedding`."""

    words: list[str]
    word_vectors: np.ndarray
    node_vectors: np.ndarray
    paths: np.ndarray
    turns: np.ndarray


def train_word_vectors(texts: Sequence[list[str]], config: HuangConfig) -> tuple[list[str], np.ndarray]:
    """The known words and their skip-gram vectors, centred and scaled."""
    model = Word2Vec(
        texts,
        vector_size=config.word_size,
        sg=1,
        min_count=1,
        epochs=config.embedding_epochs,
        seed=config.seed,
        workers=1,
    )
    words = [word for word in model.wv.index_to_key if model.wv.get_vecattr(word, "count") >= config.min_count]
    vectors = model.wv.vectors - model.wv.vectors.mean(0)
    return words, WORD_VECTOR_SPREAD * vectors[: len(words)] / vectors.std()


def train_doc2vec(texts: Sequence[list[str]], config: HuangConfig) -> Doc2Vec | None:
    """Distributed memory with averaging, as in eq. 9. None if there are too few words to tell apart.

    The softmax is hierarchical and the window fixed, so that inference needs no random draws.
    """
    counts = Counter(word for text in texts for word in text)
    if sum(count >= config.min_count for count in counts.values()) < 2:
        return None
    return Doc2Vec(
        [TaggedDocument(text, [row]) for row, text in enumerate(texts)],
        vector_size=config.indication_size,
        dm=1,
        dm_mean=1,
        hs=1,
        negative=0,
        sample=0,
        window=WINDOW,
        shrink_windows=False,
        min_count=config.min_count,
        epochs=config.embedding_epochs,
        seed=config.seed,
        workers=1,
    )


def doc2vec_tables(model: Doc2Vec) -> Doc2VecTables:
    words = model.wv.index_to_key
    codes = [model.wv.get_vecattr(word, "code") for word in words]
    paths = np.zeros((len(words), max(map(len, codes))), np.int32)
    turns = np.zeros(paths.shape, np.float32)
    for row, (word, code) in enumerate(zip(words, codes, strict=True)):
        paths[row, : len(code)] = model.wv.get_vecattr(word, "point")
        turns[row, : len(code)] = 1.0 - 2.0 * code
    return Doc2VecTables(words, model.wv.vectors, model.syn1, paths, turns)
