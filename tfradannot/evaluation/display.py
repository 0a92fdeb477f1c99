"""Every score of `scoring.evaluate` as tables for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tfradannot.records import ROLES, STATUSES

# Prefixes of scores, with what the tables call them.
SET_SCORES = {
    "abnormal": "Abnormal (task 1)",
    "disease": "Disease terms (task 2)",
    "heading": "Headings",
    "chestxray14": "ChestX-ray14 headings",
    "qualifier": "Qualifiers",
    "exact_label": "Exact labels",
    "name": "Findings, present",
    "name_status": "Names with status",
    "detail": "Details of findings",
    "finding": "Findings with status",
    "exact_finding": "Exact findings with status",
    **{status: f"Observations, {status}" for status in STATUSES},
    "pneumothorax": "Pneumothorax present",
    "change": "Changes",
    "size": "Lesion sizes",
    "device": "Devices",
    "misplaced": "Misplaced devices",
    "follow_up": "Follow-up advised",
    "indicator": "Spatial indicators",
    "role": "Spatial roles",
    **{role: f"  {role}" for role in ROLES},
    "negated": "Negated relations",
}
SET_COLUMNS = {"precision": "Precision", "recall": "Recall", "f1": "F1"}
SEQUENCE_SCORES = {"disease": "Disease terms", "complete": "Complete, all", "complete_abnormal": "Complete, abnormal"}
SEQUENCE_ROWS = {**{f"bleu_{n}": f"BLEU-{n}" for n in (1, 2, 3, 4)}, "rouge_l": "ROUGE-L", "m_rouge": "M-ROUGE"}
SINGLE_SCORES = {
    "abnormal_accuracy": "Normal or abnormal, accuracy",
    "verdict_accuracy": "Normal, abnormal or unreadable, accuracy",
    "false_normals": "Wrongly called normal, reports",
    "present_called_absent": "Present called absent, observations",
    "probes_passed": "Probes passed",
    "confidence_auroc": "Confidence, AUROC",
    "heading_macro_f1": "Headings, macro F1",
    "side_accuracy": "Sides, accuracy",
    "calibration_error": "Calibration error, headings",
    "exact_label_calibration_error": "Calibration error, exact labels",
}


def with_interval(value: float | None, interval: Sequence[float] | None = None) -> str:
    if value is None:
        return "-"
    if isinstance(value, int):
        return str(value)
    return f"{value:.1f} ({interval[0]:.1f}-{interval[1]:.1f})" if interval else f"{value:.1f}"


def score_cell(scores: Mapping[str, Any], name: str) -> str:
    return with_interval(scores.get(name), scores["intervals"].get(name))


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    result = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, column in enumerate(columns):
        result.add_column(column, justify="right" if index else "left", overflow="fold")
    for row in rows:
        result.add_row(*map(Text, row))  # a user's heading is text, not markup
    return result


def class_table(title: str, classes: Mapping[str, Mapping[str, Any]]) -> Table:
    rows = [
        [
            name,
            *(str(row[count]) for count in ("gold", "predicted")),
            *(with_interval(row[score], row.get(f"{score}_interval")) for score in SET_COLUMNS),
        ]
        for name, row in classes.items()
    ]
    return table([title, "Gold", "Predicted", *SET_COLUMNS.values()], rows)


def score_tables(scores: Mapping[str, Any]) -> Iterator[Table]:
    for key, title in (("headings", "Heading"), ("observations", "Observation present"), ("names", "Finding present")):
        yield class_table(title, scores.get(key, {}))
    if "complete_bleu_1" in scores:
        rows = [
            [title, *(score_cell(scores, f"{task}_{name}") for task in SEQUENCE_SCORES)]
            for name, title in SEQUENCE_ROWS.items()
        ]
        yield table(["Tasks 2 and 3", *SEQUENCE_SCORES.values()], rows)
    rows = [
        [title, *(score_cell(scores, f"{prefix}_{column}") for column in SET_COLUMNS)]
        for prefix, title in SET_SCORES.items()
        if f"{prefix}_f1" in scores
    ]
    yield table(["", *SET_COLUMNS.values()], rows)
    yield table(
        ["", "Score"], [[title, score_cell(scores, name)] for name, title in SINGLE_SCORES.items() if name in scores]
    )


def print_scores(scores: Mapping[str, Any], console: Console) -> None:
    """The long tables come first, so that the summary is what stays on the screen."""
    for part in score_tables(scores):
        if part.row_count:
            console.print(part)
    ranges = ", with 95% bootstrap intervals" if any(scores["intervals"].values()) else ""
    console.print(f"Percentages{ranges}. Reports: {scores['reports']}, of which refused: {scores['refused']}.")
