"""Huang's annotator and its two baselines, from reports to labels."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.errors import TfradannotError
from tfradannot.knowledge.files import read_cues
from tfradannot.layers.sentence_embedding import SentenceEmbedding
from tfradannot.models.base import Batches, Model
from tfradannot.models.huang.batches import Example, epoch_batches, number_plain_sentences, sentences
from tfradannot.models.huang.config import HuangConfig
from tfradannot.models.huang.explanation import Explanation
from tfradannot.models.huang.network import PointerGenerator, Source
from tfradannot.models.huang.parts import Readings, plan_readings
from tfradannot.models.huang.search import TINY, beam_search
from tfradannot.models.huang.source import encoder_tokens, indication_tokens, word_lists
from tfradannot.models.huang.tally import tally_words
from tfradannot.models.huang.terms import END, NORMAL, SEPARATOR, UNKNOWN, Terms, collect_terms
from tfradannot.models.outputs import Found, Labels
from tfradannot.models.reader.reading import read_reports
from tfradannot.ops.rows import (
    any_in_rows,
    count_rows,
    expand,
    gather,
    join_rows,
    map_by_length,
    number_keys,
    true_rows,
)
from tfradannot.ops.strings import matches
from tfradannot.records import PROBLEM_MESSAGES, LabelledReport, Problem
from tfradannot.text.reports import Reports, as_tensor
from tfradannot.text.tokens import Tokens

CUES = ("negation_before", "false_negation", "normal", "compares")
ABSENT = -1  # from a table
SEARCH_CHUNK = 2048  # tokens; a search's last steps have few reports left, and cost much the same however few
INDICATION_CHUNK = 512  # tokens; each brings a path of node vectors, which all steps of inference read


class Inputs(NamedTuple):
    """Many reports as numbers, with a row for each reading. The ids are flat, one for each token."""

    tokens: Tokens
    word_ids: tf.Tensor
    copy_ids: tf.Tensor
    indication: tf.Tensor

    def source(self, rows: tf.Tensor) -> Source:
        positions, real = self.tokens.positions(rows)
        copy_ids = tf.where(real, gather(self.copy_ids, positions), UNKNOWN)
        lengths = gather(self.tokens.lengths, rows)
        return Source(gather(self.word_ids, positions), copy_ids, lengths, gather(self.indication, rows))


class HuangModel(Model):
    kind = "labels"
    fields = ("normal", "labels")
    config: HuangConfig

    def __init__(self, config: HuangConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.terms = Terms(**assets["terms"])
        self.word_table = _table({word: index for index, word in enumerate(assets["words"], UNKNOWN + 1)}, UNKNOWN)
        self.term_table = _table({"normal": NORMAL} | self.terms.ids, ABSENT)
        self.network = PointerGenerator(config, 1 + len(assets["words"]), len(self.terms), name="network")
        self.sentence_embedding = None
        if doc2vec := assets["doc2vec"]:
            words = doc2vec["words"]
            self.indication_table = _table({word: index for index, word in enumerate(words)}, ABSENT)
            self.sentence_embedding = SentenceEmbedding(len(words), doc2vec["depth"], config.indication_size)

    @classmethod
    def prepare(cls, config: HuangConfig, reports: list[LabelledReport]) -> tuple["HuangModel", Batches]:
        from tfradannot.models.huang import embeddings  # gensim is slow to import, and only training needs it

        labelled = [report for report in reports if report.labels is not None]
        terms = collect_terms(labelled)
        read = read_reports(as_tensor([report.text for report in labelled]))
        if Problem.NONE not in read.problem.numpy():
            raise TfradannotError("No labelled training report has findings or an impression to read.")

        texts = word_lists(encoder_tokens(read, config.indication == "concatenate"))
        words, word_vectors = embeddings.train_word_vectors(texts, config)
        doc2vec = None
        if config.indication == "embedding":
            doc2vec = embeddings.train_doc2vec(word_lists(indication_tokens(read)), config)
        tables = embeddings.doc2vec_tables(doc2vec) if doc2vec else None
        shape = {"words": tables.words, "depth": tables.paths.shape[1]} if tables else None

        model = cls(config, {"terms": terms, "words": words, "doc2vec": shape, "cues": read_cues(CUES)})
        model.network.word_vectors.assign(np.pad(word_vectors, [(1, 0), (0, 0)]))
        if tables and model.sentence_embedding:
            model.sentence_embedding.set_weights(tables[1:])

        return model, partial(epoch_batches, model._examples(read, labelled), config)

    def _examples(self, read: Reports, reports: list[LabelledReport]) -> list[Example]:
        # A sentence is plain if a normal report has it, for then it gives no label.
        bodies = zip(word_lists(encoder_tokens(read, with_indication=False)), reports, strict=True)
        plain = {sentence for words, report in bodies if not report.labels for sentence in sentences(words)}
        inputs = self.encode_reports(read)
        numbers = [number for words in word_lists(inputs.tokens) for number in number_plain_sentences(words, plain)]
        copy_ids = np.where(inputs.copy_ids < len(self.terms), inputs.copy_ids, UNKNOWN)  # every target is a term
        tokens = np.split(np.stack([inputs.word_ids, copy_ids, numbers], 1), inputs.tokens.first[1:])
        rows = zip(tokens, inputs.indication.numpy(), reports, read.problem.numpy(), strict=True)
        return [
            Example(ids, indication, [self.terms.encode(label) for label in report.labels or []])
            for ids, indication, report, problem in rows
            if problem == Problem.NONE
        ]

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        """The negative log-likelihood of an annotation. Every report weighs the same, whatever its batch."""
        targets = batch["targets"]
        prediction = self.network(Source(*(batch[name] for name in Source._fields)), targets, training=True)
        likelihood = tf.gather(prediction.probabilities, targets, batch_dims=2)
        losses = tf.where(targets == UNKNOWN, 0.0, -tf.math.log(likelihood + TINY))
        return tf.reduce_sum(losses) / self.config.training.batch_size

    def find(self, reports: Reports) -> Found:
        inputs, outputs, (_, report, _) = self._read(reports)
        normal = ~any_in_rows(outputs[:, 0] != NORMAL, report, reports.size)
        is_known = self.word_table.lookup(reports.tokens.words) != UNKNOWN
        tally = tally_words(reports, is_known, normal, self.assets["cues"])
        return Found(tally, labels=self._labels(outputs, inputs.tokens, report))

    def explain(self, text: str) -> Explanation:
        """Where the model looked at each step of one report's annotation, and what it copied.

        Where the labels come from the parts of a long report, this is the first part that is not normal.
        """
        reports = read_reports(as_tensor([text]))
        if message := PROBLEM_MESSAGES[Problem(int(reports.problem[0]))]:
            raise TfradannotError(f"There is nothing to explain: {message}.")
        inputs, outputs, readings = self._read(reports)
        abnormal = true_rows(outputs[:, 0] != NORMAL).numpy()
        row = int(abnormal[0]) if len(abnormal) else int(readings.too_long[0])  # an empty whole row explains nothing
        steps = true_rows((outputs[row] != UNKNOWN) & (outputs[row] != END))
        ids = gather(outputs[row], steps)
        source = inputs.source(tf.constant([row]))
        probabilities, attention, generation = (values[0].numpy() for values in self.network(source, ids[None]))
        by_copying = (1 - generation) * (attention * (source.copy_ids == ids[:, None]).numpy()).sum(1)
        copied = by_copying > probabilities[steps, ids] / 2
        terms = self._spell(ids, tf.fill(ids.shape, row), gather(_opens_label(outputs)[row], steps), inputs.tokens)
        words = word_lists(inputs.tokens)[row]
        return Explanation(words, [term.decode() for term in terms.numpy()], attention, generation, copied)

    def encode_reports(self, reports: Reports, readings: Readings | None = None) -> Inputs:
        """With no `readings`, a row is a whole report."""
        tokens = encoder_tokens(readings.rows if readings else reports, self.config.indication == "concatenate")
        row, position = expand(tokens.lengths)
        # A word that is no term is known by where it first stands in its row. Only words can be copied.
        pair, first = number_keys(row, tokens.word)
        first_position = gather(gather(position, first), pair)
        term = tf.where(matches(tokens.words, r"\pL.*"), self.term_table.lookup(tokens.words), UNKNOWN)
        term = gather(term, tokens.word)
        copy_ids = tf.where(term == ABSENT, len(self.terms) + first_position, term)
        word_ids = gather(self.word_table.lookup(tokens.words), tokens.word)
        indication = self._indication(reports)
        return Inputs(tokens, word_ids, copy_ids, gather(indication, readings.report) if readings else indication)

    def decode(self, inputs: Inputs) -> tf.Tensor:
        """Each row's output ids, padded with UNKNOWN."""
        rows, outputs = map_by_length(
            lambda rows: (rows, beam_search(self.network, inputs.source(rows), self.terms, self.config)),
            inputs.tokens.lengths,
            [tf.TensorSpec([None], tf.int32), tf.TensorSpec([None, self.config.max_steps], tf.int32)],
            SEARCH_CHUNK,
        )
        return gather(outputs, tf.math.invert_permutation(rows))

    def _read(self, reports: Reports) -> tuple[Inputs, tf.Tensor, Readings]:
        """The inputs and outputs of each reading. One that does not count is taken as normal."""
        readings = plan_readings(reports, self.config.indication == "concatenate", self.config.reread)
        inputs = self.encode_reports(reports, readings)
        outputs = self.decode(inputs)
        normal = tf.constant([NORMAL] + [UNKNOWN] * (self.config.max_steps - 1))
        return inputs, tf.where(readings.counted(outputs[:, 0] == NORMAL)[:, None], outputs, normal), readings

    def _indication(self, reports: Reports) -> tf.Tensor:
        """Eq. 9. As in gensim, unknown words are skipped. With no known word, the vector is zero."""
        size, embed = self.network.indication_size, self.sentence_embedding
        if embed is None:
            return tf.zeros([reports.size, size])
        tokens = indication_tokens(reports)
        ids = gather(self.indication_table.lookup(tokens.words), tokens.word)
        kept = true_rows(ids != ABSENT)
        ids, lengths = gather(ids, kept), count_rows(gather(expand(tokens.lengths)[0], kept), reports.size)
        known = tokens._replace(lengths=lengths, first=tf.cumsum(lengths, exclusive=True))

        def embed_rows(rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            positions, real = known.positions(rows)
            return rows, embed(gather(ids, positions), real)

        specs = [tf.TensorSpec([None], tf.int32), tf.TensorSpec([None, size])]
        rows, vectors = map_by_length(embed_rows, lengths, specs, INDICATION_CHUNK)
        return tf.math.unsorted_segment_sum(vectors, rows, reports.size)

    def _labels(self, outputs: tf.Tensor, tokens: Tokens, report: tf.Tensor) -> Labels:
        """A label that was decoded twice is given once."""
        flat = tf.reshape(outputs, [-1])
        steps = true_rows(flat > NORMAL)
        row = steps // self.config.max_steps
        opens = gather(tf.reshape(_opens_label(outputs), [-1]), steps)
        terms = self._spell(gather(flat, steps), row, opens, tokens)
        owner = gather(report, gather(row, true_rows(opens)))
        labels = join_rows(terms, tf.cumsum(tf.cast(opens, tf.int32)) - 1, tf.size(owner), "/")
        _, first = number_keys(owner, labels)
        return Labels(gather(owner, first), gather(labels, first))

    def _spell(self, ids: tf.Tensor, row: tf.Tensor, is_heading: tf.Tensor, tokens: Tokens) -> tf.Tensor:
        is_term = ids < len(self.terms)
        spellings = tf.constant(self.terms.as_qualifier + self.terms.as_heading)
        term = gather(spellings, tf.where(is_term, ids, UNKNOWN) + tf.cast(is_heading, tf.int32) * len(self.terms))
        token = gather(tokens.first, row) + tf.maximum(ids - len(self.terms), 0)
        return tf.where(is_term, term, gather(tokens.words, gather(tokens.word, token)))


def _opens_label(outputs: tf.Tensor) -> tf.Tensor:
    return tf.pad(outputs[:, :-1] == SEPARATOR, [[0, 0], [1, 0]], constant_values=True)


def _table(ids: dict[str, int], default: int) -> tf.lookup.StaticHashTable:
    keys, values = tf.constant(list(ids), tf.string), tf.constant(list(ids.values()), tf.int32)
    return tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(keys, values), default)
