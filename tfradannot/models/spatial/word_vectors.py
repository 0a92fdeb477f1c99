"""Fixed word vectors for the Bi-LSTM-CRF: from a word2vec file, or trained by gensim on the corpus."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tfradannot.errors import TfradannotError
from tfradannot.models.spatial.config import BiLSTMCRFConfig


def word_vectors(config: BiLSTMCRFConfig, sentences: Sequence[Sequence[str]]) -> tuple[list[str], np.ndarray]:
    """Lower-case words and their vectors."""
    if config.word_vectors is not None:
        return _read(Path(config.word_vectors).expanduser(), config.word_vector_limit)
    from gensim.models import Word2Vec

    # Words seen once get no vector, so that the tagger also learns to read unknown words. One worker is repeatable.
    model = Word2Vec(vector_size=config.word_size, sg=1, min_count=2, workers=1, seed=config.seed)
    model.build_vocab(sentences)
    if not len(model.wv):
        raise TfradannotError("The training data is too small for word vectors: no word occurs twice.")
    model.train(sentences, total_examples=len(sentences), epochs=config.word_vector_epochs)
    # On a small corpus all vectors share one large direction, which says nothing about any word.
    centred = model.wv.vectors - model.wv.vectors.mean(0)
    return list(model.wv.index_to_key), centred / (3 * centred.std() + 1e-9)


def _read(path: Path, limit: int) -> tuple[list[str], np.ndarray]:
    from gensim.models import KeyedVectors

    try:
        with path.open("rb"):  # gensim would also fetch a URL
            loaded = KeyedVectors.load_word2vec_format(path, binary=".bin" in path.suffixes, limit=limit)
    except OSError as error:
        raise TfradannotError(f"Cannot read word_vectors {path}: {error.strerror or 'damaged archive'}.") from None
    except (ValueError, EOFError):
        raise TfradannotError(f"{path} is not in word2vec's text format or, named .bin, its binary one.") from None
    rows: dict[str, int] = {}
    for row, word in enumerate(loaded.index_to_key):
        rows.setdefault(str(word).lower(), row)  # the commonest spelling comes first
    return list(rows), loaded.vectors[list(rows.values())]
