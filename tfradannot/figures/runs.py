"""What the figures know of a trained model. A model that was trained with several seeds has several runs."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tfradannot.figures.text import drawable

NAME_LENGTH = 48


@dataclass(frozen=True)
class Run:
    scores: Mapping[str, Any]  # as `evaluation.scoring.evaluate` gives them
    history: Sequence[Mapping[str, float]] = ()
    metric: str = ""  # what the history's score is


Models = Mapping[str, Sequence[Run]]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    runs: Sequence[float] = ()  # each run's score, if there are several


class UnavailableError(Exception):
    """The models or the data do not allow a figure or table. The message says why."""


def having(models: Models, key: str, otherwise: str) -> Models:
    """The models of which every run has this score."""
    found = {name: runs for name, runs in models.items() if all(run.scores.get(key) is not None for run in runs)}
    if not found:
        raise UnavailableError(otherwise)
    return found


def estimate(values: Sequence[float | None], interval: Sequence[float] | None) -> Estimate | None:
    """One run's score with its bootstrap interval, or the mean of several and one standard deviation either way."""
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return None
    mean = fmean(known)
    if len(known) > 1:
        return Estimate(mean, mean - stdev(known), mean + stdev(known), known)
    low, high = interval or (mean, mean)
    return Estimate(mean, low, high)


def score_estimate(runs: Sequence[Run], key: str) -> Estimate | None:
    return estimate([run.scores.get(key) for run in runs], runs[0].scores["intervals"].get(key))


def spread_note(models: Models) -> str:
    several = {len(runs) > 1 for runs in models.values()}
    if several == {True}:
        return "mean and standard deviation over runs"
    single = "95% bootstrap interval over reports"
    return single if several == {False} else f"mean and standard deviation of several runs, or {single}"


def legend_name(name: str, runs: Sequence[Run]) -> str:
    return drawable(name, NAME_LENGTH) + (f" ({len(runs)} runs)" if len(runs) > 1 else "")


def first_run_name(name: str, runs: Sequence[Run]) -> str:
    return drawable(name, NAME_LENGTH) + (f" (first of {len(runs)} runs)" if len(runs) > 1 else "")


def panel_title(name: str) -> str:
    return textwrap.fill(name, 36)
