"""Bars of BLEU and ROUGE for complete annotation: Huang's Figures 4 and 5."""

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tfradannot.evaluation.display import SEQUENCE_ROWS
from tfradannot.figures.runs import Models, legend_name, score_estimate
from tfradannot.figures.spread import draw_spread, spread_key
from tfradannot.figures.style import FONT_SIZE, GREY, legend_below, looks, panels


def overlap_bars(models: Models, task: str, title: str) -> Figure:
    """`task` is the prefix of the scores: `complete` or `complete_abnormal`."""
    figure, (axes,) = panels(1, width=max(6.5, 1 + 1.25 * len(models)), height=3.5)
    width = 0.82 / len(models)
    handles = []
    for index, (runs, look) in enumerate(zip(models.values(), looks(), strict=False)):
        paint = {"facecolor": look.colour, "hatch": look.hatch, "edgecolor": "black", "linewidth": 0.5}
        handles.append(Patch(**paint))  # type: ignore[arg-type]
        for group, name in enumerate(SEQUENCE_ROWS):
            middle = group + (index - (len(models) - 1) / 2) * width
            score = score_estimate(runs, f"{task}_{name}")
            if score:
                axes.bar(middle, score.value, width, **paint)  # type: ignore[arg-type]
            top = draw_spread(axes, middle, score, upright=True) if score else 0
            axes.text(
                middle,
                top + 2,
                f"{score.value:.1f}" if score else "n/a",
                ha="center",
                va="bottom",
                size=FONT_SIZE - 1.5,
                rotation=90 if len(models) > 2 else 0,
            )
    axes.set_xticks(range(len(SEQUENCE_ROWS)), list(SEQUENCE_ROWS.values()))
    axes.set(ylim=(0, 114), yticks=range(0, 101, 20), ylabel="Score, %", title=title)
    axes.set_xlabel(spread_key(models), size=FONT_SIZE - 1, color=GREY)
    axes.spines["left"].set_bounds(0, 100)
    axes.grid(axis="y")
    legend_below(figure, handles, [legend_name(*model) for model in models.items()])
    return figure
