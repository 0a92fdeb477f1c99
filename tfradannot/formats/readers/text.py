"""Text files. Each is one report, unless it starts like another format."""

import re
from collections.abc import Iterator, Sequence

from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.delimited import SEPARATORS, first_rows
from tfradannot.formats.readers.dicom import is_dicom
from tfradannot.formats.readers.markup import MAX_MARKUP_CHARACTERS, RTF_START
from tfradannot.formats.readers.names import (
    ID_NAMES,
    MAX_NAME_CHARACTERS,
    TEXT_NAMES,
    USUAL_NAMES,
    plain,
    without_byte_order_mark,
)
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source
from tfradannot.formats.readers.tables import HEADER_SEARCH_ROWS, are_column_names, filled

SNIFFED_BYTES = 1 << 16
_IDENTIFIER = re.compile(r"[\w./-]*\d[\w-]*")


def read_text(source: Source) -> Iterator[Row]:
    text = source.text().read(MAX_MARKUP_CHARACTERS + 1)
    yield Row(source.name, id=source.name, text=text)


def format_of_content(head: bytes, encoding: str, columns: Columns) -> str:
    """The format of standard input or of a .txt file, which is how HL7 feeds and tab-separated tables often arrive."""
    if is_dicom(head):
        return "dicom"
    start = without_byte_order_mark(head.decode(encoding, "replace")).lstrip()
    if start.startswith(("MSH|", "FHS|", "BHS|")):
        return "hl7"
    if start.startswith(("{", "[")) and start.lstrip("[{ \t\r\n").startswith('"'):
        return "json"
    if start.startswith(("<?xml", "<eCitation")):
        return "openi"
    if columns.text or columns.findings or columns.impression or not columns.header:
        return "csv"
    if not start.startswith(RTF_START):
        lines = start.splitlines(keepends=True)
        for separator in filter(start.__contains__, SEPARATORS):
            rows = [cells for cells in first_rows(lines, separator) if filled(cells)]
            if _is_table(rows[:-1] if len(head) >= SNIFFED_BYTES and len(rows) > 1 else rows, columns):
                return "csv"
    return "text"


def _is_table(rows: Sequence[Sequence[str]], columns: Columns) -> bool:
    for index, cells in enumerate(rows[:HEADER_SEARCH_ROWS]):
        if len(cells) < 2:
            continue
        below = [row for row in rows[index + 1 :] if len(row) == len(cells)]
        if (below or not index) and _is_header(cells, columns, is_first=not index):
            return True
        # With no usual name, rows that have a column of ids and run to the end of the file give a table away.
        is_title = index <= 3 and not (index and rows[index - 1][0].rstrip().endswith(":"))
        has_names = are_column_names(cells)
        if is_title and below and len(below) >= 0.8 * (len(rows) - index - 2) and (has_names or not index):
            data = below if has_names else [cells, *below]
            if len(data) > 1 and any(all(map(_IDENTIFIER.fullmatch, column)) for column in zip(*data, strict=True)):
                return True
    return False


def _is_header(cells: Sequence[str], columns: Columns, is_first: bool) -> bool:
    names = {plain(cell) for cell in cells if len(cell.strip()) <= MAX_NAME_CHARACTERS}  # the others are prose
    if names.isdisjoint(USUAL_NAMES) and not columns.id:
        return False
    has_colon = ":" in "".join(cells)
    if columns.known(cells) > 1 and (not names.isdisjoint(ID_NAMES) or not (has_colon or cells[1][:1] == " ")):
        return True
    is_plain = all(cells) and not has_colon and (is_first or are_column_names(cells))
    return is_plain and not names.isdisjoint(TEXT_NAMES)
