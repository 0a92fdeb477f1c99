"""The named-entity baseline for the disease terms: a Bi-LSTM-CRF that tags their mentions.

Open-i codes reports, not words. So a mention is a word with a term's stem, and it is tagged if the report is coded
with that term. The tagger learns which mentions count, and cannot find a disease that is stated in other words.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

from tfradannot.errors import TfradannotError
from tfradannot.layers.bilstm_crf import BiLSTMCRF
from tfradannot.layers.crf import bio_tags
from tfradannot.layers.word_hashing import HashedWords
from tfradannot.metrics.huang import DISEASE_TERMS, disease_terms, huang_measures
from tfradannot.models.base import Batch, Model
from tfradannot.models.config import ModelConfig
from tfradannot.models.reader.reading import read_reports
from tfradannot.ops.rows import gather
from tfradannot.records import LabelledReport, Record
from tfradannot.text.reports import as_tensor
from tfradannot.text.tokens import token_lists
from tfradannot.training.loop import fit

Sentence = tuple[str, ...]
Example = tuple[Sentence, tuple[int, ...]]  # and a tag for each word

# What a word must contain to mention a term, as "dextroscoliosis" and "opacities" do.
STEMS = {term: term[:-2] for term in DISEASE_TERMS} | {
    "aorta": "aort", "hernia": "hernia", "mass": "mass", "opacity": "opaci", "pneumonia": "pneumonia",
    "scoliosis": "scolio", "thickening": "thicken", "consolidation": "consolidat",
}  # fmt: skip
BUCKETS, WORD_SIZE, CHARACTER_SIZE, UNITS, DROPOUT = 8192, 50, 24, 50, 0.3
SENTENCES_AT_ONCE = 256


def mentioned_term(word: str) -> str | None:
    return next((term for term, stem in STEMS.items() if stem in word), None)


def candidate_sentences(reports: Sequence[LabelledReport]) -> list[list[Sentence]]:
    """Per report, the sentences of its findings and impression that mention a term."""
    read = read_reports(as_tensor([report.text for report in reports])).read
    found: list[list[Sentence]] = [[] for _ in reports]
    for row, tokens in zip(read.report.numpy(), token_lists([t.decode() for t in read.text.numpy()]), strict=True):
        if any(mentioned_term(token.word) for token in tokens):
            found[row].append(tuple(token.word for token in tokens))
    return found


def tagged_examples(reports: Sequence[LabelledReport]) -> list[Example]:
    coded = map(disease_terms, reports)
    return [
        (sentence, tuple(int(mentioned_term(word) in terms) for word in sentence))
        for terms, sentences in zip(coded, candidate_sentences(reports), strict=True)
        for sentence in sentences
    ]


class DiseaseTagger(Model):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config, {})
        self.words = HashedWords(BUCKETS, WORD_SIZE)
        self.network = BiLSTMCRF(bio_tags(["disease"]), WORD_SIZE, CHARACTER_SIZE, UNITS, DROPOUT)
        self._tag = tf.function(
            lambda words, lengths: self.network.crf.decode(self._scores(words, lengths), lengths),
            input_signature=[tf.TensorSpec([None, None], tf.string), tf.TensorSpec([None], tf.int32)],
            autograph=False,
        )

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        scores = self._scores(batch["words"], batch["lengths"], training=True)
        return -tf.reduce_mean(self.network.crf.log_likelihood(scores, batch["tags"], batch["lengths"]))

    def records(self, reports: list[list[Sentence]]) -> list[Record]:
        """The tagged terms of each report's `candidate_sentences`, as its labels."""
        distinct = sorted(
            {sentence for report in reports for sentence in report}, key=lambda words: (len(words), words)
        )
        terms: dict[Sentence, list[str | None]] = {}
        for start in range(0, len(distinct), SENTENCES_AT_ONCE):
            sentences = distinct[start : start + SENTENCES_AT_ONCE]
            for sentence, tags in zip(sentences, self._tag(**_padded(sentences)).numpy(), strict=True):
                terms[sentence] = [mentioned_term(word) for word, tag in zip(sentence, tags, strict=False) if tag]
        found = (dict.fromkeys(term for sentence in report for term in terms[sentence] if term) for report in reports)
        return [Record(labels=list(labels)) for labels in found]

    def _scores(self, words: tf.Tensor, lengths: tf.Tensor, training: bool = False) -> tf.Tensor:
        distinct, index = tf.unique(tf.reshape(words, [-1]))
        embedded = self.network.embed(distinct, self.words(distinct))
        return self.network(gather(embedded, tf.reshape(index, tf.shape(words))), lengths, training=training)


def train_tagger(
    config: ModelConfig, train: Sequence[LabelledReport], validation: Sequence[LabelledReport], workspace: Path
) -> DiseaseTagger:
    examples = tagged_examples(train)
    if not examples:
        raise TfradannotError("The named-entity baseline needs training reports that mention Huang's disease terms.")
    keras.utils.set_random_seed(config.seed)
    tagger = DiseaseTagger(config)
    sentences = candidate_sentences(validation)

    def validate() -> float:
        pairs = list(zip(validation, tagger.records(sentences), strict=True))
        return huang_measures(pairs)[config.training.metric].value() or 0.0

    workspace.mkdir(parents=True, exist_ok=True)
    fit(tagger, partial(_epoch_batches, examples, config), validate, workspace)
    return tagger


def _epoch_batches(examples: list[Example], config: ModelConfig, epoch: int) -> list[Batch]:
    random = np.random.default_rng([config.seed, epoch])
    order = np.argsort([len(words) * random.lognormal(0, 0.2) for words, _ in examples])
    batches = []
    for start in random.permutation(range(0, len(order), config.training.batch_size)):
        sentences, tags = zip(
            *(examples[row] for row in order[start : start + config.training.batch_size]), strict=True
        )
        batches.append(_padded(sentences) | {"tags": keras.utils.pad_sequences(tags, padding="post")})
    return batches


def _padded(sentences: Sequence[Sentence]) -> Batch:
    words = keras.utils.pad_sequences(sentences, dtype=object, padding="post", value="")
    return {"words": words, "lengths": np.array(list(map(len, sentences)), np.int32)}
