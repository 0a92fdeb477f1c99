"""Tables with a row for each line of a report, as databases such as Epic's Clarity export them."""

import logging
import re
from array import array
from collections.abc import Iterable, Iterator
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.columns import Layout
from tfradannot.formats.readers.parts import join_pieces
from tfradannot.formats.readers.rows import Row, is_missing

_NUMBER = re.compile(r"\s*(\d{1,18})(?:\.0*)?\s*")
logger = logging.getLogger(__name__)

Lines = dict[int, Row]


def whole_reports(rows: Iterable[Row], allow_gaps: bool) -> Iterator[Row]:
    """Consecutive rows that share an id and differ in their line numbers become one row."""
    ids, headless = array("q"), array("q")  # hashes of the ids of all groups, and of those that lack a first line
    joined = last = 0
    is_running = True  # the numbers rise through the whole file, so they need not start anew with each report
    for lines in _groups(rows):
        if isinstance(lines, Row):
            yield lines
            continue
        first = min(lines)
        is_running = is_running and (first > last or not ids)
        last = max(lines)
        row = lines[first]
        if row.layout.id is None and not is_running and first <= 1:
            raise UsageError(f"'{row.layout.line}' numbers the lines of reports. Name their id with --id-column")
        if len(lines) > 1:
            row = _join([lines[number] for number in sorted(lines)])
            joined += 1
        lacks_start = first > 1 and joined and not (is_running and ids)
        ids.append(hash(str(row.id)))
        if first > 1 and row.layout.id and not is_missing(row.id):
            headless.append(ids[-1])
        if not allow_gaps and (lacks_start or last - first >= len(lines)):
            row.refuse("some of the report's line numbers are missing. If that is right, give --line-column")
        yield row
    if headless and not is_running:
        _check_order(ids, headless, row.layout)
    if joined:
        logger.warning("%s: %d report(s) were joined from a row for each line.", row.file, joined)


def _groups(rows: Iterable[Row]) -> Iterator[Row | Lines]:
    lines: Lines = {}
    for row in rows:
        number = _line_number(row)
        if lines and (number is None or not _continues(lines, row, number)):
            yield lines
            lines = {}
        if number is None:
            yield row
        else:
            lines[number] = row
    if lines:
        yield lines


def _line_number(row: Row) -> int | None:
    if row.layout is None or row.layout.line is None:
        return None
    match = _NUMBER.fullmatch(str(row.fields[row.layout.line]))
    return int(match[1]) if match else None


def _continues(lines: Lines, row: Row, number: int) -> bool:
    start, opening = next(iter(lines.items()))
    if row.layout.id is None or number in lines or row.layout.parts != opening.layout.parts:
        return False
    if is_missing(row.id):  # some exports give the id on the first line only
        return start <= 1 and number == start + len(lines)
    return bool(row.id == opening.id)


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
