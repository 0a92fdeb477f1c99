"""The judge stage: whether a report was read, and whether it is normal. One policy serves every labels model."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.models.outputs import Tally
from tfradannot.records import Problem
from tfradannot.text.reports import Reports


class Verdict(NamedTuple):
    problem: tf.Tensor
    normal: tf.Tensor | None = None  # means nothing where there is a problem


def judge(reports: Reports, tally: Tally, has_finding: tf.Tensor, has_abnormality: tf.Tensor) -> Verdict:
    """A report is normal only if it says something about the chest, and nothing in it is present or uncertain."""
    is_foreign = tally.foreign > tally.abnormal + tally.normal
    is_foreign |= (tally.foreign > 0) & (tally.foreign >= tally.normal) & ~has_abnormality

    silent = tf.where(tally.comparison > 0, int(Problem.ONLY_COMPARES), int(Problem.NO_FINDINGS))
    problem = tf.where(has_finding | (tally.normal > 0), int(Problem.NONE), silent)
    problem = tf.where(is_foreign & ~reports.is_other_exam, int(Problem.NOT_A_CHEST_REPORT), problem)
    return Verdict(tf.where(reports.problem == int(Problem.NONE), problem, reports.problem), ~has_abnormality)
