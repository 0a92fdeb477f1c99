"""Which findings stand at the end of a report. In any doubt a finding stands: losing one is the worse mistake."""

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, UNCERTAIN
from tfradannot.ops.rows import any_in_rows, gather, true_rows
from tfradannot.pipeline.claims import Claims
from tfradannot.pipeline.merging import Findings
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports, Section

# [a denial's side, a finding's side], in the order none, left, right, bilateral.
COVERS = np.array([[1, 1, 1, 1], [0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 1, 1]], bool)


def standing(findings: Findings, claims: Claims, finding: tf.Tensor, reports: Reports, terms: Terms) -> tf.Tensor:
    """Per finding. `finding` is each claim's."""
    read, count, topics = reports.read, tf.size(findings.status), tf.size(finding)
    corrects = gather(read.corrects, claims.sentence)
    in_impression = gather(read.section, claims.sentence) == int(Section.IMPRESSION)
    affirmed, side = findings.status != ABSENT, terms.sides(findings.qualifiers)
    last_said = tf.math.unsorted_segment_max(claims.sentence, finding, count)

    def said_later(chosen: tf.Tensor) -> tf.Tensor:
        """[findings, sides]: whether a chosen claim on its topic, and on that side, comes after all its own."""
        cell = claims.topic * len(COVERS) + gather(side, finding)
        latest = tf.math.unsorted_segment_max(tf.where(chosen, claims.sentence, -1), cell, topics * len(COVERS))
        return gather(tf.reshape(latest, [-1, len(COVERS)]), findings.topic) > last_said[:, None]

    def alone(among: tf.Tensor) -> tf.Tensor:
        """[findings, n]: whether it is marked, and no other affirmed finding on its topic is."""
        marked = among & affirmed[:, None]
        counts = tf.math.unsorted_segment_sum(tf.cast(marked, tf.int32), findings.topic, topics)
        return marked & (gather(counts, findings.topic) == 1)

    # A correction's denial withdraws the one finding that it can mean. An impression's withdraws only a doubt.
    denials = true_rows((claims.status == ABSENT) & in_impression)
    denial_texts = gather(reports.cue_text, gather(reports.distinct, gather(claims.sentence, denials)))
    is_whole = ~has_cue(denial_texts, read_knowledge("linking")["partial_denial"])
    denies = any_in_rows(is_whole, denials, topics)
    covered = gather(COVERS.T, side)
    is_doubt = (findings.status == UNCERTAIN) & ~any_in_rows(in_impression, finding, count)
    denied = said_later(denies & corrects) | (said_later(denies) & is_doubt[:, None])
    withdrawn = tf.reduce_any(alone(covered & denied), 1)

    is_replaced = tf.reduce_any(said_later((claims.status != ABSENT) & claims.details.replaces), 1, keepdims=True)
    withdrawn |= alone(is_replaced)[:, 0]
    withdrawn |= ~affirmed & tf.reduce_any(said_later((claims.status != ABSENT) & corrects) & gather(COVERS, side), 1)

    # What is probably history counts only where the report would otherwise be normal.
    doubtful = any_in_rows(gather(read.doubtful, claims.sentence), finding, count)
    is_abnormal = any_in_rows(affirmed & ~withdrawn & ~doubtful, findings.report, reports.size)
    return ~withdrawn & (~doubtful | (affirmed & ~gather(is_abnormal, findings.report)))
