"""Training, validation and test splits."""

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from tfradannot.records import LabelledReport

HELD_OUT_SHARE = 0.1  # for validation, and again for testing


class Splits(NamedTuple):
    train: list[LabelledReport]
    validation: list[LabelledReport]
    test: list[LabelledReport]


def same_text_groups(reports: Sequence[LabelledReport]) -> list[list[int]]:
    return _groups(tuple(re.findall(r"\w+", report.text.lower())) for report in reports)


def split_reports(reports: Sequence[LabelledReport], *, seed: int, random_split: bool = False) -> Splits:
    """Split 80/10/10. A patient's reports share a split, and so do reports with the same words.

    `random_split` asks for the paper's way, by report.
    """
    if random_split:
        return _dealt(reports, [[row] for row in range(len(reports))], seed)
    if not any(report.patient for report in reports):
        return _dealt(reports, same_text_groups(reports), seed)
    patients = _groups(report.patient or row for row, report in enumerate(reports))
    splits = _dealt(reports, _joined(patients, same_text_groups(reports)), seed)
    if min(map(len, splits)) >= _room(reports) / 2:
        return splits
    # Stock texts tie most patients together, so that too little could be held out.
    return _dealt(reports, patients, seed, must_hold_out=True)


def _groups(keys: Iterable[Hashable]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for row, key in enumerate(keys):
        groups.setdefault(key, []).append(row)
    return list(groups.values())


def _joined(*groupings: list[list[int]]) -> list[list[int]]:
    """Rows that share a group of any of these, directly or through others."""
    from scipy.cluster.hierarchy import DisjointSet

    rows = range(sum(map(len, groupings[0])))
    sets = DisjointSet(rows)
    for first, *others in (group for groups in groupings for group in groups):
        for other in others:
            sets.merge(first, other)
    return _groups(sets[row] for row in rows)


def _room(reports: Sequence[LabelledReport]) -> int:
    return max(1, round(HELD_OUT_SHARE * len(reports)))


def _dealt(
    reports: Sequence[LabelledReport], groups: list[list[int]], seed: int, must_hold_out: bool = False
) -> Splits:
    room = _room(reports)
    if must_hold_out and len(groups) > 2:
        room = max(room, sorted(map(len, groups))[1])
    train: list[int] = []
    validation: list[int] = []
    test: list[int] = []
    for index in np.random.default_rng(seed).permutation(len(groups)):
        group = groups[index]
        next((rows for rows in (validation, test) if len(rows) + len(group) <= room), train).extend(group)
    return Splits(*([reports[row] for row in sorted(rows)] for rows in (train, validation, test)))
