"""From claims to findings: one thing stated twice becomes one entry, and two things stay two."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS, OTHER_ABNORMALITY, QUALIFIER_GROUPS
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, NOWHERE
from tfradannot.ops.rows import any_in_rows, ascending, count_rows, gather, number_keys, repeat_runs, true_rows
from tfradannot.pipeline.claims import Claims
from tfradannot.text.reports import Reports
from tfradannot.text.spans import token_spans

PLACE_GROUPS = ("organ", "region", "side")
MOST_COMPARED = 256  # different claims on one topic in a report; further ones are merged with nothing but their equals


class Findings(NamedTuple):
    """In order of report, and then of first mention."""

    report: tf.Tensor
    topic: tf.Tensor
    heading: tf.Tensor
    name: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor
    confidence: tf.Tensor
    indexed: tf.Tensor
    change: tf.Tensor
    misplaced: tf.Tensor
    size_mm: tf.Tensor
    carina_mm: tf.Tensor
    tip_claim: tf.Tensor  # the claim that says where its tip is, or NOWHERE


def merge_claims(claims: Claims, reports: Reports, terms: Terms) -> tuple[Findings, tf.Tensor]:
    """The findings, and each claim's finding."""
    # Equal claims go first, so that comparing the rest in pairs stays cheap however often a report repeats itself.
    identity = _identities(claims, reports)
    equal, first = number_keys(claims.topic, claims.status, identity, *_packed(claims.qualifiers))
    topic, status, qualifiers = (gather(each, first) for each in (claims.topic, claims.status, claims.qualifiers))
    host, qualifiers = _hosts(topic, status, qualifiers, gather(identity, first), terms)
    finding, first = number_keys(gather(host, equal))
    count, details = tf.size(first), claims.details

    # The first claim that states a detail gives it, but a correction comes before all.
    order, total = tf.range(tf.size(finding)), tf.size(finding)
    corrects = gather(reports.read.corrects, claims.sentence)

    def speaker(states: tf.Tensor) -> tf.Tensor:
        priority = tf.where(states, tf.where(corrects, -1 - order, order), total)
        best = tf.math.unsorted_segment_min(priority, finding, count)
        return tf.where(best == total, NOWHERE, tf.where(best < 0, -1 - best, best))

    def stated(values: tf.Tensor, states: tf.Tensor, nothing: float) -> tf.Tensor:
        return gather(tf.concat([[nothing], values], 0), speaker(states) - NOWHERE)

    counted = corrects | ~gather(any_in_rows(corrects, finding, count), finding)
    status = tf.math.unsorted_segment_min(tf.where(counted, claims.status, ABSENT), finding, count)
    confidence = tf.where(claims.status == gather(status, finding), claims.confidence, 0.0)
    heading = gather(claims.heading, first)
    can_be_indexed = (status != ABSENT) & (heading != terms.heading_ids[OTHER_ABNORMALITY])
    findings = Findings(
        gather(claims.report, first),
        gather(claims.topic, first),
        heading,
        gather(details.name, first),
        status,
        gather(qualifiers, gather(host, gather(equal, first))),
        tf.math.unsorted_segment_max(confidence, finding, count),
        tf.where(can_be_indexed, 1 - tf.math.unsorted_segment_prod(1 - claims.indexed, finding, count), 0.0),
        stated(details.change, details.change > 0, 0),
        any_in_rows(details.misplaced, finding, count) & (status != ABSENT),
        stated(details.size_mm, ~tf.math.is_nan(details.size_mm), np.nan),
        stated(details.carina_mm, ~tf.math.is_nan(details.carina_mm), np.nan),
        speaker(details.tip_first != NOWHERE),
    )
    return findings, finding


