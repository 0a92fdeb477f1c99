"""The docs' tables of the bundled models, from the file that scripts/score_bundled.py writes."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from measurements.scored_sets import SETS
from tfradannot.evaluation.display import score_cell, with_interval
from tfradannot.figures.tables import Table

TITLES = {
    "present_f1": "Present F1",
    "uncertain_f1": "Uncertain F1",
    "absent_f1": "Absent F1",
    "side_accuracy": "Side accuracy",
    "false_normals": "Wrongly called normal, count",
    "present_called_absent": "Present called absent, count",
    "refused_share": "Given a `problem`",
    "change_f1": "Change F1",
    "size_f1": "Lesion size F1",
    "device_f1": "Device F1",
    "misplaced_f1": "Misplaced device F1",
    "follow_up_f1": "Follow-up F1",
    "confidence_auroc": "Confidence AUROC",
    "probes_passed": "Passed",
    "abnormal_accuracy": "Normal or abnormal, accuracy",
    "heading_f1": "Heading F1",
    "heading_macro_f1": "Heading macro F1",
    "chestxray14_f1": "ChestX-ray14 F1",
    "qualifier_f1": "Qualifier F1",
    "exact_label_f1": "Exact label F1",
    "calibration_error": "Calibration error, headings",
    "exact_label_calibration_error": "Calibration error, exact labels",
    "indicator_f1": "Spatial indicator F1",
    "role_f1": "Spatial role F1",
    "diagnosis_f1": "Diagnosis role F1",
    "hedge_f1": "Hedge role F1",
    "negated_f1": "Negated relation F1",
}
STATUS_SCORES = ("present_f1", "uncertain_f1", "absent_f1")
READING = (*STATUS_SCORES, "side_accuracy", "false_normals", "present_called_absent")
DETAILS = ("change_f1", "size_f1", "device_f1", "follow_up_f1")
MEASURES = {
    "people": (*READING, "refused_share", *DETAILS, "confidence_auroc"),
    "people_held_out": (*READING, "confidence_auroc"),
    "other_exams": ("refused_share", "false_normals"),
    "openi": (
        *("abnormal_accuracy", "refused_share", "heading_f1", "heading_macro_f1", "chestxray14_f1", "qualifier_f1"),
        *("exact_label_f1", "calibration_error", "exact_label_calibration_error"),
    ),
    "openi_spatial": ("indicator_f1", "role_f1", "diagnosis_f1", "hedge_f1", "negated_f1"),
    "follow_ups": (*DETAILS, "misplaced_f1"),
    "hard_probes": ("probes_passed", "false_normals"),
    "other_hospitals": (*STATUS_SCORES, "side_accuracy"),
}
HEADLINE = {
    "people": (*STATUS_SCORES, "false_normals"),
    "people_held_out": ("present_f1",),
    "other_exams": ("refused_share",),
    "openi": ("heading_f1", "exact_label_f1"),
}
MODEL_NAMES = {"labels": "Findings", "spatial": "Spatial tagger", "reader": "Reader"}
REWRITE_NAMES = {
    "capitals": "In capitals",
    "wrapped": "Wrapped at 60 columns",
    "crlf": "CRLF line ends",
    "no_last_full_stop": "Without the last full stop",
    "other_headers": "Other usual headers",
    "made_up_headers": "Made-up headers",
    "misspelt_headers": "Misspelt headers",
    "no_headers": "No headers",
    "one_line": "On one line",
    "list_marks": "List marks in place of full stops",
    "dotted_abbreviations": "Dotted abbreviations",
    "escaped_line_breaks": "Escaped line breaks",
    "entities": "HTML entities",
    "markup": "HTML or Markdown",
}


def _read(results: Path) -> Any:
    return json.loads((results / "default.json").read_bytes())


def _side_by_side(
    title: str,
    measured: Mapping[str, Any],
    measures: Mapping[str, Sequence[str]],
    cell: Callable[[Mapping[str, Any], str], str],
    note: str,
) -> Table:
    rows = [
        [SETS[name].title, TITLES[key], *(cell(measured[tool][name], key) for tool in ("bundled", "peer"))]
        for name, keys in measures.items()
        for key in keys
    ]
    return Table(title, ["Set", "Measure", "tfradannot", measured["peer_name"]], rows, note)


def default_scores(results: Path) -> Table:
    note = (
        "Percentages with 95% bootstrap intervals, unless counts; a lower calibration error is better. A `problem` is "
        "right for other examinations and wrong elsewhere. A dash marks output that the tool does not give. The other "
        "tool has no qualifiers or sides, refuses nothing, and is taken to call a report normal if it gives no label."
    )
    return _side_by_side("The bundled models", _read(results), MEASURES, score_cell, note)


def default_headline(results: Path) -> Table:
    measured = _read(results)
    origins = (
        f"{SETS[name].title}: {measured['bundled'][name]['reports']} texts {SETS[name].written_by}, "
        f"{SETS[name].labelled_by}."
        for name in HEADLINE
    )
    note = (
        f"Percentages, unless counts. {' '.join(origins)} "
        "Errors on people's text and other examinations guided development; the held-out third's did not."
    )
    return _side_by_side(
        "The bundled models in brief", measured, HEADLINE, lambda scores, key: with_interval(scores.get(key)), note
    )


def default_sets(results: Path) -> Table:
    scores = _read(results)["bundled"]
    rows = [
        [each.title, str(scores[name]["reports"]), each.written_by, each.labelled_by, each.use]
        for name, each in SETS.items()
    ]
    columns = ["Set", "Texts", "Text", "Labels", "Use in development"]
    return Table("The scored sets", columns, rows, "No set is part of the training data.")


def default_robustness(results: Path) -> Table:
    measured = _read(results)
    columns = {
        "altered_texts": "Texts altered",
        "same_headings": "Same verdict and headings, %",
        "unchanged": "Same verdict and labels, %",
        "turned_normal": "Turned normal",
    }
    rows = [
        [REWRITE_NAMES[name], *(with_interval(row[key]) for key in columns)]
        for name, row in measured["robustness"].items()
    ]
    note = f"On {measured['bundled']['openi']['reports']} Open-i test reports, against the result for each as written."
    return Table("Rewritten reports", ["Rewrite", *columns.values()], rows, note)


def default_training(results: Path) -> Table:
    columns = {
        "reports_and_sentences": "Reports and sentences",
        "epochs": "Epochs",
        "cpu_minutes": "CPU minutes",
        "megabytes": "Weights, MB",
    }
    rows = [
        [MODEL_NAMES[kind], *(f"{training[key]:,}" for key in columns)]
        for kind, training in _read(results)["training"].items()
    ]
    return Table("Training the bundled models", ["Model", *columns.values()], rows, "On one core of an AMD EPYC.")
