"""The link stage: from what each distinct sentence says to what each report says."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import Labels, RoleSpans
from tfradannot.models.spatial.tags import FIRST_ROLE, NEGATED
from tfradannot.ops.rows import ascending, gather, join_rows, repeat_runs, true_rows
from tfradannot.ops.strings import concat, look_up
from tfradannot.pipeline.merging import Findings
from tfradannot.text.reports import Reports
from tfradannot.text.spans import Spans, token_spans


class Relations(NamedTuple):
    """In reading order."""

    report: tf.Tensor
    negated: tf.Tensor
    phrases: Spans
    phrase_relation: tf.Tensor
    phrase_role: tf.Tensor  # 0 for the indicator, and then as in ROLES


def place_relations(spans: RoleSpans, reports: Reports) -> Relations:
    """Each occurrence of a sentence gets that sentence's relations."""
    order = ascending(2 * spans.indicator + tf.cast(spans.kind >= FIRST_ROLE, tf.int32))
    occurrence, span = repeat_runs(spans.sentence, tf.size(reports.distinct_text), reports.distinct)
    first, last, kind = (gather(column, gather(order, span)) for column in (spans.first, spans.last, spans.kind))
    is_indicator = kind < FIRST_ROLE
    indicators = true_rows(is_indicator)
    return Relations(
        gather(reports.read.report, gather(occurrence, indicators)),
        gather(kind, indicators) == NEGATED,
        token_spans(reports, occurrence, first, last),
        tf.cumsum(tf.cast(is_indicator, tf.int32)) - 1,
        tf.maximum(kind - NEGATED, 0),
    )


def label_texts(findings: Findings, terms: Terms) -> tf.Tensor:
    row, qualifier = tf.unstack(tf.where(findings.qualifiers > 0), axis=1)
    tails = join_rows(look_up([f"/{q}" for q in terms.qualifiers], qualifier), row, tf.size(findings.heading))
    return concat(look_up(terms.headings, findings.heading), tails)


def indexed_labels(findings: Findings, terms: Terms, threshold: float) -> Labels:
    rows = true_rows(findings.indexed >= threshold)
    return Labels(gather(findings.report, rows), gather(label_texts(findings, terms), rows))
