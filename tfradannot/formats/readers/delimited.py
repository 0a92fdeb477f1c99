"""CSV and TSV. A row whose cells may have shifted or merged is never annotated as if it were whole."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import MAX_LINE_CHARACTERS, Source
from tfradannot.formats.readers.tables import HEADER_SEARCH_ROWS, Header, data_rows, filled, find_header, header_rank

SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"  # a single column keeps its commas, quoted or not
_DIGITS = re.compile(r"\d+")
_LETTERS = re.compile(r"[^\W\d_]+")


def read_delimited(source: Source) -> Iterator[Row]:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    lines = source.lines(source.text(newline=""))
    top_lines = list(islice(lines, HEADER_SEARCH_ROWS))
    source.check_start("".join(top_lines[:1]))
    separator = _separator(top_lines, source.columns)
    top = first_rows(top_lines, separator)
    if not any(map(filled, top)):
        return
    header = find_header(source.name, top, source.columns)
    width = len(header.names)
    padded = header.rows > 0 and width > 1 and all(name[:1] in " " for name in top[header.rows - 1][1:])
    records = _records(source.name, chain(top_lines, lines), separator if width > 1 else _NO_SEPARATOR, padded)
    for line, cells in data_rows(islice(records, header.rows, None), header):
        row = header.row(source.name, f"line {line}", chain(cells, [""] * (width - len(cells))))
        if problem := _misaligned(cells, header) or _swallowed_rows(cells, separator):
            row.refuse(problem)
        yield row


def first_rows(lines: Sequence[str], separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):  # reading the rows in earnest reports it, with its line
        rows.extend(csv.reader(lines, delimiter=separator))
    return rows


def _separator(lines: Sequence[str], columns: Columns) -> str:
    """The separator that reveals a header or, failing that, splits the rows below any title into most cells."""

    def rank(separator: str) -> tuple[tuple[int, int], int]:
        rows = [cells for cells in first_rows(lines, separator) if filled(cells)] or [[]]
        return max(header_rank(cells, columns) for cells in rows), min(map(len, rows[len(rows) // 2 :]))

    return max(SEPARATORS, key=rank)


def _records(file: str, lines: Iterator[str], separator: str, padded: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=padded, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise TfradannotError(
            f"{file}, line {line}: a quote in this row is not closed properly, so later rows cannot be told apart "
            f'({error} at line {reader.line_num}). Close the quote, and double ("") any quote inside a cell.'
        ) from None


def _misaligned(cells: list[str], header: Header) -> str | None:
    names = header.names
    if len(cells) == len(names) and (names[-1] or not cells[-1].strip()):
        return None
    named = header.named_width
    # Spare empty cells may be the row's last columns, pushed along by a separator in its text, unless text comes last.
    spare_is_safe = len(cells) <= len(names) or names[named - 1] in header.layout.text_columns
    if len(cells) >= named and spare_is_safe and not filled(cells[named:]):
        return None
    return (
        f"the row has {len(cells)} cell(s) where the header names {named}: "
        "a cell that holds a separator or a line break must be in quotes"
    )


def _swallowed_rows(cells: list[str], separator: str) -> str | None:
    """Two stray quotes make valid CSV of the rows between them. Those lines still start, or end, as this row does."""
    for index, cell in enumerate(cells):
        if separator not in cell or ("\n" not in cell and "\r" not in cell):
            continue
        lines = [line.split(separator) for line in cell.splitlines() if line]
        if index:
            is_merged = all(len(parts) > index and _is_like(parts[0], cells[0], parts[1]) for parts in lines[1:])
        else:
            last = max(place for place, each in enumerate(cells) if each)
            ends = (parts[last - len(cells)] if len(parts) >= len(cells) else "" for parts in lines[:-1])
            is_merged = last > 0 and all(_is_like(end, cells[last], end) for end in ends)
        if is_merged and len(lines) > 1:
            return f"a stray quote seems to have merged the next {len(lines) - 1} row(s) into this one"
    return None


def _is_like(value: str, model: str, after_separator: str) -> bool:
    """Whether both could be of one column. In prose, a space follows a comma, and then only the digits may differ."""
    if not value or not model:
        return False
    if after_separator.startswith(" "):
        return "0" in (shape := _DIGITS.sub("0", model)) and shape == _DIGITS.sub("0", value)
    return set(_LETTERS.sub("", _DIGITS.sub("0", value))) == set(_LETTERS.sub("", _DIGITS.sub("0", model)))
