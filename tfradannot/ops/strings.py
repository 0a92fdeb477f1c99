"""Cutting strings without losing count: mark the places with a regular expression, split, and sum the lengths."""

from collections.abc import Iterable

import tensorflow as tf

from tfradannot.ops.rows import gather

MARK = b"\xff"  # no UTF-8 text holds this byte
SPACE = r"\s\x00-\x1f\x{85}\x{a0}\x{2000}-\x{200b}\x{2028}\x{2029}\x{202f}\x{3000}\x{feff}"  # for use inside [ ]


def any_of(patterns: Iterable[str]) -> str:
    """One pattern for a list from a knowledge file, in which a space stands for any white space."""
    alternatives = "|".join(patterns).replace(" ", r"(?:[\s\x{a0}]+)")
    return f"(?i:{alternatives})"


def replace(texts: tf.Tensor, pattern: str, rewrite: str | bytes) -> tf.Tensor:
    return tf.raw_ops.StaticRegexReplace(input=texts, pattern=pattern, rewrite=rewrite)


def matches(texts: tf.Tensor, pattern: str) -> tf.Tensor:
    """Whether the whole of each text matches. A dot matches line breaks too."""
    return tf.raw_ops.StaticRegexFullMatch(input=texts, pattern=f"(?s){pattern}")


def characters(texts: tf.Tensor) -> tf.Tensor:
    return tf.raw_ops.StringLength(input=texts, unit="UTF8_CHAR")


def cut_at_marks(marked: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The pieces between marks, empty ones left out, and the row of each."""
    split = tf.raw_ops.StringSplit(input=marked, delimiter=MARK, skip_empty=True)
    return split.values, tf.cast(split.indices[:, 0], tf.int32)


def starts_in_rows(lengths: tf.Tensor, rows: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    """Where each piece starts in its own row."""
    starts = tf.cumsum(lengths, exclusive=True)
    return starts - gather(tf.math.unsorted_segment_min(starts, rows, count), rows)


def concat(*parts: tf.Tensor | str) -> tf.Tensor:
    return tf.raw_ops.StringJoin(inputs=list(parts))


def look_up(strings: Iterable[str], indices: tf.Tensor) -> tf.Tensor:
    return gather(tf.constant(list(strings)), indices)


def index_in(known: Iterable[str], texts: tf.Tensor) -> tf.Tensor:
    """Each text's place among distinct `known` strings, or their number. Unlike a table, this needs no tracking."""
    keys = tf.constant(list(known))
    return tf.minimum(tf.unique(tf.concat([keys, texts], 0)).idx[keys.shape[0] :], keys.shape[0])


def translate(texts: tf.Tensor, table: dict[str, str]) -> tf.Tensor:
    index = index_in(table, texts)
    return tf.where(index < len(table), look_up([*table.values(), ""], index), texts)
