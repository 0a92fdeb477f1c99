"""How many of a report's sentences are of each kind."""

import tensorflow as tf

from tfradannot.models.findings.terms import KINDS
from tfradannot.models.outputs import Tally
from tfradannot.ops.rows import gather
from tfradannot.ops.strings import matches
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports


def tally_kinds(reports: Reports, kinds: tf.Tensor, cues: dict[str, str]) -> Tally:
    """`kinds` is of the distinct sentences."""
    kind = gather(_checked_kinds(kinds, reports.cue_text, cues), reports.distinct)
    counts = tf.math.unsorted_segment_sum(
        tf.one_hot(tf.where(reports.read.doubtful, -1, kind), len(KINDS)), reports.read.report, reports.size
    )
    return Tally(*(counts[:, KINDS.index(name)] for name in Tally._fields))


def _checked_kinds(kinds: tf.Tensor, texts: tf.Tensor, cues: dict[str, str]) -> tf.Tensor:
    """The network has seen little but English, and calling a sentence normal takes a word that says so."""
    normal, aside, foreign = map(KINDS.index, ("normal", "aside", "foreign"))
    in_other_script = matches(texts, r".*[^\P{L}\p{Latin}]{3}.*")
    in_other_words = has_cue(texts, cues["foreign"]) & (kinds != aside)  # a signature may hold "del" or "der"
    kinds = tf.where((kinds == normal) & ~has_cue(texts, cues["reassuring"]), aside, kinds)
    return tf.where(in_other_script | in_other_words, foreign, kinds)
