"""CheXpert's observations from findings, by the table in knowledge/observations.yaml."""

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import OBSERVATIONS
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, PRESENT
from tfradannot.ops.rows import any_in_rows
from tfradannot.pipeline.merging import Findings

UNMENTIONED = ABSENT + 1


def counts_towards(findings: Findings, terms: Terms) -> tf.Tensor:
    """[findings, observations], true or false."""
    table = read_knowledge("observations")["observations"]
    rules = [(name, rule) for name in OBSERVATIONS for rule in table[name]]
    applies = terms.rules_met([rule for _, rule in rules], findings.heading, findings.qualifiers)
    gives = np.array([[name == each for each in OBSERVATIONS] for name, _ in rules], np.float32)
    return tf.matmul(tf.cast(applies, tf.float32), gives) > 0


def observation_statuses(findings: Findings, counted: tf.Tensor, is_device: tf.Tensor, size: tf.Tensor) -> tf.Tensor:
    """[reports, observations]. The strongest status wins."""
    status = tf.math.unsorted_segment_min(
        tf.where(counted, findings.status[:, None], UNMENTIONED), findings.report, size
    )
    has_finding = any_in_rows((findings.status != ABSENT) & ~is_device, findings.report, size)
    no_finding = (np.array(OBSERVATIONS) == "No Finding") & ~has_finding[:, None]
    return tf.where(no_finding, PRESENT, tf.minimum(status, UNMENTIONED))
