"""Whether a text is a chest report that says something. One that is not must never be called normal."""

import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.models.findings.decoding import ABSENT
from tfradannot.models.findings.merging import Findings
from tfradannot.models.findings.terms import KINDS
from tfradannot.ops.rows import any_in_rows, gather
from tfradannot.ops.strings import has_word, matches
from tfradannot.records import Problem
from tfradannot.text.body_parts import named_parts
from tfradannot.text.reports import Reports


def judge_reports(reports: Reports, kinds: tf.Tensor, findings: Findings) -> tuple[tf.Tensor, tf.Tensor]:
    """Per report: whether nothing is present or uncertain, and its problem. `kinds` is of the distinct sentences."""
    size = reports.size
    kind = gather(_checked_kinds(kinds, reports.distinct_text), reports.distinct)
    counts = tf.math.unsorted_segment_sum(tf.one_hot(kind, len(KINDS)), reports.read.report, size)
    abnormal, normal, comparison, _, foreign = tf.unstack(counts, axis=1)
    has_abnormality = any_in_rows(findings.status != ABSENT, findings.report, size)
    says_something = any_in_rows(findings.status >= 0, findings.report, size) | (normal > 0)

    names_chest, names_other_part = named_parts(reports)
    is_foreign = ~names_chest & (names_other_part | (3 * foreign >= tf.maximum(abnormal + normal, 1)))
    is_foreign |= foreign > abnormal + normal
    is_foreign |= (foreign > 0) & (foreign >= normal) & ~has_abnormality

    silent = tf.where(comparison > 0, int(Problem.ONLY_COMPARES), int(Problem.NO_FINDINGS))
    problem = tf.where(says_something, int(Problem.NONE), silent)
    return ~has_abnormality, tf.where(is_foreign, int(Problem.NOT_A_CHEST_REPORT), problem)


def _checked_kinds(kinds: tf.Tensor, texts: tf.Tensor) -> tf.Tensor:
    """The network has seen little but English, and calling a sentence normal takes a word that says so."""
    cues = read_knowledge("cues")
    normal, aside, foreign = map(KINDS.index, ("normal", "aside", "foreign"))
    in_other_script = matches(texts, r".*[^\P{L}\p{Latin}]{3}.*")
    in_other_words = has_word(texts, cues["foreign"]) & (kinds != aside)  # a signature may hold "del" or "der"
    kinds = tf.where((kinds == normal) & ~has_word(texts, cues["reassuring"]), aside, kinds)
    return tf.where(in_other_script | in_other_words, foreign, kinds)
