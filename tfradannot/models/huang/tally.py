"""What the decoder's verdict is worth. It has only seen chest reports, and takes what it cannot read for normal."""

import tensorflow as tf

from tfradannot.models.outputs import Tally
from tfradannot.ops.rows import any_in_rows, expand, gather
from tfradannot.ops.strings import matches
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports

TERSE = 3  # words. A rare finding alone, such as "Large pneumomediastinum", can be all unknown words


def tally_words(reports: Reports, is_known: tf.Tensor, is_normal: tf.Tensor, cues: dict[str, str]) -> Tally:
    """`is_known` is of `reports.tokens.words`; `is_normal` is the decoder's verdict."""
    size, tokens = reports.size, reports.tokens

    def any_sentence(holds: tf.Tensor) -> tf.Tensor:
        return any_in_rows(gather(holds, reports.distinct), reports.read.report, size)

    def count(words: tf.Tensor) -> tf.Tensor:
        marks = gather(tf.cast(words, tf.int32), tokens.word)
        in_sentence = tf.math.unsorted_segment_sum(marks, expand(tokens.lengths)[0], tf.size(tokens.lengths))
        return tf.math.unsorted_segment_sum(gather(in_sentence, reports.distinct), reports.read.report, size)

    is_word = matches(tokens.words, r"\pL.*")
    words = count(is_word)
    mostly_unknown = 2 * count(is_word & ~is_known) > words
    text = reports.cue_text
    denies = has_cue(text, cues["negation_before"]) & ~has_cue(text, cues["false_negation"])
    counted = Tally(
        abnormal=~is_normal,
        normal=is_normal & any_sentence(denies | has_cue(text, cues["normal"])),
        comparison=any_sentence(has_cue(text, cues["compares"])),
        foreign=mostly_unknown & (is_normal | (words > TERSE)),
    )
    return Tally(*(tf.cast(each, tf.float32) for each in counted))
