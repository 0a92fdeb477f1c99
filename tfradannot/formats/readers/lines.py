"""Tables with a row for each line of a report, as databases such as Epic's Clarity export them."""

import logging
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.layout import Layout
from tfradannot.formats.readers.parts import join_pieces
from tfradannot.formats.readers.rows import Row, is_missing

logger = logging.getLogger(__name__)


@dataclass
class _Group:
    """Consecutive rows of one id."""

    opening: Row
    lines: dict[int, Row] = field(default_factory=dict)
    unnumbered: list[Row] = field(default_factory=list)

    def takes(self, row: Row, number: int | None) -> bool:
        layout = row.layout
        if not layout or not layout.id or number in self.lines or layout.parts != self.opening.layout.parts:
            return False
        if is_missing(row.id) or is_missing(self.opening.id):  # some exports give the id on one line only
            start = next(iter(self.lines), None)
            return start is not None and start <= 1 and number == start + len(self.lines)
        return bool(row.id == self.opening.id)


def whole_reports(rows: Iterable[Row], allow_gaps: bool) -> Iterator[Row]:
    """Consecutive rows that share an id and differ in their line numbers become one row."""
    ids, headless = array("q"), array("q")  # hashes of the ids of all groups, and of those that lack a first line
    joined = last = 0
    is_running = True  # the numbers rise through the whole file, so they need not start anew with each report
    for group in _groups(rows):
        if isinstance(group, Row):
            yield group
            continue
        if not (lines := group.lines):
            yield from group.unnumbered
            continue
        first = min(lines)
        is_running = is_running and (first > last or not ids)
        last = max(lines)
        row = lines[first]
        if row.layout.id is None and not is_running and first <= 1:
            raise UsageError(f"'{row.layout.line}' numbers the lines of reports. Name their id with --id-column")
        if len(lines) > 1 or group.unnumbered:
            row = _join([*map(lines.__getitem__, sorted(lines)), *group.unnumbered])
            joined += 1
        lacks_start = first > 1 and joined and not (is_running and ids)
        ids.append(hash(str(row.id)))
        if first > 1 and row.layout.id and not is_missing(row.id):
            headless.append(ids[-1])
        if group.unnumbered:
            row.refuse(f"one of the report's rows has no whole number in '{row.layout.line}'")
        elif not allow_gaps and (lacks_start or last - first >= len(lines)):
            row.refuse("some of the report's line numbers are missing. If that is right, give --line-column")
        yield row
    if headless and not is_running:
        _check_order(ids, headless, row.layout)
    if joined:
        logger.warning("%s: %d report(s) were joined from a row for each line.", row.file, joined)


def _groups(rows: Iterable[Row]) -> Iterator[Row | _Group]:
    group = None
    for row in rows:
        has_lines = row.layout is not None and row.layout.line is not None
        number = _whole_number(row.fields[row.layout.line]) if has_lines else None
        if group and not (has_lines and group.takes(row, number)):
            yield group
            group = None
        if not has_lines:
            yield row
            continue
        group = group or _Group(row)
        if number is None:
            group.unnumbered.append(row)
        else:
            group.lines[number] = row
    if group:
        yield group


def _whole_number(value: Any) -> int | None:
    with suppress(ValueError, TypeError, OverflowError):
        if (number := float(value)).is_integer():
            return int(number)
    return None


def _join(rows: list[Row]) -> Row:
    first = rows[0]
    layout: Layout = first.layout
    fields: dict[str, Any] = {}
    for name in (*layout.text_columns, *layout.rivals):
        values = [row.fields.get(name) for row in rows]
        if all(value == values[0] for value in values):
            values = values[:1]  # a join repeats a report's other columns on each of its lines
        fields[name] = join_pieces(["" if is_missing(value) else str(value) for value in values])
    whole = layout.row(first.file, first.position, {**first.fields, **fields})
    if problem := next((row.problem for row in rows if row.problem), None):
        whole.refuse(problem)
    return whole


def _check_order(ids: "array[int]", headless: "array[int]", layout: Layout) -> None:
    """A report's earlier lines may have stood elsewhere in the file, and been taken for all of it."""
    import numpy as np

    names, counts = np.unique(ids, return_counts=True)
    if np.isin(headless, names[counts > 1]).any():
        raise UsageError(f"the lines of a report are not together. Sort the rows by '{layout.id}' and '{layout.line}'")
