"""From the detail heads' logits to a mention's details."""

import numpy as np
import tensorflow as tf

from tfradannot.models.findings.details import DetailLogits
from tfradannot.models.findings.network import MASKED
from tfradannot.models.findings.terms import FLAGS, POINTERS
from tfradannot.models.outputs import NOWHERE, Details
from tfradannot.ops.rows import gather, true_rows
from tfradannot.records import CHANGES
from tfradannot.text.measures import LONGEST_MEASURE, millimetres
from tfradannot.text.tokens import Tokens

LONGEST_NAME = 5  # words on each side of the one that raised the mention
LEAST_GROWTH = 2  # millimetres; a smaller difference is left to the words
CHOICES = 4 + len(POINTERS)


def choose(logits: DetailLogits, word: tf.Tensor, is_measure: tf.Tensor) -> tf.Tensor:
    """[findings, CHOICES]: name, change, misplaced, replaces, and a position or NOWHERE for each of POINTERS.

    `is_measure` [findings, words] is true where a measurement can begin.
    """
    flags = dict(zip(FLAGS, tf.unstack(logits.flags > 0, axis=1), strict=True))
    scores = dict(zip(POINTERS, tf.unstack(logits.pointers, len(POINTERS), axis=1), strict=True))
    positions = tf.range(tf.shape(logits.pointers)[2])

    def best(pointer: str, low: tf.Tensor, high: tf.Tensor | None = None) -> tf.Tensor:
        allowed = (positions >= low[:, None]) & (True if high is None else positions <= high[:, None])
        return tf.argmax(tf.where(allowed, scores[pointer], 2 * MASKED), 1, tf.int32)

    def stated(flag: str, position: tf.Tensor) -> tf.Tensor:
        return tf.where(flags[flag], position, NOWHERE)

    def measure(pointer: str) -> tf.Tensor:
        return tf.argmax(tf.where(is_measure, scores[pointer], MASKED / 2), 1, tf.int32)

    size, earlier, carina = map(measure, ("size", "earlier_size", "carina"))
    tip = tf.argmax(scores["tip_first"], 1, tf.int32)
    columns = [
        *(tf.argmax(each, 1, tf.int32) for each in (logits.name, logits.change)),
        *(tf.cast(flags[flag], tf.int32) for flag in ("misplaced", "replaces")),
        best("first", word - LONGEST_NAME, word),
        best("last", word, word + LONGEST_NAME),
        stated("size", size),
        stated("earlier_size", tf.where(earlier == size, NOWHERE, earlier)),
        stated("tip", tip),
        stated("tip", best("tip_last", tip)),
        stated("carina", carina),
    ]
    return tf.stack(columns, 1)


def no_choices(count: tf.Tensor) -> tf.Tensor:
    return tf.tile([[0] * 4 + [NOWHERE] * len(POINTERS)], [count, 1])


def as_details(choices: tf.Tensor, sentence: tf.Tensor, texts: tf.Tensor, tokens: Tokens) -> Details:
    name, change, misplaced, replaces = tf.unstack(choices[:, :4], axis=1)
    positions = choices[:, 4:]
    flat = tf.where(positions == NOWHERE, NOWHERE, positions + gather(tokens.first, sentence)[:, None])
    first, last, size, earlier, tip_first, tip_last, carina = tf.unstack(flat, axis=1)

    numbers = tf.concat([size, earlier, carina], 0)
    rows = true_rows(numbers != NOWHERE)
    start = gather(tokens.start, gather(numbers, rows))
    text = gather(texts, gather(tf.tile(sentence, [3]), rows))
    written = tf.raw_ops.Substr(input=text, pos=start, len=tf.fill(tf.shape(start), LONGEST_MEASURE), unit="UTF8_CHAR")
    lengths = tf.tensor_scatter_nd_update(tf.fill(tf.shape(numbers), np.nan), rows[:, None], millimetres(written))
    size_mm, earlier_mm, carina_mm = tf.split(lengths, 3)
    # The network finds the two sizes, but it cannot do arithmetic.
    growth = size_mm - earlier_mm
    for measured, holds in (
        ("worse", growth >= LEAST_GROWTH),
        ("better", growth <= -LEAST_GROWTH),
        ("unchanged", growth == 0),
    ):
        change = tf.where(holds, 1 + CHANGES.index(measured), change)  # type: ignore[arg-type]
    return Details(name, change, misplaced > 0, replaces > 0, first, last, tip_first, tip_last, size_mm, carina_mm)
