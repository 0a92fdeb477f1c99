"""Lengths as reports write them: "8 mm", "3.2 x 2,5 cm", "two centimetres"."""

import numpy as np
import tensorflow as tf

from tfradannot.ops.rows import gather
from tfradannot.ops.strings import index_in, matches, replace
from tfradannot.text.tokens import Tokens

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
LONGEST_MEASURE = 80  # characters
DIMENSIONS = 3
_NUMBER = rf"\d{{1,4}}(?:[.,]\d{{1,2}})?|(?:{'|'.join(NUMBER_WORDS)})\b"
_UNIT = r"(?:[mc]ms?|(?:milli|centi)met(?:er|re)s?)"
_GAP = r"[\s\x{a0}-]*"
_EARLIER_DIMENSION = rf"(?:{_NUMBER}){_GAP}{_UNIT}?(?: \([a-z -]+\))?{_GAP}(?:[x×*/–-]|by|to){_GAP}"
_MEASURE = rf"(?:{_EARLIER_DIMENSION}){{0,{DIMENSIONS - 1}}}(?:{_NUMBER}){_GAP}{_UNIT}\b"


def millimetres(texts: tf.Tensor) -> tf.Tensor:
    """The largest dimension of the measurement that each text begins with, or NaN if it begins with none."""
    rest = replace(tf.strings.lower(texts, encoding="utf-8"), rf"(?s)^({_MEASURE})?.*", r"\1")
    largest = tf.fill(tf.shape(texts), -1.0)
    for _ in range(DIMENSIONS):
        number = replace(replace(rest, rf"(?s)^({_NUMBER})?.*", r"\1"), ",", ".")
        spelled = gather(np.array([*range(len(NUMBER_WORDS)), -1], np.float32), index_in(NUMBER_WORDS, number))
        value = tf.maximum(tf.strings.to_number(tf.where(matches(number, r"\d.*"), number, "-1")), spelled)
        in_centimetres = matches(rest, r"[^m]*(?:cm|centi).*")  # by the next unit
        largest = tf.maximum(largest, value * tf.where(in_centimetres, 10.0, 1.0))
        rest = replace(rest, rf"(?s)^(?:{_NUMBER})?.*?({_NUMBER}|$)", r"\1")
    return tf.where(largest < 0, np.nan, tf.round(10 * largest) / 10)


def measure_starts(tokens: Tokens) -> tf.Tensor:
    """Per token: whether it is a number, and not a later dimension of a measurement or its decimals."""

    def is_word(pattern: str, back: int = 0) -> tf.Tensor:
        return tf.pad(gather(matches(tokens.words, pattern), tokens.word), [[back, 0]])[: tf.size(tokens.word)]

    touches = tokens.start == tf.pad(tokens.end, [[1, 0]])[:-1]
    goes_on = (is_word("x|×|by", 1) | (is_word(",", 1) & touches)) & (tokens.start > 0)
    return is_word(rf"\d.*|{'|'.join(NUMBER_WORDS)}") & ~goes_on
