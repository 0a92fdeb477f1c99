"""The serialise stage: each report's record as JSON, in the shape that records.py states."""

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.vocabulary import HEADING_CODES, OBSERVATIONS, UNREAD
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import Labels
from tfradannot.ops.json import json_array, json_bool, json_choice, json_object, json_text, quoted
from tfradannot.ops.rows import gather, join_rows
from tfradannot.ops.strings import characters, concat, look_up
from tfradannot.pipeline.judging import Verdict
from tfradannot.pipeline.linking import Relations, label_texts
from tfradannot.pipeline.merging import Findings
from tfradannot.pipeline.observations import counts_towards, observation_statuses
from tfradannot.records import PROBLEM_MESSAGES, ROLES, STATUSES, Finding, Problem, Record, Relation, Span
from tfradannot.text.reports import Reports
from tfradannot.text.spans import Spans

Fields = dict[str, tf.Tensor]  # for each field of the record, its JSON for each report
CONFIDENCE_STEPS = 100


def write_record(fields: Fields, labels: Labels | None, verdict: Verdict) -> dict[str, tf.Tensor]:
    """The graph's outputs. A report with a problem gets nothing else."""
    size, is_read = tf.size(verdict.problem), verdict.problem == int(Problem.NONE)
    messages = [PROBLEM_MESSAGES[each] for each in Problem]
    outputs = {"problem": look_up([message or "" for message in messages], verdict.problem)}
    if labels is not None:
        outputs["labels"] = tf.where(is_read, join_rows(labels.text, labels.report, size, ";"), "")
        listed = json_array(quoted(labels.text), labels.report, size)
        fields = fields | {"labels": listed, "normal": json_bool(verdict.normal)}
    values = {name: tf.where(is_read, value, json_text(UNREAD[name])) for name, value in fields.items()}
    return outputs | {"record": json_object(Record, problem=json_choice(messages, verdict.problem), **values)}


def finding_fields(findings: Findings, reports: Reports, terms: Terms) -> Fields:
    count, read = tf.size(findings.heading), reports.read
    row, qualifier = tf.unstack(tf.where(findings.qualifiers > 0), axis=1)
    sentences = _spans(Spans(read.start, read.start + characters(read.text), read.text))
    steps = tf.cast(tf.round(findings.confidence * CONFIDENCE_STEPS), tf.int32)
    objects = json_object(
        Finding,
        label=quoted(label_texts(findings, terms)),
        heading=json_choice(terms.headings, findings.heading),
        qualifiers=json_array(json_choice(terms.qualifiers, qualifier), row, count),
        status=json_choice(STATUSES, findings.status),
        confidence=json_choice([step / CONFIDENCE_STEPS for step in range(CONFIDENCE_STEPS + 1)], steps),
        evidence=json_array(gather(sentences, findings.evidence_sentence), findings.evidence_finding, count),
        codes=json_choice([HEADING_CODES.get(heading, {}) for heading in terms.headings], findings.heading),
    )
    statuses = observation_statuses(findings, counts_towards(findings, terms), reports.size, terms)
    return {"findings": json_array(objects, findings.report, reports.size), "observations": _observations(statuses)}


def relation_fields(relations: Relations, size: tf.Tensor, with_negation: bool) -> Fields:
    width = 1 + len(ROLES)
    cells = relations.phrase_relation * width + relations.phrase_role
    phrases = join_rows(_spans(relations.phrases), cells, tf.size(relations.report) * width, ",")
    indicator, *roles = tf.unstack(tf.reshape(phrases, [-1, width]), axis=1)
    members = {role: ("[", spans, "]") for role, spans in zip(ROLES, roles, strict=True)}
    negated = {"negated": json_bool(relations.negated)} if with_negation else {}
    objects = json_object(Relation, indicator=indicator, **negated, **members)
    return {"relations": json_array(objects, relations.report, size)}


def _spans(spans: Spans) -> tf.Tensor:
    return json_object(Span, start=tf.as_string(spans.start), end=tf.as_string(spans.end), text=quoted(spans.text))


def _observations(statuses: tf.Tensor) -> tf.Tensor:
    values = (*STATUSES, None)
    members = [f"{json_text(name)}:{json_text(value)}" for name in OBSERVATIONS for value in values]
    chosen = look_up(members, statuses + np.arange(len(OBSERVATIONS), dtype=np.int32) * len(values))
    return concat("{", tf.strings.reduce_join(chosen, 1, separator=","), "}")
