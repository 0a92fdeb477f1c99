"""A score as per-report counts and a formula over their totals, so that a bootstrap is one matrix product."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

import numpy as np

from tfradannot.records import LabelledReport, Record

Pairs = Sequence[tuple[LabelledReport, Record]]
Scores = dict[str, float | None]
Interval = tuple[float, float]

RESAMPLES = 1000
DRAWS_AT_ONCE = 2_000_000  # bounds memory on large corpora


@dataclass(frozen=True)
class Measure:
    """`counts` has a row per report. `formula` maps totals [..., columns] to percentages [...], NaN if undefined."""

    counts: np.ndarray  # or a sparse array, where the columns grow with the reports
    formula: Callable[[np.ndarray], np.ndarray]
    biased: bool = False  # resampling shifts the score, so its interval is moved back by that much
    lowest: float = 0

    def value(self) -> float | None:
        return rounded(self.formula(self.counts.sum(axis=0)))


class Count(Measure):
    """A number of cases. It is no percentage, and has no interval."""

    def __init__(self, cases: Iterable[int]) -> None:
        super().__init__(np.fromiter(cases, int).reshape(-1, 1), lambda totals: totals[..., 0])

    def value(self) -> int:
        return int(self.counts.sum())


Measures = dict[str, Measure]


def rounded(percentage: Any) -> float | None:
    return None if np.isnan(percentage) else round(float(percentage), 1) + 0.0  # never -0.0


def percent(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(100.0 * part, whole, out=np.full(np.shape(part), np.nan), where=whole != 0)


def ratio(parts_and_wholes: Iterable[tuple[float, float]]) -> Measure:
    counts = np.array(list(parts_and_wholes), dtype=float).reshape(-1, 2)
    return Measure(counts, lambda totals: percent(totals[..., 0], totals[..., 1]))


def mean(values: Iterable[float]) -> Measure:
    return ratio((value, 1) for value in values)


def overlaps(sets: Iterable[tuple[Set[Any], Set[Any]]]) -> np.ndarray:
    """For each (gold, predicted) pair of sets: the number of shared, of gold and of predicted items."""
    return np.array([(len(gold & found), len(gold), len(found)) for gold, found in sets], dtype=float).reshape(-1, 3)


def overlaps_by_item(sets: Sequence[tuple[Set[str], Set[str]]]) -> dict[str, np.ndarray]:
    """The same for each item on either side, by itself."""
    counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros((len(sets), 3)))
    for row, (gold, found) in enumerate(sets):
        for item in gold | found:
            counts[item][row] = item in gold and item in found, item in gold, item in found
    return dict(counts)


def precision(totals: np.ndarray) -> np.ndarray:
    return percent(totals[..., 0], totals[..., 2])


def recall(totals: np.ndarray) -> np.ndarray:
    return percent(totals[..., 0], totals[..., 1])


def f1(totals: np.ndarray) -> np.ndarray:
    return percent(2 * totals[..., 0], totals[..., 1] + totals[..., 2])


def overlap_measures(name: str, counts: np.ndarray) -> Measures:
    """Micro-averaged `<name>_precision`, `<name>_recall` and `<name>_f1`, from counts laid out as by `overlaps`."""
    return {f"{name}_{formula.__name__}": Measure(counts, formula) for formula in (precision, recall, f1)}


def set_measures(name: str, sets: Iterable[tuple[Set[Any], Set[Any]]]) -> Measures:
    return overlap_measures(name, overlaps(sets))


def difference(before: Measure, after: Measure) -> Measure:
    """Of two measures over the same reports, so that a bootstrap draws both together."""
    width = before.counts.shape[1]

    def formula(totals: np.ndarray) -> np.ndarray:
        gain: np.ndarray = after.formula(totals[..., width:]) - before.formula(totals[..., :width])
        return gain

    return Measure(np.hstack([before.counts, after.counts]), formula, lowest=-100)


def values(measures: Mapping[str, Measure]) -> Scores:
    return {name: measure.value() for name, measure in measures.items()}


def intervals(measures: Mapping[str, Measure], resamples: int = RESAMPLES) -> dict[str, Interval | None]:
    """95% percentile bootstrap over reports. Resamples in which a score is undefined are left out of its interval."""
    samples: dict[str, list[float]] = {name: [] for name in measures}
    resampled = {name: measure for name, measure in measures.items() if not isinstance(measure, Count)}
    for reports in {measure.counts.shape[0] for measure in resampled.values()} - {0}:
        random = np.random.default_rng(0)
        at_once = max(1, min(100, DRAWS_AT_ONCE // reports))
        for done in range(0, resamples, at_once):
            draws = random.integers(reports, size=(min(at_once, resamples - done), reports))
            weights = np.array([np.bincount(each, minlength=reports) for each in draws], dtype=float)
            for name, measure in resampled.items():
                if measure.counts.shape[0] == reports:
                    scores = measure.formula(weights @ measure.counts)
                    samples[name].extend(scores[~np.isnan(scores)])
    return {name: middle_95(measures[name], scores) for name, scores in samples.items()}


def middle_95(measure: Measure, scores: Sequence[float]) -> Interval | None:
    if not scores:
        return None
    bias = np.median(scores) - measure.formula(measure.counts.sum(axis=0)) if measure.biased else 0
    low, high = np.clip(np.percentile(scores, [2.5, 97.5]) - bias, measure.lowest, 100)
    return round(float(low), 1) + 0.0, round(float(high), 1) + 0.0