def _packed(qualifiers: tf.Tensor) -> list[tf.Tensor]:
    """One number for each distinct set of qualifiers. A float holds 24 of them exactly."""
    places = np.arange(qualifiers.shape[1])
    powers = (places[:, None] // 24 == np.arange(places[-1] // 24 + 1)) * 2.0 ** (places[:, None] % 24)
    return tf.unstack(tf.matmul(qualifiers, powers.astype(np.float32)), axis=1)


def _identities(claims: Claims, reports: Reports) -> tf.Tensor:
    """A number for each size and each tip, where one section gives a topic several; otherwise 0.

    An impression may round a size or reword a tip, but two sizes in one section are two things.
    """
    details, count = claims.details, tf.size(claims.topic)
    tipped = true_rows(details.tip_first != NOWHERE)
    tips = token_spans(
        reports, *(gather(each, tipped) for each in (claims.sentence, details.tip_first, details.tip_last))
    )
    tip = tf.math.unsorted_segment_sum(tf.unique(tf.strings.lower(tips.text)).idx + 1, tipped, count)
    size = tf.cast(10 * tf.where(tf.math.is_nan(details.size_mm), 0.0, details.size_mm), tf.int32)
    identity = tf.where(claims.status == ABSENT, 0, tf.where(size > 0, 2 * size + 1, 2 * tip))

    group, _ = number_keys(claims.topic, gather(reports.read.section, claims.sentence))
    highest = gather(tf.math.unsorted_segment_max(identity, group, count), group)
    differ = any_in_rows((identity > 0) & (identity < highest), claims.topic, count)
    return tf.where(gather(differ, claims.topic), identity, 0)


def _hosts(
    topic: tf.Tensor, status: tf.Tensor, qualifiers: tf.Tensor, identity: tf.Tensor, terms: Terms
) -> tuple[tf.Tensor, tf.Tensor]:
    """Each claim's host, the most exact claim about the same thing, and the qualifiers of each host after merging."""
    count = tf.size(topic)
    index = tf.range(count)
    # A denial is only ever merged with its equal.
    is_crowded = gather(count_rows(topic, tf.reduce_max(tf.concat([topic, [0]], 0)) + 1), topic) > MOST_COMPARED
    topic, _ = number_keys(tf.where((status == ABSENT) | is_crowded, -1 - index, topic))
    by_topic = ascending(topic)
    guest, other = repeat_runs(gather(topic, by_topic), count, topic)
    other = gather(by_topic, other)

    places, groups = _place_matrix(terms), _group_matrix(terms)
    place = tf.minimum(tf.matmul(qualifiers, places), 1)
    within = tf.reduce_all(gather(place, guest) <= gather(place, other), 1)
    within &= (gather(identity, guest) == 0) | (gather(identity, guest) == gather(identity, other))
    exactness = tf.reduce_sum(place, 1) * 128 + tf.cast(identity > 0, tf.float32) * 64 + tf.reduce_sum(qualifiers, 1)
    rank = tf.cast(exactness, tf.int64) * tf.cast(count, tf.int64) + tf.cast(count - 1 - index, tf.int64)
    best = tf.math.unsorted_segment_max(tf.where(within, gather(rank, other), -1), guest, count)
    host = count - 1 - tf.cast(best % tf.cast(count, tf.int64), tf.int32)

    # Where the host says nothing in a group of qualifiers, such as severity, its first guest that does fills it in.
    says = tf.matmul(qualifiers, groups) > 0
    priority = tf.where(host == index, -1, index)[:, None]
    speaker = tf.math.unsorted_segment_min(tf.where(says, priority, count), host, count)
    speaks = tf.matmul(tf.cast(gather(speaker, host) == priority, tf.float32), groups, transpose_b=True)
    return host, tf.math.unsorted_segment_max(qualifiers * speaks, host, count)


def _place_matrix(terms: Terms) -> np.ndarray:
    same = read_knowledge("linking")["same_place"]
    names = [name for group in PLACE_GROUPS for name in QUALIFIER_GROUPS[group] if name not in {"lung", *same}]
    names += NAMING_QUALIFIERS
    return np.array([[same.get(q, q) == name for name in names] for q in terms.qualifiers], np.float32)


def _group_matrix(terms: Terms) -> np.ndarray:
    masks = [terms.qualifier_mask(group) for group in QUALIFIER_GROUPS.values()]
    return np.stack([*masks, ~np.any(masks, 0)], 1).astype(np.float32)  # a user's own qualifiers are one more group
