"""The default view: precision and recall by finding, a column for each model, on one screen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tfradannot.evaluation.display import SET_COLUMNS, print_scores, with_interval
from tfradannot.formats.writers.values import printable
from tfradannot.metrics.measure import f1, precision, recall, rounded

Models = Mapping[str, Mapping[str, Any]]
Line = list[str]

# The first of these that every model has is listed: its key, its title, and the prefix of its total.
LISTINGS = (
    ("names", "Finding, present", "name"),
    ("observations", "Observation, present", "present"),
    ("headings", "Heading", "heading"),
)
# What else is shown beneath, if it was scored.
TOTALS = {
    "With status, side, place": "exact_finding",
    "With any status": "name_status",
    "Whole labels": "exact_label",
    "Changes, sizes, devices": "detail",
    "Follow-up advised": "follow_up",
    "Spatial roles": "role",
}
# Of each of these groups, the first that was scored.
SINGLES = {
    "Verdict right": ("verdict_accuracy", "abnormal_accuracy"),
    "Wrongly called normal": ("false_normals",),
    "Probes passed": ("probes_passed",),
}
CELL = 17  # characters
NARROWEST_TITLE = 18
FRAME = 6  # lines: the header, the footer, a warning and the prompt
FEWEST_LISTED = 5
FEWEST_FOR_INTERVAL = 20  # gold findings. A bootstrap of four right answers says 100 to 100.


def print_results(results: Mapping[str, Any], full: bool = False) -> None:
    """What `evaluate_source` returns."""
    console = Console(highlight=False, markup=False, emoji=False)
    models = results.get("models") or {"": results}
    for name, scores in models.items() if full else ():
        console.print(printable(name), style="bold")
        print_scores(scores, console)
    if not full or len(models) > 1:
        _print_overview(models, console, full)


def _print_overview(models: Models, console: Console, everything: bool) -> None:
    """The commonest findings come first, and those that do not fit are added up in one row."""
    key, title, total = next((each for each in LISTINGS if all(each[0] in s for s in models.values())), ("", "", ""))
    first = next(iter(models.values()))
    is_small = sum(row["gold"] for row in first.get(key, {}).values()) < FEWEST_FOR_INTERVAL
    summary = list(_summary(models, total, is_small))
    room = None if everything else max(FEWEST_LISTED, console.height - FRAME - len(summary))
    listed = list(_listing([scores[key] for scores in models.values()], room)) if key else []

    console.width = max(console.width, NARROWEST_TITLE + 7 + (CELL + 1) * len(models))  # numbers are never cut
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 0, 0, 1), collapse_padding=True)
    table.add_column(title, no_wrap=True, max_width=console.width - 7 - (CELL + 2) * len(models))
    table.add_column("Gold", justify="right", no_wrap=True)
    for name in models:
        shown = printable(name if len(name) <= CELL else "…" + name[1 - CELL :])
        table.add_column(Text(f"{shown}\n" * (len(models) > 1) + "Prec. Recall   F1"), justify="right", no_wrap=True)
    for line in (*listed, *summary):
        table.add_row(*(Text(printable(cell)) for cell in line))  # a user's heading is text, not markup
    console.print(table)

    left_out = f", {first['left_out']} left out as used in training" * bool(first.get("left_out"))
    refused = "/".join(str(scores["refused"]) for scores in models.values())
    scope = f"The gold covers {len(first['covers'])} finding(s). " if "covers" in first else ""
    console.print(f"Percentages of {first['reports']} reports ({refused} not read){left_out}.")
    console.print(scope + "--full shows every row and the papers' measures." * (not everything))


def _cell(scores: Sequence[float | None]) -> str:
    return " ".join(f"{with_interval(score):>5}" for score in scores)


def _listing(classes: Sequence[Mapping[str, Mapping[str, Any]]], room: int | None) -> Iterator[Line]:
    def count(name: str, kind: str) -> int:
        return max(int(own.get(name, {}).get(kind, 0)) for own in classes)

    names = sorted(set().union(*classes), key=lambda name: (-count(name, "gold"), -count(name, "predicted"), name))
    cut = len(names) if room is None or len(names) <= room else room - 1
    groups = [(name, [name]) for name in names[:cut]] + [(f"{len(names) - cut} more", names[cut:])] * (cut < len(names))
    for title, members in groups:
        totals = [
            np.array(
                [sum(own.get(name, {}).get(kind, 0) for name in members) for kind in ("right", "gold", "predicted")]
            )
            for own in classes
        ]
        cells = (_cell([rounded(formula(each)) for formula in (precision, recall, f1)]) for each in totals)
        yield [title, str(totals[0][1]), *cells]


def _summary(models: Models, total: str, is_small: bool) -> Iterator[Line]:
    columns = list(models.values())

    def set_line(title: str, prefix: str) -> Line:
        return [title, "", *(_cell([scores.get(f"{prefix}_{name}") for name in SET_COLUMNS]) for scores in columns)]

    def is_scored(name: str) -> bool:
        return any(scores.get(name) is not None for scores in columns)

    if total:
        yield set_line("All", total)
        if is_small:
            yield ["  95% interval of F1", "", *["too few findings"] * len(columns)]
        elif any(ranges := [scores["intervals"].get(f"{total}_f1") for scores in columns]):
            yield ["  95% interval of F1", "", *(f"{each[0]:.1f} to {each[1]:.1f}" if each else "" for each in ranges)]
        if len(columns) > 1:
            yield [
                "  F1 against the first",
                "",
                "",
                *(_difference(scores, f"{total}_f1", is_small) for scores in columns[1:]),
            ]
    for title, prefix in TOTALS.items():
        if is_scored(f"{prefix}_f1") and not (prefix == "exact_label" and columns[0].get("labels_are_derived")):
            yield set_line(title, prefix)
    for title, names in SINGLES.items():
        if name := next(filter(is_scored, names), None):
            yield [title, "", *(with_interval(scores.get(name)) for scores in columns)]


def _difference(scores: Mapping[str, Any], name: str, is_small: bool) -> str:
    difference = scores["against_first"].get(name) or {}
    if difference.get("difference") is None:
        return "-"
    interval = None if is_small else difference["interval"]
    return f"{difference['difference']:+.1f}" + (f" ({interval[0]:.1f}, {interval[1]:.1f})" if interval else "")
