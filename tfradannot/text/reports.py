"""Reports as the reader hands them to every model."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.ops.rows import gather_fields, true_rows
from tfradannot.text.tokens import Tokens


class Section(IntEnum):
    FINDINGS = 0  # also text under no header
    IMPRESSION = 1  # addenda too
    INDICATION = 2
    ADVICE = 3
    OTHER = 4


class Sentences(NamedTuple):
    """A sentence that only makes sense with the one before ("It has resolved.") is one row with it."""

    text: tf.Tensor  # exactly the report's characters from `start` on, with no header, list mark or outer space
    plain: tf.Tensor  # what models read: the same offsets, a semicolon between joined sentences, no last full stop
    report: tf.Tensor
    start: tf.Tensor  # in code points
    section: tf.Tensor
    side: tf.Tensor  # that of a header such as "RIGHT LUNG:" above it: 0 for none, 1 for left, 2 for right
    corrects: tf.Tensor  # whether it is in an addendum or a correction
    doubtful: tf.Tensor  # whether it is probably no finding of today, but the reader is not sure

    def select(self, mask: tf.Tensor) -> "Sentences":
        return gather_fields(self, true_rows(mask))


class Reports(NamedTuple):
    size: tf.Tensor  # the number of reports
    problem: tf.Tensor  # per report: a `Problem`
    is_other_exam: tf.Tensor  # per report. That is a problem, unless the user asks for any examination
    sentences: Sentences  # of every section
    read: Sentences  # of the findings, the impression and the advice
    distinct: tf.Tensor  # per read sentence: its row in `distinct_text`
    distinct_text: tf.Tensor  # most sentences are repeats, and each is worked on once
    tokens: Tokens  # of `distinct_text`
    cue_text: tf.Tensor  # `distinct_text` as cues are matched on it. Its offsets differ


def as_bytes(texts: Sequence[str]) -> np.ndarray:
    """A lone surrogate passes through as invalid UTF-8, and so becomes that report's problem alone."""
    return np.array([text.encode("utf-8", "surrogatepass") for text in texts], object)


def as_tensor(texts: Sequence[str]) -> tf.Tensor:
    return tf.constant(as_bytes(texts), tf.string)
