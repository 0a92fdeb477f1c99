"""How many reports go through the graph at once: enough to share repeated sentences, few enough to bound memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

BATCH_REPORTS = 4096
BATCH_CHARACTERS = 2_000_000

Item = TypeVar("Item")
Batch = Sequence[tuple[str, str]]  # each report's text, and the name of its examination or ""


def in_batches(items: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += length(item)
        if len(batch) == BATCH_REPORTS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
