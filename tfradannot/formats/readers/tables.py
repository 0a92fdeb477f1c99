"""What CSV and Excel share: finding the header, and turning the cells below it into rows."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.layout import Layout
from tfradannot.formats.readers.names import is_column_name, numbered
from tfradannot.formats.readers.openi import index_labels
from tfradannot.formats.readers.rows import Row

HEADER_SEARCH_ROWS = 30
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Header:
    names: list[str]
    layout: Layout
    rows: int  # how many rows of the table come before its first report

    @property
    def named_width(self) -> int:
        """The number of columns up to the last that has a name."""
        return max(index for index, name in enumerate(self.names) if name) + 1

    def row(self, file: str, position: str, cells: Iterable[Any]) -> Row:
        return self.row_of_fields(file, position, dict(zip(self.names, cells, strict=False)))

    def row_of_fields(self, file: str, position: str, fields: Mapping[str, Any]) -> Row:
        row = self.layout.row(file, position, fields)
        if "MeSH" in fields and "uid" in fields:  # Kaggle's copy of Open-i
            row.fields = {**fields, "labels": index_labels(str(fields["MeSH"] or "").split(";"))}
        return row


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def are_column_names(cells: Sequence[str]) -> bool:
    """A space after a separator marks prose."""
    return all(is_column_name(name) and name[0] != " " for name in cells)


def header_rank(cells: Sequence[str], columns: Columns) -> tuple[int, int]:
    """Greatest for the header: the most known names, and of those rows the widest."""
    known = columns.known(cells)
    return known, filled(cells) if known else 0


def find_header(file: str, top: Sequence[Sequence[str]], columns: Columns) -> Header:
    """The header among a table's first rows, which may start with a title or hold reports and no header."""
    first = next(index for index, cells in enumerate(top) if filled(cells))
    best = max(range(first, len(top)), key=lambda index: header_rank(top[index], columns))
    if not columns.header or (header_rank(top[best], columns)[1] < 2 and _is_list_of_reports(top[first:], columns)):
        names = numbered(1 if columns.header else len(top[first]))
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


def _is_list_of_reports(top: Sequence[Sequence[str]], columns: Columns) -> bool:
    """CheXpert's input: one column, whose first cell is already prose, and not the title of a wider table."""
    cell = ",".join(top[0])
    only_punctuation = all(part.startswith(" ") for part in top[0][1:])  # any separators in it are those of prose
    if columns.known([cell]) or not only_punctuation or not any(len(cells) == 1 == filled(cells) for cells in top):
        return False
    for cells, below in pairwise(top):
        if 1 < len(cells) == len(below) and are_column_names(cells):
            return False
    return columns.bare_column or not is_column_name(cell)


def data_rows(records: Iterable[tuple[int, list[Any]]], header: Header) -> Iterator[tuple[int, list[Any]]]:
    """Leave out blank rows and repeats of the header.

    In a single column, a row's position is all that names it, so a blank one before the last report is an empty report.
    """
    blank: list[int] = []
    for number, cells in records:
        if any(cell.strip() if isinstance(cell, str) else cell is not None for cell in cells):
            is_report = cells != header.names
        else:
            is_report = len(header.names) == 1 and cells == [""]
            if len(header.names) == 1 and not is_report:
                blank.append(number)
        if is_report:
            if blank:
                yield from ((each, [""]) for each in blank)
                blank.clear()
            yield number, cells
