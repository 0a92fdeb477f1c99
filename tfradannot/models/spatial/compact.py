"""The bundled tagger: the paper's two stages, cut down to what a fast annotator can afford.

It reads lower-case hashed words, and only sentences that hold a word which some training indicator begins with.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import tensorflow as tf

from tfradannot.layers.attention import project
from tfradannot.layers.crf import CRF
from tfradannot.layers.dropout import Dropout
from tfradannot.layers.lstm import BiLSTM, swap_time
from tfradannot.layers.word_hashing import HashedWords
from tfradannot.models.base import Batch, Batches
from tfradannot.models.spatial.augmentation import PhraseSwapper, with_unknown_words
from tfradannot.models.spatial.batches import make_batches, require_relations
from tfradannot.models.spatial.config import CompactConfig
from tfradannot.models.spatial.examples import TaggedSentence, distinct_sentences, tag_sentence
from tfradannot.models.spatial.invented import invent
from tfradannot.models.spatial.tagger import Padded, SpatialTagger, Stage, common_assets
from tfradannot.models.spatial.tags import INDICATOR_TAGS, ROLE_TAGS
from tfradannot.ops.rows import any_in_rows, expand, gather
from tfradannot.ops.strings import replace
from tfradannot.records import LabelledReport
from tfradannot.text.tokens import Tokens, token_lists

REACH = 8  # tokens from the indicator; all further ones on a side share one embedding


class CompactStage(Stage):
    def __init__(
        self, words: HashedWords, tags: Sequence[str], units: Sequence[int], config: CompactConfig, marked: bool
    ) -> None:
        super().__init__()
        self.words = words
        self.distances = self.add_weight("distances", (2 * REACH + 1, config.word_size)) if marked else None
        sizes = [config.word_size, *(2 * count for count in units)]
        self.lstms = [BiLSTM(size, count) for size, count in zip(sizes, units, strict=False)]
        self.dropout = Dropout(config.dropout)
        self.kernel = self.add_weight("kernel", (sizes[-1], len(tags)))
        self.bias = self.add_weight("bias", (len(tags),), initializer="zeros")
        self.crf = CRF(tags)

    def embed(self, words: tf.Tensor) -> tf.Tensor:
        return self.words(replace(words, r"^\d.*", "0"))  # all numbers are alike

    def scores(self, embedded: tf.Tensor, batch: Padded, marks: tf.Tensor | None, training: bool) -> tf.Tensor:
        states = self.dropout(gather(embedded, tf.transpose(batch.word)), training=training)
        if marks is not None:
            offsets = tf.range(tf.shape(marks)[1]) - tf.argmax(marks, 1, tf.int32)[:, None]
            states += gather(
                self.distances, tf.clip_by_value(tf.transpose(offsets * (1 - marks)), -REACH, REACH) + REACH
            )
        for lstm in self.lstms:
            states = self.dropout(tf.concat(lstm.time_major(states, batch.lengths), -1), training=training)
        return swap_time(tf.nn.bias_add(project(states, self.kernel), self.bias))


class CompactTagger(SpatialTagger):
    def __init__(self, config: CompactConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.words = HashedWords(config.buckets, config.word_size)
        self.indicator_stage = CompactStage(self.words, INDICATOR_TAGS, [config.indicator_units], config, marked=False)
        self.role_stage = CompactStage(self.words, ROLE_TAGS, config.role_units, config, marked=True)

    @classmethod
    def prepare(cls, config: CompactConfig, reports: list[LabelledReport]) -> tuple["CompactTagger", Batches]:
        corpus = distinct_sentences(reports)
        require_relations(corpus)
        invented = _invented_sentences(config.invented_sentences * config.training.epochs, config.seed)
        openers = {
            word
            for sentence in corpus + invented
            for word, tag in zip(sentence.words, sentence.indicator_tags(), strict=True)
            if tag == 1
        }
        model = cls(config, common_assets(corpus + invented) | {"indicator_words": sorted(openers)})
        corpus = [sentence for sentence in corpus if openers.intersection(sentence.words)]
        swapper = PhraseSwapper(corpus + invented[: config.invented_sentences])

        def batches(epoch: int) -> list[Batch]:
            random = Random(f"{config.seed} {epoch}")
            sentences = [
                with_unknown_words(swapper.swap(sentence, config.phrase_swaps, random), config.unknown_words, random)
                for sentence in corpus + invented[epoch :: config.training.epochs]
            ]
            return make_batches(sentences, config.training.batch_size, np.random.default_rng([config.seed, epoch]))

        return model, batches

    def lengths_to_read(self, tokens: Tokens) -> tf.Tensor:
        is_candidate = tf.reduce_any(tokens.words[:, None] == tf.constant(self.assets["indicator_words"]), 1)
        sentence, _ = expand(tokens.lengths)
        has_candidate = any_in_rows(gather(is_candidate, tokens.word), sentence, tf.size(tokens.lengths))
        return tf.where(has_candidate, tokens.lengths, 0)


def _invented_sentences(count: int, seed: int) -> list[TaggedSentence]:
    invented = invent(count, Random(seed))
    tokens = token_lists([sentence.text for sentence in invented])
    return [tag_sentence(its, sentence.relations or []) for its, sentence in zip(tokens, invented, strict=True)]
