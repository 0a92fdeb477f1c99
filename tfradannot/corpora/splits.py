"""Training, validation and test splits."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tfradannot.records import LabelledReport

HELD_OUT_SHARE = 0.1  # for validation, and again for testing


class Splits(NamedTuple):
    train: list[LabelledReport]
    validation: list[LabelledReport]
    test: list[LabelledReport]


def same_text_groups(reports: Sequence[LabelledReport]) -> list[list[int]]:
    groups: dict[tuple[str, ...], list[int]] = {}
    for row, report in enumerate(reports):
        groups.setdefault(tuple(re.findall(r"\w+", report.text.lower())), []).append(row)
    return list(groups.values())


def split_reports(reports: Sequence[LabelledReport], *, seed: int, random_split: bool = False) -> Splits:
    """Split 80/10/10. Reports with the same words share a split, unless `random_split` asks for the paper's way."""
    groups = [[row] for row in range(len(reports))] if random_split else same_text_groups(reports)
    room = max(1, round(HELD_OUT_SHARE * len(reports)))
    train: list[int] = []
    validation: list[int] = []
    test: list[int] = []
    for index in np.random.default_rng(seed).permutation(len(groups)):
        group = groups[index]
        next((rows for rows in (validation, test) if len(rows) + len(group) <= room), train).extend(group)
    return Splits(*([reports[row] for row in sorted(rows)] for rows in (train, validation, test)))
