"""Mentions in their reports: each occurrence of a sentence gets its mentions, and they get what the context implies."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, UNCERTAIN, Details, Mentions
from tfradannot.ops.rows import gather, gather_fields, number_keys, repeat_runs
from tfradannot.text.reports import Reports, Section

DOUBTED = 0.3  # the most confidence in a finding from a sentence that is probably history


class Claims(NamedTuple):
    """In reading order."""

    sentence: tf.Tensor  # its row among the read sentences
    report: tf.Tensor
    topic: tf.Tensor  # shared by a report's claims about one kind of thing, wherever it is
    heading: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor
    confidence: tf.Tensor
    indexed: tf.Tensor  # the chance that coders index it
    details: Details


def make_claims(mentions: Mentions, reports: Reports, terms: Terms) -> Claims:
    sentence, mention = repeat_runs(mentions.sentence, tf.size(reports.distinct_text), reports.distinct)
    own, read = gather_fields(mentions, mention), reports.read
    report, doubtful = gather(read.report, sentence), gather(read.doubtful, sentence)
    in_impression = gather(read.section, sentence) == int(Section.IMPRESSION)
    indexed = tf.where(in_impression, own.indexed[:, 1], own.indexed[:, 0])

    naming = np.stack([terms.qualifier_mask([each]) for each in NAMING_QUALIFIERS], 1).astype(np.float32)
    named = tf.matmul(own.qualifiers, naming @ 2 ** np.arange(len(NAMING_QUALIFIERS), dtype=np.float32)[:, None])
    is_lung = own.heading == terms.heading_ids["Lung"]  # the one heading under which they name opposite things
    topic, _ = number_keys(report, own.heading, own.details.name, tf.where(is_lung, named[:, 0], 0.0), doubtful)
    claims = Claims(
        sentence,
        report,
        topic,
        own.heading,
        tf.where(doubtful, tf.maximum(own.status, UNCERTAIN), own.status),
        own.qualifiers,
        own.confidence * tf.where(doubtful, DOUBTED, 1.0),
        tf.where(doubtful, 0.0, indexed),
        own.details,
    )
    is_sided = gather(~np.isin(terms.headings, read_knowledge("linking")["unsided"]), claims.heading)
    claims = _with_side(claims, tf.where(is_sided, gather(read.side, sentence), 0), terms)
    return _with_side(claims, _drain_side(claims, reports.size, terms), terms)


def _with_side(claims: Claims, side: tf.Tensor, terms: Terms) -> Claims:
    """Gives a side to the claims that have none."""
    as_qualifiers = np.stack([terms.qualifier_mask(each) for each in ([], *([side] for side in SIDES))])
    given = tf.where(terms.sides(claims.qualifiers) == 0, side, 0)
    return claims._replace(qualifiers=claims.qualifiers + gather(as_qualifiers.astype(np.float32), given))


def _drain_side(claims: Claims, size: tf.Tensor, terms: Terms) -> tf.Tensor:
    """The side of a report's only chest tube, for a pneumothorax that no sentence puts on a side."""
    if "Chest Tube" not in terms.names:
        return tf.zeros_like(claims.status)
    side = terms.sides(claims.qualifiers)
    is_drained = gather(np.isin(terms.headings, read_knowledge("linking")["drained"]), claims.heading)
    is_tube = claims.details.name == 1 + terms.names.index("Chest Tube")

    def sides_of(chosen: tf.Tensor) -> tf.Tensor:
        """Per report: left counts 1, right 2, and so both 3, as bilateral does."""
        bits = (
            tf.math.unsorted_segment_max(tf.where(chosen, bit, 0), claims.report, size) for bit in (side % 2, side // 2)
        )
        return gather(next(bits) + 2 * next(bits), claims.report)

    tube = sides_of(is_tube)
    return tf.where(is_drained & (claims.status != ABSENT) & (sides_of(is_drained) == 0) & (tube < 3), tube, 0)
