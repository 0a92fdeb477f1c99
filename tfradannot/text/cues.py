"""The one place where cues are matched, for training and annotating alike: by RE2, on the text as written."""

from collections.abc import Sequence

import tensorflow as tf

from tfradannot.ops.strings import any_of, matches


def has_cue(texts: tf.Tensor, pattern: str) -> tf.Tensor:
    """Whether a pattern from a knowledge file matches from the start of any word."""
    return matches(texts, rf"(?:.*[^A-Za-z])?{any_of([pattern])}.*")


def cued(texts: Sequence[str], pattern: str) -> list[bool]:
    """The same, for preparing training data."""
    found: list[bool] = has_cue(tf.constant(list(texts), tf.string), pattern).numpy().tolist()
    return found
