"""Training curves. Each model has its own axes, since families differ in their loss and their validation score."""

import re
import textwrap

from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from tfradannot.figures.runs import Models, UnavailableError, legend_name, panel_title
from tfradannot.figures.style import BLUE, legend_below
from tfradannot.models.history import best_epoch


def metric_title(metric: str) -> str:
    """`training.metric` in words: `heading_f1+exact_label_f1` is "Mean of heading F1 and exact label F1"."""
    *others, last = (
        re.sub(r"\b(f1|bleu|rouge l|m rouge|auroc)\b", _in_capitals, key.replace("_", " ")) for key in metric.split("+")
    )
    title = f"mean of {', '.join(others)} and {last}" if others else last
    return title[:1].upper() + title[1:]


def _in_capitals(found: re.Match[str]) -> str:
    return found[0].upper().replace(" ", "-")


def training_curves(models: Models) -> Figure:
    trained = {name: known for name, runs in models.items() if (known := [run for run in runs if run.history])}
    if not trained:
        raise UnavailableError("no model folder has a history.json")
    figure = Figure(figsize=(7, 2.2 * len(trained)), layout="constrained")
    for (losses, scores), (name, runs) in zip(
        figure.subplots(len(trained), 2, squeeze=False), trained.items(), strict=True
    ):
        for run in runs:
            epochs = [row["epoch"] for row in run.history]
            for axes, key in ((losses, "loss"), (scores, "score")):
                axes.plot(epochs, [row[key] for row in run.history], ".-", color=BLUE, lw=1, ms=3, alpha=0.8)
            kept = run.history[best_epoch(run.history) - 1]
            scores.plot(kept["epoch"], kept["score"], "k*", ms=8, zorder=3)
        scores.set_title(textwrap.fill(metric_title(runs[0].metric), 50), size="small", loc="left")
        losses.set_title(panel_title(legend_name(name, runs)), loc="left", weight="bold")
        losses.set(ylabel="Training loss", ylim=(0, None))
        scores.set(ylabel="Validation score, %")
        for axes in (losses, scores):
            axes.set_xlabel("Epoch")
            axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
            axes.grid()
    handles = [Line2D([], [], color=BLUE, marker="."), Line2D([], [], color="k", marker="*", ms=8, ls="")]
    legend_below(figure, handles, ["One run", "The epoch whose weights were kept"])
    return figure
