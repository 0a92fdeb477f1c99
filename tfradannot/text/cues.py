"""The one place where cues are matched, for training and annotating alike: by RE2."""

from collections.abc import Sequence

import tensorflow as tf

from tfradannot.ops.strings import any_of, matches, replace
from tfradannot.text.markup import LINE_BREAK, TAB


def unescaped(texts: tf.Tensor) -> tf.Tensor:
    r"""Escaped white space as a space: the "n" of "\n" hides the start of a word, and "\r" looks like a side."""
    return replace(texts, f"{LINE_BREAK}|{TAB}", " ")


def has_cue(texts: tf.Tensor, pattern: str) -> tf.Tensor:
    """Whether a pattern from a knowledge file matches from the start of any word."""
    return matches(texts, rf"(?:.*[^A-Za-z])?{any_of([pattern])}.*")


def cued(texts: Sequence[str], pattern: str) -> list[bool]:
    """The same, for preparing training data."""
    found: list[bool] = has_cue(tf.constant(list(texts), tf.string), pattern).numpy().tolist()
    return found
