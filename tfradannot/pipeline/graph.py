"""The one graph that the command line, Python, Spark and TF Serving all run."""

import json
from collections.abc import Sequence

import tensorflow as tf

from tfradannot.knowledge.vocabulary import OBSERVATIONS
from tfradannot.models.base import Model
from tfradannot.records import PROBLEM_MESSAGES, Problem
from tfradannot.text.batching import gather
from tfradannot.text.cutting import replace
from tfradannot.text.json import concat, json_bool, quoted
from tfradannot.text.reports import read_reports

# What each field is for a report that could not be read, in the order of the record.
UNREAD = {
    "labels": "[]",
    "findings": "[]",
    "observations": json.dumps(dict.fromkeys(OBSERVATIONS), separators=(",", ":")),
    "relations": "[]",
}


def annotate_reports(models: Sequence[Model], texts: tf.Tensor) -> dict[str, tf.Tensor]:
    """One string per report for each of `record` (JSON, with no id), `problem` and, from a labels model, `labels`."""
    reports = read_reports(texts)
    fields: dict[str, tf.Tensor] = {}
    for model in models:
        fields |= model.annotate(reports)
    problem = tf.where(reports.problem == int(Problem.NONE), fields.get("problem", reports.problem), reports.problem)
    is_read = problem == int(Problem.NONE)

    messages = [PROBLEM_MESSAGES[each] for each in Problem]
    outputs = {"problem": gather(tf.constant([message or "" for message in messages]), problem)}
    parts = ["{"]
    if "labels" in fields:
        labels = outputs["labels"] = tf.where(is_read, fields["labels"], "")
        fields["labels"] = tf.where(labels == "", "[]", concat("[", replace(quoted(labels), ";", '","'), "]"))
        parts += ['"normal":', tf.where(is_read, json_bool(fields["normal"]), "null"), ","]
    parts += ['"problem":', gather(tf.constant([json.dumps(message) for message in messages]), problem)]
    for name, unread in UNREAD.items():
        if name in fields:
            parts += [f',"{name}":', tf.where(is_read, fields[name], unread)]
    return outputs | {"record": concat(*parts, "}")}
