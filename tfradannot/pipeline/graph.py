"""The one graph that the command line, Python, Spark and TF Serving all run: read, find, relate, link, judge, write."""

from collections.abc import Sequence

import tensorflow as tf

from tfradannot.models.base import Model
from tfradannot.models.outputs import ABSENT
from tfradannot.models.reader.reading import read_reports
from tfradannot.ops.rows import any_in_rows, count_rows
from tfradannot.pipeline.judging import Verdict, judge
from tfradannot.pipeline.linking import indexed_labels, link_findings, link_relations
from tfradannot.pipeline.serialising import Fields, finding_fields, relation_fields, write_record


def annotate_reports(
    models: Sequence[Model], texts: tf.Tensor, exams: tf.Tensor | None = None, any_exam: bool = False
) -> dict[str, tf.Tensor]:
    """Strings, one per report: `record` (JSON, with no id), `problem` and, from a labels model, `labels`, `normal`."""
    by_kind = {model.kind: model for model in models}
    reports = read_reports(texts, exams, by_kind.get("reader"), any_exam)
    fields: Fields = {}
    linked, labels, verdict = None, None, Verdict(reports.problem)
    if finder := by_kind.get("labels"):
        tally, mentions, labels, advises = finder.find(reports)
        if mentions is None:
            has_finding = has_abnormality = tally.abnormal > 0
        else:
            linked = link_findings(mentions, reports, finder.terms)
            labels = indexed_labels(linked, finder.config.index_threshold)
            has_finding = count_rows(linked.findings.report, reports.size) > 0
            has_abnormality = any_in_rows(linked.findings.status != ABSENT, linked.findings.report, reports.size)
            fields |= finding_fields(linked, advises, reports, finder.terms)
        verdict = judge(reports, tally, has_finding, has_abnormality)
    if tagger := by_kind.get("spatial"):
        relations = link_relations(tagger.relate(reports), reports, linked)
        fields |= relation_fields(relations, reports.size, tagger.assets["negation"])
    return write_record(fields, labels, verdict)
