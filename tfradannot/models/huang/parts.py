"""Reading long reports in parts. Attention that is spread over much normal text can lose a lone finding."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.models.huang.source import encoded_sentences
from tfradannot.ops.rows import gather, true_rows
from tfradannot.ops.strings import characters, starts_in_rows
from tfradannot.text.reports import Reports, Sentences

# In characters.
PART = 300  # about a usual report
LONG = 400  # a longer report is normal only if its parts are too
TOO_LONG = 1500  # as long as any of Open-i's; a longer one is only read in parts


class Readings(NamedTuple):
    """A row for each whole report, and after those a row for each part of a long one."""

    rows: Reports  # for `encoder_tokens`
    report: tf.Tensor  # per row
    too_long: tf.Tensor  # per report. Its whole row is empty

    def counted(self, is_normal: tf.Tensor) -> tf.Tensor:
        """Which rows' labels are their report's, given each row's verdict."""
        count = tf.size(self.too_long)
        return tf.concat([~self.too_long, gather(self.too_long | is_normal[:count], self.report[count:])], 0)


def plan_readings(reports: Reports, with_indication: bool, reread: bool = True) -> Readings:
    sentences = encoded_sentences(reports, with_indication)
    totals = tf.math.unsorted_segment_sum(characters(sentences.text), sentences.report, reports.size)
    total = gather(totals, sentences.report)
    whole, long = sentences.select(total <= TOO_LONG), sentences.select(total > (LONG if reread else TOO_LONG))

    start = starts_in_rows(characters(long.text), long.report, reports.size)
    opens = (start == 0) | (start // PART > tf.concat([[0], start], 0)[:-1] // PART)
    parts = long._replace(report=reports.size - 1 + tf.cumsum(tf.cast(opens, tf.int32)))
    report = tf.concat([tf.range(reports.size), gather(long.report, true_rows(opens))], 0)
    both = Sentences(*(tf.concat(fields, 0) for fields in zip(whole, parts, strict=True)))
    return Readings(reports._replace(size=tf.size(report), sentences=both), report, totals > TOO_LONG)
