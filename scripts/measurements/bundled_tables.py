"""The docs' tables of the bundled models, from the file that scripts/score_bundled.py writes."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tfradannot.evaluation.display import score_cell, with_interval
from tfradannot.figures.tables import Table

SET_NAMES = {"openi": "Open-i", "other_hospitals": "Other hospitals"}
MEASURES = {
    "openi": {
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
    },
    "other_hospitals": {
        "present_f1": "Present F1",
        "uncertain_f1": "Uncertain F1",
        "absent_f1": "Absent F1",
        "pneumothorax_f1": "Pneumothorax F1",
        "side_accuracy": "Side accuracy",
    },
}
HEADLINE = ("abnormal_accuracy", "heading_f1", "exact_label_f1", "role_f1", "present_f1")
REWRITE_NAMES = {
    "capitals": "In capitals",
    "wrapped": "Wrapped at 60 columns",
    "crlf": "CRLF line ends",
    "no_last_full_stop": "Without the last full stop",
}


def _read(results: Path) -> Any:
    return json.loads((results / "default.json").read_bytes())


def _sets_note(measured: Mapping[str, Any]) -> str:
    sizes = {name: scores["reports"] for name, scores in measured["bundled"].items()}
    return (
        f"Open-i: {sizes['openi']} test reports with their coders' labels; the spatial relations are model-labelled. "
        f"Other hospitals: {sizes['other_hospitals']} model-written, model-labelled reports, used in development."
    )


def default_scores(results: Path) -> Table:
    measured = _read(results)
    rows = [
        [SET_NAMES[name], title, *(score_cell(measured[tool][name], key) for tool in ("bundled", "peer"))]
        for name, titles in MEASURES.items()
        for key, title in titles.items()
    ]
    note = (
        "Percentages with 95% bootstrap intervals; a lower calibration error is better. A dash marks output that the "
        f"tool does not give. The peer's labels have no qualifiers, so it scores nothing on those or on sides. "
        f"{_sets_note(measured)}"
    )
    return Table("The bundled models", ["Set", "Measure", "tfradannot", measured["peer_name"]], rows, note)


def default_headline(results: Path) -> Table:
    measured = _read(results)
    rows = [
        [SET_NAMES[name], title, *(with_interval(measured[tool][name].get(key)) for tool in ("bundled", "peer"))]
        for name, titles in MEASURES.items()
        for key, title in titles.items()
        if key in HEADLINE
    ]
    columns = ["Set", "Measure, %", "tfradannot", measured["peer_name"]]
    return Table("The bundled models in brief", columns, rows, _sets_note(measured))


def default_robustness(results: Path) -> Table:
    measured = _read(results)
    rows = [
        [REWRITE_NAMES[name], str(row["altered_texts"]), str(row["changed_reports"]), with_interval(row["unchanged"])]
        for name, row in measured["robustness"].items()
    ]
    note = (
        f"On {measured['bundled']['openi']['reports']} Open-i test reports. A result is unchanged if its `labels` and "
        "`normal` are the same."
    )
    return Table("Rewritten reports", ["Rewrite", "Texts altered", "Results changed", "Unchanged, %"], rows, note)


def default_training(results: Path) -> Table:
    training = _read(results)["training"]
    columns = ["Reports and sentences", "Epochs", "CPU minutes", "Weights, MB"]
    row = [f"{training[key]:,}" for key in ("reports_and_sentences", "epochs", "cpu_minutes", "megabytes")]
    return Table("Training the bundled findings model", columns, [row], "On one core of the machine in the Speed page.")
