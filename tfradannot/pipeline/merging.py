"""From each sentence's mentions to each report's findings: one finding stated twice becomes one entry."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS, OTHER_ABNORMALITY, QUALIFIER_GROUPS
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, Mentions
from tfradannot.ops.rows import ascending, count_rows, expand, gather, join_rows, number_keys, repeat_runs
from tfradannot.records import STATUSES
from tfradannot.text.reports import Reports
from tfradannot.text.sentences import Section

# Reports use these for the same place, one in the findings and the other in the impression.
SAME_PLACE = {"lower lobe": "base", "apex": "upper lobe", "aorta, thoracic": "aorta"}
PLACE_GROUPS = ("organ", "region", "side")


class Findings(NamedTuple):
    """In order of report, and then of first mention."""

    report: tf.Tensor
    heading: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor
    confidence: tf.Tensor
    indexed: tf.Tensor  # the chance that coders index it
    evidence_finding: tf.Tensor  # per piece of evidence: its finding
    evidence_sentence: tf.Tensor  # ... and its row among the read sentences


def merge_mentions(mentions: Mentions, reports: Reports, terms: Terms) -> Findings:
    sentence, mention = repeat_runs(mentions.sentence, tf.size(reports.distinct_text), reports.distinct)
    in_impression = gather(reports.read.section, sentence) == int(Section.IMPRESSION)
    indexed = gather(mentions.indexed, mention)
    indexed = tf.where(in_impression, indexed[:, 1], indexed[:, 0])

    # Equal mentions go first, so that comparing the rest in pairs stays cheap however often a report repeats itself.
    report = gather(reports.read.report, sentence)
    wording = _distinct_mentions(mentions)
    claim, first = number_keys(tf.cast(report, tf.int64) * tf.size(wording, tf.int64) + gather(wording, mention))
    claims = Mentions(*(gather(field, gather(mention, first)) for field in mentions))
    claim_report = gather(report, first)
    host, qualifiers = _hosts(claims, claim_report, terms)

    finding, first = number_keys(gather(host, claim))
    count = tf.size(first)
    leader = gather(host, gather(claim, first))
    status = tf.math.unsorted_segment_min(gather(mentions.status, mention), finding, count)
    confidence = tf.math.unsorted_segment_max(gather(mentions.confidence, mention), finding, count)
    never_indexed = tf.math.unsorted_segment_prod(1 - indexed, finding, count)
    heading = gather(claims.heading, leader)
    can_be_indexed = (status != ABSENT) & (heading != terms.heading_ids[OTHER_ABNORMALITY])
    _, evidence = number_keys(
        tf.cast(finding, tf.int64) * tf.size(reports.distinct, tf.int64) + tf.cast(sentence, tf.int64)
    )
    return Findings(
        gather(claim_report, leader),
        heading,
        status,
        gather(qualifiers, leader),
        confidence,
        tf.where(can_be_indexed, 1 - never_indexed, 0.0),
        gather(finding, evidence),
        gather(sentence, evidence),
    )


def _distinct_mentions(mentions: Mentions) -> tf.Tensor:
    row, qualifier = tf.unstack(tf.where(mentions.qualifiers), axis=1)
    listed = join_rows(tf.as_string(qualifier), row, tf.size(mentions.status), "/")
    head = tf.as_string(mentions.heading * len(STATUSES) + mentions.status)
    return tf.unique(tf.strings.join([head, listed], "/"), tf.int64).idx


def _hosts(claims: Mentions, report: tf.Tensor, terms: Terms) -> tuple[tf.Tensor, tf.Tensor]:
    """Each claim's host, the most exact claim about the same thing, and the qualifiers of each host after merging."""
    count = tf.size(report)
    # A denial is only ever merged with its equal.
    topic, _ = number_keys(
        tf.where(claims.status == ABSENT, -1 - tf.range(count), report * len(terms.headings) + claims.heading)
    )
    sizes = count_rows(topic, count)
    guest, offset = expand(gather(sizes, topic))
    other = gather(ascending(topic), gather(gather(tf.cumsum(sizes, exclusive=True), topic), guest) + offset)

    places, groups = _place_matrix(terms), _group_matrix(terms)
    place = tf.minimum(tf.matmul(claims.qualifiers, places), 1)
    within = tf.reduce_all(gather(place, guest) <= gather(place, other), 1)
    exactness = tf.cast(tf.reduce_sum(place, 1) * 64 + tf.reduce_sum(claims.qualifiers, 1), tf.int64)
    rank = exactness * tf.cast(count, tf.int64) + tf.cast(count - 1 - tf.range(count), tf.int64)
    best = tf.math.unsorted_segment_max(tf.where(within, gather(rank, other), -1), guest, count)
    host = count - 1 - tf.cast(best % tf.cast(count, tf.int64), tf.int32)

    # Where the host says nothing in a group of qualifiers, such as severity, its first guest that does fills it in.
    says = tf.matmul(claims.qualifiers, groups) > 0
    priority = tf.where(host == tf.range(count), -1, tf.range(count))[:, None]
    speaker = tf.math.unsorted_segment_min(tf.where(says, priority, count), host, count)
    speaks = tf.matmul(tf.cast(gather(speaker, host) == priority, tf.float32), groups, transpose_b=True)
    return host, tf.math.unsorted_segment_max(claims.qualifiers * speaks, host, count)


def _place_matrix(terms: Terms) -> np.ndarray:
    names = [name for group in PLACE_GROUPS for name in QUALIFIER_GROUPS[group] if name not in {"lung", *SAME_PLACE}]
    names += NAMING_QUALIFIERS
    return np.array([[SAME_PLACE.get(q, q) == name for name in names] for q in terms.qualifiers], np.float32)


def _group_matrix(terms: Terms) -> np.ndarray:
    masks = [terms.qualifier_mask(group) for group in QUALIFIER_GROUPS.values()]
    return np.stack([*masks, ~np.any(masks, 0)], 1).astype(np.float32)  # a user's own qualifiers are one more group
