"""The link stage: from what each distinct sentence says to what each report finally says."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, NOWHERE, Labels, Mentions, RoleSpans
from tfradannot.models.spatial.tags import FIRST_ROLE, NEGATED
from tfradannot.ops.rows import (
    any_in_rows,
    ascending,
    gather,
    gather_fields,
    join_rows,
    number_keys,
    repeat_runs,
    true_rows,
)
from tfradannot.ops.strings import concat, look_up
from tfradannot.pipeline.claims import Claims, make_claims
from tfradannot.pipeline.merging import Findings, merge_claims
from tfradannot.pipeline.withdrawing import standing
from tfradannot.text.reports import Reports
from tfradannot.text.spans import Spans, token_spans


class Linked(NamedTuple):
    findings: Findings
    label: tf.Tensor  # per finding, as text
    claims: Claims
    finding: tf.Tensor  # per claim: its finding, or NOWHERE if that was withdrawn


class Relations(NamedTuple):
    """In reading order."""

    report: tf.Tensor
    negated: tf.Tensor
    phrases: Spans
    phrase_relation: tf.Tensor
    phrase_role: tf.Tensor  # 0 for the indicator, and then as in ROLES


def link_findings(mentions: Mentions, reports: Reports, terms: Terms) -> Linked:
    claims = make_claims(mentions, reports, terms)
    findings, finding = merge_claims(claims, reports, terms)
    stands = standing(findings, claims, finding, reports, terms)
    findings = gather_fields(findings, true_rows(stands))
    renumbered = tf.where(stands, tf.cumsum(tf.cast(stands, tf.int32)) - 1, NOWHERE)

    row, qualifier = tf.unstack(tf.where(findings.qualifiers > 0), axis=1)
    tails = join_rows(look_up([f"/{q}" for q in terms.qualifiers], qualifier), row, tf.size(findings.heading))
    label = concat(look_up(terms.headings, findings.heading), tails)
    return Linked(findings, label, claims, gather(renumbered, finding))


def indexed_labels(linked: Linked, threshold: float) -> Labels:
    """Two things with one label are indexed once."""
    labels = gather_fields(
        Labels(linked.findings.report, linked.label), true_rows(linked.findings.indexed >= threshold)
    )
    return gather_fields(labels, number_keys(*labels)[1])


def link_relations(spans: RoleSpans, reports: Reports, linked: Linked | None = None) -> Relations:
    """Each occurrence of a sentence gets that sentence's relations."""
    order = ascending(2 * spans.indicator + tf.cast(spans.kind >= FIRST_ROLE, tf.int32))
    occurrence, span = repeat_runs(spans.sentence, tf.size(reports.distinct_text), reports.distinct)
    sure = true_rows(~gather(reports.read.doubtful, occurrence))
    occurrence, spans = gather(occurrence, sure), gather_fields(spans, gather(order, gather(span, sure)))
    is_indicator = spans.kind < FIRST_ROLE
    indicators = true_rows(is_indicator)
    relation = tf.cumsum(tf.cast(is_indicator, tf.int32)) - 1
    negated = gather(spans.kind, indicators) == NEGATED
    if linked is not None:
        named, owner = _named_in(spans, occurrence, linked, reports), tf.where(spans.kind == FIRST_ROLE, relation, -1)
        affirmed, denied = tf.unstack(any_in_rows(named > 0, owner, tf.size(indicators)), axis=1)
        negated = tf.where(affirmed == denied, negated, denied)
    return Relations(
        gather(reports.read.report, gather(occurrence, indicators)),
        negated,
        token_spans(reports, occurrence, spans.first, spans.last),
        relation,
        tf.maximum(spans.kind - NEGATED, 0),
    )


def _named_in(spans: RoleSpans, occurrence: tf.Tensor, linked: Linked, reports: Reports) -> tf.Tensor:
    """[spans, 2]: how many findings each names that are affirmed, and how many that are denied or withdrawn."""
    claims, lengths = linked.claims, gather(reports.tokens.lengths, reports.distinct)
    # Two occurrences of a sentence share their tokens, but only one of them may have been withdrawn.
    shift = tf.cumsum(lengths, exclusive=True) - gather(reports.tokens.first, reports.distinct)
    place = tf.where(claims.details.last == NOWHERE, NOWHERE, claims.details.last + gather(shift, claims.sentence))
    is_denied = tf.cast((claims.status == ABSENT) | (linked.finding == NOWHERE), tf.int32)
    marks = tf.math.unsorted_segment_sum(tf.stack([1 - is_denied, is_denied], 1), place, tf.reduce_sum(lengths))
    first, last = (each + gather(shift, occurrence) for each in (spans.first, spans.last))
    return gather(tf.cumsum(marks), last) - gather(tf.cumsum(marks, exclusive=True), first)
