"""A run's history: a row for each epoch, with its `epoch`, `loss`, `score` and `cpu_seconds`."""

from collections.abc import Mapping, Sequence

History = list[dict[str, float]]


def best_epoch(history: Sequence[Mapping[str, float]]) -> int:
    """The epoch whose weights are kept, from 1. The later of equal scores wins, so that a slow start stops nothing."""
    return int(max(history, key=lambda row: (row["score"], row["epoch"]))["epoch"]) if history else 0
