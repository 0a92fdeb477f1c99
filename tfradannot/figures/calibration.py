"""Reliability diagrams: how often findings of a given confidence are right."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.stats import binomtest

from tfradannot.figures.runs import Models, first_run_name
from tfradannot.figures.style import BLUE, FONT_SIZE, GREY, SKY

# What makes a finding right: the panel's title, and the score of its error.
JUDGED_BY = {
    "heading": ("Right heading", "calibration_error"),
    "exact_label": ("Right heading and qualifiers", "exact_label_calibration_error"),
}


def _draw_bins(diagram: Axes, histogram: Axes, bins: Sequence[Mapping[str, float]]) -> None:
    diagram.plot([0, 1], [0, 1], "--", color=GREY, lw=0.8)
    for row in bins:
        findings = int(row["findings"])
        interval = binomtest(round(row["accuracy"] * findings), findings).proportion_ci(method="wilson")
        diagram.plot([row["confidence"]] * 2, interval, color=BLUE, lw=1)
        diagram.plot(row["confidence"], row["accuracy"], "o", color=BLUE, ms=5)
    diagram.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), ylabel="Share that are right")
    diagram.tick_params(labelbottom=False)
    diagram.grid()

    middles, counts = [(row["low"] + row["high"]) / 2 for row in bins], [row["findings"] for row in bins]
    bars = histogram.bar(middles, counts, 0.09, color=SKY, ec="black", lw=0.5)
    histogram.bar_label(bars, size=FONT_SIZE - 2.5, padding=1)
    histogram.set(ylim=(0, 1.35 * max(counts)), yticks=[], xlabel="Confidence", ylabel="Findings")


def calibration_plot(models: Models) -> Figure:
    figure = Figure(figsize=(7, 4.2 * len(models)), layout="constrained")
    parts = figure.subfigures(len(models), squeeze=False)[:, 0]
    for part, (name, runs) in zip(parts, models.items(), strict=True):
        scores = runs[0].scores
        columns = part.subplots(2, 2, sharex="col", height_ratios=(4, 1)).T
        for (diagram, histogram), (kind, (title, error)) in zip(columns, JUDGED_BY.items(), strict=True):
            _draw_bins(diagram, histogram, scores["calibration"][kind])
            diagram.set_title(f"{title}\nCalibration error {scores[error]:.1f} points")
        part.suptitle(f"Calibration: {first_run_name(name, runs)}")
    figure.supxlabel("Dashed: perfect calibration. Bars on points: 95% Wilson intervals.", size="small", color=GREY)
    return figure
