"""A seeded random sample of a stream."""

import heapq
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def sample(items: Iterable[Item], size: int, seed: int) -> Iterator[Item]:
    """In input order, with only `size` items in memory. A larger sample with the same seed holds the smaller one."""
    lottery = Random(seed)
    drawn = heapq.nsmallest(size, enumerate(items), key=lambda _: lottery.random())
    for _, item in sorted(drawn, key=lambda pair: pair[0]):
        yield item
