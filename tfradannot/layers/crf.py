"""A linear-chain CRF over BIO tags (Lample et al. 2016)."""

import warnings
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.ops.rows import gather, true_rows

FORBIDDEN = -1e4  # finite, because -inf turns into NaN where it meets padding


def bio_tags(kinds: Iterable[str]) -> tuple[str, ...]:
    """O is tag 0. The kind with index k begins with tag 2k + 1 and goes on with tag 2k + 2."""
    return ("O", *(f"{place}-{kind}" for kind in kinds for place in "BI"))


class TagSpans(NamedTuple):
    row: tf.Tensor
    first: tf.Tensor  # token positions, both inclusive
    last: tf.Tensor
    kind: tf.Tensor


def tag_spans(tags: tf.Tensor) -> TagSpans:
    """The spans in legal sequences of `bio_tags`, [batch, time] padded with O, in reading order."""
    width = tf.shape(tags)[1]
    flat = tf.reshape(tags, [-1])
    begins = flat % 2 > 0
    tagged = flat > 0
    # A row never starts with an I tag, so rows laid end to end keep their spans apart.
    goes_on = tf.concat([(tagged & ~begins)[1:], [False]], 0)
    first, last = true_rows(begins), true_rows(tagged & ~goes_on)
    return TagSpans(first // width, first % width, last % width, gather(flat, first) // 2)


class CRF(SizedLayer):
    """A path's score is the sum of its tags' scores and of its transitions, from a start state to an end state.

    `I-x` may only follow `B-x` or `I-x`; other tags are free. With `learned` off, that rule is all the layer adds.
    """

    def __init__(self, tags: Sequence[str], learned: bool = True, name: str | None = None) -> None:
        super().__init__(name=name)
        self.size = len(tags)
        states = [*tags, ""]  # the last row is the start state, and the last column the end state
        legal = [[not new.startswith("I-") or old[2:] == new[2:] for new in states] for old in states]
        self.penalties = np.where(legal, 0, FORBIDDEN).astype(np.float32)
        self.transitions = self.add_weight("transitions", self.penalties.shape, initializer="zeros", trainable=learned)

    def log_likelihood(self, scores: tf.Tensor, tags: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        """Per row, from scores [batch, time, tags] and gold tags [batch, time]."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # its end-of-life notice
            from tensorflow_addons.text import crf_log_likelihood  # slow to import, and only training needs it

        scores, transitions = self._with_edges(scores, lengths)
        return crf_log_likelihood(scores, tags, lengths, transitions)[0]

    def decode(self, scores: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        """The best path of each row, padded with tag 0, by Viterbi's algorithm.

        Written in core ops because importing tensorflow-addons would double the start-up time of `annotate`.
        """
        scores, transitions = self._with_edges(scores, lengths)
        moves = transitions[:, :, None]
        # [time, tags, batch]: the best score of a path to each tag. With the batch last, maxima are of whole vectors.
        best = tf.scan(
            lambda best, here: tf.reduce_max(best[:, None] + moves, 0) + here,
            tf.transpose(scores, [1, 2, 0]),
            parallel_iterations=1,
        )
        # One more tag wins at padding and nowhere else, and any tag may come before it.
        padding = tf.where(tf.range(tf.shape(best)[0])[:, None] < lengths, -np.inf, np.inf)
        best = tf.transpose(tf.concat([best, padding[:, None]], 1), [0, 2, 1])
        arrivals = tf.pad(tf.transpose(transitions), [[0, 1], [0, 1]])
        tags = tf.scan(
            lambda following, here: tf.argmax(here + gather(arrivals, following), 1, tf.int32),
            best,
            tf.fill(tf.shape(lengths), self.size),
            parallel_iterations=1,
            reverse=True,
        )
        return tf.transpose(tags) % self.size

    def _with_edges(self, scores: tf.Tensor, lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Scores with the transitions from the start and to the end added in, and the transitions between tags."""
        transitions = self.transitions + self.penalties
        width = tf.shape(scores)[1]
        opening = tf.one_hot(0, width)[:, None] * transitions[-1, :-1]
        closing = tf.one_hot(lengths - 1, width)[..., None] * transitions[:-1, -1]
        return scores + opening + closing, transitions[:-1, :-1]
