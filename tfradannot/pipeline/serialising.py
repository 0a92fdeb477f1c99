"""The serialise stage: each report's record as JSON, in the shape that records.py states."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import OBSERVATIONS, UNREAD
from tfradannot.models.findings.terms import Terms
from tfradannot.models.outputs import ABSENT, NOWHERE, Labels
from tfradannot.ops.json import json_array, json_bool, json_choice, json_object, json_text, quoted
from tfradannot.ops.rows import gather, join_rows, number_keys, true_rows
from tfradannot.ops.strings import characters, concat, look_up, replace
from tfradannot.pipeline.judging import Verdict
from tfradannot.pipeline.linking import Linked, Relations
from tfradannot.pipeline.naming import name_findings
from tfradannot.pipeline.observations import counts_towards, observation_statuses
from tfradannot.records import (
    CHANGES,
    PROBLEM_MESSAGES,
    ROLES,
    STATUSES,
    Device,
    Finding,
    Problem,
    Record,
    Relation,
    Span,
)
from tfradannot.text.reports import Reports
from tfradannot.text.spans import Spans, token_spans

Fields = dict[str, tf.Tensor]  # for each field of the record, its JSON for each report
CONFIDENCE_DIGITS = 6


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
    outputs |= {"normal": values["normal"]} if "normal" in values else {}
    return outputs | {"record": json_object(Record, problem=json_choice(messages, verdict.problem), **values)}


def finding_fields(linked: Linked, advises: tf.Tensor | None, reports: Reports, terms: Terms) -> Fields:
    """A model that gives no `advises` has no detail heads, and the keys that they give are left out."""
    findings, read, count = linked.findings, reports.read, tf.size(linked.label)
    sentences = _spans(Spans(read.start, read.start + characters(read.text), read.text))
    cited = true_rows(linked.finding != NOWHERE)
    finding, sentence = gather(linked.finding, cited), gather(linked.claims.sentence, cited)
    _, once = number_keys(finding, sentence)
    namings, naming = name_findings(findings, terms)
    counted = counts_towards(findings, terms)
    kind = json_choice([each.device for each in namings], naming)
    objects = json_object(
        Finding,
        label=quoted(linked.label),
        heading=json_choice(terms.headings, findings.heading),
        qualifiers=_marked(terms.qualifiers, findings.qualifiers > 0),
        status=json_choice(STATUSES, findings.status),
        confidence=tf.as_string(findings.confidence, precision=CONFIDENCE_DIGITS),
        evidence=json_array(gather(sentences, gather(sentence, once)), gather(finding, once), count),
        codes=json_choice([each.codes for each in namings], naming),
        name=json_choice([each.name for each in namings], naming),
        observations=_marked(OBSERVATIONS, counted),
        side=json_choice([None, *SIDES], terms.sides(findings.qualifiers)),
        **({} if advises is None else _details(linked, kind, reports)),
    )
    statuses = observation_statuses(findings, counted, kind != "null", reports.size)
    fields = {"findings": json_array(objects, findings.report, reports.size), "observations": _observations(statuses)}
    if advises is not None:
        rows = true_rows(gather(advises, reports.distinct) & ~read.doubtful)
        fields["follow_up"] = json_array(gather(sentences, rows), gather(read.report, rows), reports.size)
    return fields


def _details(linked: Linked, device_kind: tf.Tensor, reports: Reports) -> dict[str, tf.Tensor]:
    findings, details, count = linked.findings, linked.claims.details, tf.size(linked.label)

    def pointed(claims: tf.Tensor, first: tf.Tensor, last: tf.Tensor) -> tf.Tensor:
        return _spans(token_spans(reports, *(gather(each, claims) for each in (linked.claims.sentence, first, last))))

    named = true_rows((linked.finding != NOWHERE) & (details.first != NOWHERE))
    named = gather(
        named, number_keys(*(gather(each, named) for each in (linked.finding, linked.claims.sentence, details.last)))[1]
    )
    is_device = device_kind != "null"
    devices, tipped = true_rows(is_device), true_rows(findings.tip_claim != NOWHERE)
    tips = _or_null(pointed(gather(findings.tip_claim, tipped), details.tip_first, details.tip_last), tipped, count)
    device = json_object(
        Device,
        kind=gather(device_kind, devices),
        tip=gather(tips, devices),
        carina_mm=_lengths(gather(findings.carina_mm, devices)),
        misplaced=json_bool(gather(findings.misplaced, devices)),
    )
    return {
        "mentions": json_array(pointed(named, details.first, details.last), gather(linked.finding, named), count),
        "change": json_choice([None, *CHANGES], findings.change),
        "size_mm": _lengths(tf.where(is_device | (findings.status == ABSENT), np.nan, findings.size_mm)),
        "device": _or_null(device, devices, count),
    }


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


def _marked(names: Sequence[str], marks: tf.Tensor) -> tf.Tensor:
    """For each row, the array of the names that it marks."""
    row, column = tf.unstack(tf.where(marks), axis=1)
    return json_array(json_choice(names, column), row, tf.shape(marks)[0])


def _or_null(values: tf.Tensor, rows: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    return tf.tensor_scatter_nd_update(tf.fill([count], "null"), rows[:, None], values)


def _lengths(millimetres: tf.Tensor) -> tf.Tensor:
    rows = true_rows(~tf.math.is_nan(millimetres))
    return _or_null(
        replace(tf.as_string(gather(millimetres, rows), precision=1), r"\.0$", ""), rows, tf.size(millimetres)
    )


def _observations(statuses: tf.Tensor) -> tf.Tensor:
    values = (*STATUSES, None)
    members = [f"{json_text(name)}:{json_text(value)}" for name in OBSERVATIONS for value in values]
    chosen = look_up(members, statuses + np.arange(len(OBSERVATIONS), dtype=np.int32) * len(values))
    return concat("{", tf.strings.reduce_join(chosen, 1, separator=","), "}")
