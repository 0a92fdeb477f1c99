"""A report's findings as the fields of its record."""

import json
from typing import Any

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import HEADING_CODES, OBSERVATIONS
from tfradannot.models.findings.decoding import ABSENT
from tfradannot.models.findings.merging import Findings
from tfradannot.models.findings.terms import Terms
from tfradannot.ops.json import concat, json_array, json_span
from tfradannot.ops.rows import any_in_rows, gather, join_rows, true_rows
from tfradannot.ops.strings import characters
from tfradannot.records import STATUSES
from tfradannot.text.reports import Reports

UNMENTIONED = len(STATUSES)
CONFIDENCE_STEPS = 100


def write_labels(findings: Findings, threshold: float, size: tf.Tensor, terms: Terms) -> tf.Tensor:
    row, qualifier = tf.unstack(tf.where(findings.qualifiers > 0), axis=1)
    tails = join_rows(_look_up([f"/{q}" for q in terms.qualifiers], qualifier), row, tf.size(findings.heading))
    rows = true_rows(findings.indexed >= threshold)
    labels = concat(_look_up(terms.headings, gather(findings.heading, rows)), gather(tails, rows))
    return join_rows(labels, gather(findings.report, rows), size, ";")


def write_findings(findings: Findings, confidence: tf.Tensor, reports: Reports, terms: Terms) -> tf.Tensor:
    count = tf.size(findings.heading)
    row, qualifier = tf.unstack(tf.where(findings.qualifiers > 0), axis=1)
    read = reports.read
    spans = json_span(read.start, read.start + characters(read.text), read.text)
    endings = [f',"codes":{_json(HEADING_CODES.get(heading, {}))}}}' for heading in terms.headings]
    steps = tf.cast(tf.round(confidence * CONFIDENCE_STEPS), tf.int32)
    objects = concat(
        _look_up([f'{{"label":{_json(heading)[:-1]}' for heading in terms.headings], findings.heading),
        join_rows(_look_up([f"/{_json(q)[1:-1]}" for q in terms.qualifiers], qualifier), row, count),
        _look_up([f'","heading":{_json(heading)},"qualifiers":' for heading in terms.headings], findings.heading),
        json_array(_look_up([_json(q) for q in terms.qualifiers], qualifier), row, count),
        _look_up([f',"status":"{status}","confidence":' for status in STATUSES], findings.status),
        _look_up([f'{step / CONFIDENCE_STEPS},"evidence":' for step in range(CONFIDENCE_STEPS + 1)], steps),
        json_array(gather(spans, findings.evidence_sentence), findings.evidence_finding, count),
        _look_up(endings, findings.heading),
    )
    return json_array(objects, findings.report, reports.size)


def write_observations(findings: Findings, size: tf.Tensor, terms: Terms) -> tf.Tensor:
    """CheXpert's observations by the table in knowledge/observations.yaml. The strongest status wins."""
    table = read_knowledge("observations")
    rules = [(column, rule) for column, name in enumerate(OBSERVATIONS) for rule in table["observations"][name]]
    headings = np.array([terms.heading_ids[rule["heading"]] for _, rule in rules], np.int32)
    listed = np.stack([terms.qualifier_mask(rule.get("with", rule.get("without", []))) for _, rule in rules], 1)
    has_listed = tf.matmul(findings.qualifiers, listed.astype(np.float32)) > 0
    applies = (findings.heading[:, None] == headings) & (has_listed == np.array(["with" in rule for _, rule in rules]))
    finding, rule = tf.unstack(tf.where(applies), axis=1)
    cells = gather(findings.report, finding) * len(OBSERVATIONS) + gather(
        np.array([column for column, _ in rules], np.int32), rule
    )
    status = tf.math.unsorted_segment_min(gather(findings.status, finding), cells, size * len(OBSERVATIONS))
    status = tf.reshape(tf.minimum(status, UNMENTIONED), [-1, len(OBSERVATIONS)])

    is_device = gather(np.isin(terms.headings, table["devices"]), findings.heading)
    has_finding = any_in_rows((findings.status != ABSENT) & ~is_device, findings.report, size)
    status = tf.where((np.array(OBSERVATIONS) == "No Finding") & ~has_finding[:, None], 0, status)
    members = [f"{_json(name)}:{_json(value)}" for name in OBSERVATIONS for value in (*STATUSES, None)]
    chosen = _look_up(members, status + np.arange(len(OBSERVATIONS), dtype=np.int32) * (UNMENTIONED + 1))
    return concat("{", tf.strings.reduce_join(chosen, 1, separator=","), "}")


def _look_up(strings: Any, indices: tf.Tensor) -> tf.Tensor:
    return gather(tf.constant(list(strings)), indices)


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
