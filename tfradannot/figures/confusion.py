"""Confusion matrices: normal against abnormal (Huang's Figure 3), and spatial roles."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tfradannot.figures.runs import Models, first_run_name, panel_title
from tfradannot.figures.style import FONT_SIZE, GREY, panels
from tfradannot.metrics.spatial import NO_ROLE

Counts = Mapping[str, Mapping[str, int]]  # by gold class, then by predicted class


def summed(matrices: Sequence[Counts]) -> Counts:
    return {
        gold: {found: sum(each[gold][found] for each in matrices) for found in row} for gold, row in matrices[0].items()
    }


def _draw_matrix(axes: Axes, counts: Counts) -> None:
    rows = list(counts)
    # "refused" is no gold class, and has a column only if it happened.
    columns = [name for name in counts[rows[0]] if name in rows or any(row[name] for row in counts.values())]
    matrix = np.array([[counts[row][column] for column in columns] for row in rows])
    shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
    axes.pcolormesh(range(len(columns)), range(len(rows)), shares, cmap="Blues", vmin=0, vmax=1, ec="white", lw=1)
    for (row, column), count in np.ndenumerate(matrix):
        share = shares[row, column]
        text = f"{count:,}\n{share:.1%}" if count else "0"
        if rows[row] == columns[column] == NO_ROLE:
            text = "–"  # phrases that neither side has are not counted
        axes.text(column, row, text, ha="center", va="center", size=FONT_SIZE - 1, c="white" if share > 0.6 else "k")
    axes.set_xticks(range(len(columns)), columns, size=FONT_SIZE - 1)
    axes.set_yticks(range(len(rows)), rows, size=FONT_SIZE - 1)
    axes.set(xlabel="Predicted", ylabel="Reference")
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def confusion_matrices(models: Models, key: str, title: str, note: str = "") -> Figure:
    """A panel a model, from its first run. Cells are shaded by their share of the row."""
    classes = len(next(iter(models.values()))[0].scores[key])
    figure, plots = panels(len(models), width=1.9 + 0.5 * classes, height=1.7 + 0.4 * classes)
    for axes, (name, runs) in zip(plots, models.items(), strict=True):
        _draw_matrix(axes, runs[0].scores[key])
        axes.set_title(panel_title(first_run_name(name, runs)))
    figure.suptitle(title)
    if note:
        figure.supxlabel(note, size="small", color=GREY)
    return figure
