"""What CSV and Excel share: finding the header, and turning the cells below it into rows."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.columns import Columns, Layout, is_column_name, numbered
from tfradannot.formats.readers.openi import index_labels
from tfradannot.formats.readers.rows import Row, is_undecoded

HEADER_SEARCH_ROWS = 30
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Header:
    names: list[str]
    layout: Layout
    rows: int  # how many rows of the table come before its first report

    def row(self, file: str, position: str, cells: Iterable[Any]) -> Row:
        row = self.layout.row(file, position, dict(zip(self.names, cells, strict=False)))
        if "MeSH" in row.fields and "uid" in row.fields:  # Kaggle's copy of Open-i
            row.fields["labels"] = index_labels(str(row.fields["MeSH"] or "").split(";"))
        return row


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def header_rank(cells: Sequence[str], columns: Columns) -> tuple[int, int]:
    """Greatest for the header: the most known names, and of those rows the widest."""
    known = columns.known(cells)
    return known, filled(cells) if known else 0


def find_header(file: str, top: Sequence[Sequence[str]], columns: Columns) -> Header:
    """The header among a table's first rows, which may start with a title or hold reports and no header."""
    first = next(index for index, cells in enumerate(top) if filled(cells))
    best = max(range(first, len(top)), key=lambda index: header_rank(top[index], columns))
    if columns.header is False or (not columns.known(top[best]) and _is_list_of_reports(top[first])):
        names = numbered(len(top[first]))
        only_column = replace(columns, text=columns.text or "1") if len(names) == 1 else columns
        return Header(names, only_column.layout(names), 0)
    if not columns.known(top[best]):  # for the message, pass over a title
        best = next(index for index, cells in enumerate(top) if filled(cells) >= min(2, max(map(filled, top))))
    names = [cell.strip() for cell in top[best]]
    layout = columns.layout(names)
    if layout.id and names.count(layout.id) > 1:
        raise UsageError(f"there is more than one column '{layout.id}'. Rename one of them")
    if best > first:
        logger.warning("%s: the header is row %d, so the rows above it were not read.", file, best + 1)
    return Header(names, layout, best + 1)


def _is_list_of_reports(first: Sequence[str]) -> bool:
    """CheXpert's input: one column, whose first cell is already prose."""
    return len(first) == 1 and not is_column_name(first[0]) and "\0" not in first[0] and not is_undecoded(first[0][:2])


def data_rows(records: Iterable[tuple[int, list[Any]]], header: Header) -> Iterator[tuple[int, list[Any]]]:
    """Leave out blank rows and repeats of the header. In a single column, an empty cell is an empty report."""
    for number, cells in records:
        for cell in cells:
            if cell.strip() if isinstance(cell, str) else cell is not None:
                is_report = cells != header.names
                break
        else:
            is_report = len(header.names) == 1 and cells == [""]
        if is_report:
            yield number, cells
