"""Tagged spans of distinct sentences as each report's relations, in JSON, in the graph."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.models.spatial.tags import FIRST_ROLE, NEGATED
from tfradannot.ops.json import concat, json_array, json_span
from tfradannot.ops.rows import ascending, count_rows, expand, gather, join_rows, true_rows
from tfradannot.records import ROLES
from tfradannot.text.reports import Reports

FIELDS = 1 + len(ROLES)  # the indicator, then the roles


class Spans(NamedTuple):
    sentence: tf.Tensor  # the row among the distinct sentences
    indicator: tf.Tensor  # the first token of the span's indicator, which identifies its relation
    first: tf.Tensor  # indices into the flat tokens, both inclusive
    last: tf.Tensor
    kind: tf.Tensor  # an index into KINDS


def relations_json(reports: Reports, spans: Spans, with_negation: bool) -> tf.Tensor:
    """A JSON array for each report. Relations, and the spans of each role, come in reading order."""
    # Sorted by relation with the indicator first. Each occurrence of a sentence then copies its run of spans.
    order = ascending(2 * spans.indicator + tf.cast(spans.kind >= FIRST_ROLE, tf.int32))
    counts = count_rows(spans.sentence, tf.size(reports.distinct_text))
    occurrence, position = expand(gather(counts, reports.distinct))
    span = gather(order, gather(tf.cumsum(counts, exclusive=True), gather(reports.distinct, occurrence)) + position)

    start = gather(reports.tokens.start, gather(spans.first, span))
    end = gather(reports.tokens.end, gather(spans.last, span))
    text = tf.raw_ops.Substr(input=gather(reports.read.text, occurrence), pos=start, len=end - start, unit="UTF8_CHAR")
    offset = gather(reports.read.start, occurrence)
    written = json_span(offset + start, offset + end, text)

    kind = gather(spans.kind, span)
    is_indicator = kind < FIRST_ROLE
    indicators = true_rows(is_indicator)
    relation = tf.cumsum(tf.cast(is_indicator, tf.int32)) - 1
    field = relation * FIELDS + tf.maximum(kind - NEGATED, 0)
    fields = tf.unstack(tf.reshape(join_rows(written, field, tf.size(indicators) * FIELDS, ","), [-1, FIELDS]), axis=1)

    flags = [',"negated":false', ',"negated":true'] if with_negation else ["", ""]
    parts = ['{"indicator":', fields[0], gather(tf.constant(flags), gather(kind, indicators))]
    for role, phrases in zip(ROLES, fields[1:], strict=True):
        parts += [f',"{role}":[', phrases, "]"]
    return json_array(concat(*parts, "}"), gather(reports.read.report, gather(occurrence, indicators)), reports.size)
