"""Stretches of reports, as tensors."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.ops.rows import gather
from tfradannot.text.reports import Reports


class Spans(NamedTuple):
    start: tf.Tensor  # in code points from the start of the report
    end: tf.Tensor
    text: tf.Tensor


def token_spans(reports: Reports, sentence: tf.Tensor, first: tf.Tensor, last: tf.Tensor) -> Spans:
    """From one token to another, inclusive, in one of the read sentences."""
    start, end = gather(reports.tokens.start, first), gather(reports.tokens.end, last)
    text = tf.raw_ops.Substr(input=gather(reports.read.text, sentence), pos=start, len=end - start, unit="UTF8_CHAR")
    offset = gather(reports.read.start, sentence)
    return Spans(offset + start, offset + end, text)
