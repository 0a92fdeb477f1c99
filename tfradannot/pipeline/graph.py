"""The one graph that the command line, Python, Spark and TF Serving all run."""

import json
from collections.abc import Sequence

import tensorflow as tf

from tfradannot.knowledge.unread import UNREAD
from tfradannot.models.base import Model
from tfradannot.ops.json import concat, json_bool, quoted
from tfradannot.ops.rows import gather
from tfradannot.ops.strings import replace
from tfradannot.records import PROBLEM_MESSAGES, Problem
from tfradannot.text.reports import read_reports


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
    if "labels" in fields:
        labels = outputs["labels"] = tf.where(is_read, fields["labels"], "")
        fields["labels"] = tf.where(labels == "", "[]", concat("[", replace(quoted(labels), ";", '","'), "]"))
        fields["normal"] = json_bool(fields["normal"])
    values = {
        name: tf.where(is_read, fields[name], json.dumps(unread, separators=(",", ":")))
        for name, unread in UNREAD.items()
        if name in fields and name != "problem"
    }
    values["problem"] = gather(tf.constant([json.dumps(message) for message in messages]), problem)
    members = [part for name in UNREAD if name in values for part in (",", f'"{name}":', values[name])]
    return outputs | {"record": concat("{", *members[1:], "}")}
