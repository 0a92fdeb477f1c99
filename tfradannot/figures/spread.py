"""How sure a score is. Spread over seeds and a bootstrap interval mean different things, so they never look alike."""

from matplotlib.axes import Axes

from tfradannot.figures.runs import Estimate, Models

_NOTES = {True: "Dots: the runs behind a mean.", False: "Capped lines: 95% bootstrap intervals over reports."}


def draw_spread(axes: Axes, place: float, score: Estimate, upright: bool) -> float:
    """A dot for each of several runs, or one run's interval as a capped line. Returns the highest score drawn."""
    scores = score.runs or [score.low, score.high]
    places = [place] * len(scores)
    points = (places, scores) if upright else (scores, places)
    if score.runs:
        axes.plot(*points, "o", mfc="white", mec="black", mew=0.6, ms=2.8, zorder=4)
    else:
        axes.plot(*points, "k_-" if upright else "k|-", lw=0.8, ms=4)
    return max(scores)


def spread_key(models: Models) -> str:
    several = {len(runs) > 1 for runs in models.values()}
    return " ".join(note for kind, note in _NOTES.items() if kind in several)
