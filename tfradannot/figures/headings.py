"""F1 for each of the commonest headings."""

from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from tfradannot.figures.runs import Estimate, Models, Run, UnavailableError, estimate, legend_name
from tfradannot.figures.spread import draw_spread, spread_key
from tfradannot.figures.style import legend_below, looks, panels
from tfradannot.figures.text import drawable

SHOWN = 25


def gold_headings(models: Models) -> dict[str, int]:
    """The number of reports that have each heading, the commonest first."""
    rows = next(iter(models.values()))[0].scores["headings"]
    if counts := {heading: row["gold"] for heading, row in rows.items() if row["gold"]}:
        return counts
    raise UnavailableError("the data have no abnormal report")


def heading_estimate(runs: Sequence[Run], heading: str) -> Estimate | None:
    rows = [run.scores["headings"][heading] for run in runs]
    return estimate([row["f1"] for row in rows], rows[0]["f1_interval"])


def heading_f1(models: Models) -> Figure:
    counts = gold_headings(models)
    shown = list(counts)[:SHOWN]
    figure, (axes,) = panels(1, width=7, height=1.1 + len(shown) * (0.13 + 0.07 * len(models)))
    handles = []
    for index, (runs, look) in enumerate(zip(models.values(), looks(), strict=False)):
        point: dict[str, Any] = {"marker": look.marker, "color": look.colour, "mec": "black", "mew": 0.5, "ms": 5}
        handles.append(Line2D([], [], ls="", **point))
        for row, heading in enumerate(shown):
            level = row + (index - (len(models) - 1) / 2) * 0.8 / len(models)
            if score := heading_estimate(runs, heading):
                draw_spread(axes, level, score, upright=False)
                axes.plot(score.value, level, zorder=3, **point)
    for row in range(0, len(shown), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#F2F2F2", lw=0, zorder=0)
    axes.set_yticks(range(len(shown)), [f"{drawable(heading, 36)} ({counts[heading]:,})" for heading in shown])
    axes.set(xlim=(-2, 102), ylim=(len(shown) - 0.5, -0.5), xlabel="F1, %", ylabel="Heading (reports that have it)")
    axes.grid(axis="x")
    which = f"the {len(shown)} commonest of {len(counts)} headings" if len(counts) > SHOWN else "each heading"
    figure.suptitle(f"F1 for {which}\n{spread_key(models)}", size="medium")
    legend_below(figure, handles, [legend_name(*model) for model in models.items()])
    return figure
