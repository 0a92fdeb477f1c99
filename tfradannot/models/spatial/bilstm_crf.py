"""The paper's baseline (Datta et al. 2020, section 4.1): one Bi-LSTM-CRF for each stage."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.layers.bilstm_crf import BiLSTMCRF
from tfradannot.models.base import Batches
from tfradannot.models.spatial.batches import require_relations, undersampled_batches
from tfradannot.models.spatial.config import BiLSTMCRFConfig
from tfradannot.models.spatial.examples import tagged_sentences
from tfradannot.models.spatial.tagger import Padded, SpatialTagger, Stage, common_assets
from tfradannot.models.spatial.tags import INDICATOR_TAGS, ROLE_TAGS
from tfradannot.models.spatial.word_vectors import word_vectors
from tfradannot.records import LabelledReport


class FixedWords(SizedLayer):
    """Looks up word vectors that training leaves alone. An unknown word gets zeros."""

    def __init__(self, words: Sequence[str], size: int) -> None:
        super().__init__()
        rows = tf.lookup.KeyValueTensorInitializer(list(words), tf.range(1, len(words) + 1))
        self.rows = tf.lookup.StaticHashTable(rows, default_value=0)
        self.table = self.add_weight("table", (len(words) + 1, size), initializer="zeros", trainable=False)

    def fill(self, vectors: np.ndarray) -> None:
        self.table.assign(np.pad(vectors, [(1, 0), (0, 0)]))

    def call(self, words: tf.Tensor) -> tf.Tensor:
        return tf.gather(self.table, self.rows.lookup(words))


class BiLSTMCRFStage(Stage):
    def __init__(self, words: FixedWords, tags: Sequence[str], config: BiLSTMCRFConfig, indicator_size: int) -> None:
        super().__init__()
        self.words = words
        sizes = words.table.shape[1], config.character_size, config.units
        self.network = BiLSTMCRF(tags, *sizes, config.dropout, indicator_size)
        self.crf = self.network.crf

    def embed(self, words: tf.Tensor) -> tf.Tensor:
        return self.network.embed(words, self.words(words))

    def scores(self, embedded: tf.Tensor, batch: Padded, marks: tf.Tensor | None, training: bool) -> tf.Tensor:
        return self.network(tf.gather(embedded, batch.word), batch.lengths, marks, training=training)


class BiLSTMCRFTagger(SpatialTagger):
    def __init__(self, config: BiLSTMCRFConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.words = FixedWords(assets["words"], assets["word_size"])
        self.indicator_stage = BiLSTMCRFStage(self.words, INDICATOR_TAGS, config, 0)
        self.role_stage = BiLSTMCRFStage(self.words, ROLE_TAGS, config, config.indicator_size)

    @classmethod
    def prepare(cls, config: BiLSTMCRFConfig, reports: list[LabelledReport]) -> tuple["BiLSTMCRFTagger", Batches]:
        sentences = tagged_sentences(reports)
        require_relations(sentences)
        words, vectors = word_vectors(config, list(dict.fromkeys(sentence.words for sentence in sentences)))
        model = cls(config, common_assets(sentences) | {"word_size": vectors.shape[1], "words": words})
        model.words.fill(vectors)
        return model, undersampled_batches(sentences, config)
