"""Text that the model must not answer for. It has only seen chest reports, and takes what it cannot read for normal."""

import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.ops.rows import any_in_rows, expand, gather
from tfradannot.ops.strings import has_word, matches
from tfradannot.records import Problem
from tfradannot.text.body_parts import named_parts
from tfradannot.text.reports import Reports

COMPARES = "(un)?change|stable|similar|same"
TERSE = 3  # words. A rare finding alone, such as "Large pneumomediastinum", can be all unknown words


def find_problems(reports: Reports, is_known: tf.Tensor, is_normal: tf.Tensor) -> tf.Tensor:
    """A `Problem` per report. `is_known` is of `reports.tokens.words`; `is_normal` is the decoder's verdict."""
    cues, size, tokens = read_knowledge("cues"), reports.size, reports.tokens

    def any_sentence(holds: tf.Tensor) -> tf.Tensor:
        return any_in_rows(gather(holds, reports.distinct), reports.read.report, size)

    def count(words: tf.Tensor) -> tf.Tensor:
        marks = gather(tf.cast(words, tf.int32), tokens.word)
        in_sentence = tf.math.unsorted_segment_sum(marks, expand(tokens.lengths)[0], tf.size(tokens.lengths))
        return tf.math.unsorted_segment_sum(gather(in_sentence, reports.distinct), reports.read.report, size)

    is_word = matches(tokens.words, r"\pL.*")
    words = count(is_word)
    mostly_unknown = 2 * count(is_word & ~is_known) > words
    names_chest, names_other_part = named_parts(reports)
    is_foreign = (is_normal & mostly_unknown) | (~names_chest & (names_other_part | (mostly_unknown & (words > TERSE))))

    text = reports.distinct_text
    denies = has_word(text, cues["negation_before"]) & ~has_word(text, cues["false_negation"])
    is_silent = is_normal & ~any_sentence(denies | has_word(text, cues["normal"]))
    silence = tf.where(any_sentence(has_word(text, COMPARES)), int(Problem.ONLY_COMPARES), int(Problem.NO_FINDINGS))
    return tf.where(is_foreign, int(Problem.NOT_A_CHEST_REPORT), tf.where(is_silent, silence, int(Problem.NONE)))
