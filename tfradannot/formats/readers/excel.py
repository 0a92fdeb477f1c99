"""Excel workbooks: every visible sheet that holds reports, or the one that the user names."""

import logging
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source
from tfradannot.formats.readers.tables import HEADER_SEARCH_ROWS, data_rows, filled, find_header

MAX_EXPANDED_BYTES = 2_000_000_000
MAX_CELL_CHARACTERS = 32_767  # Excel cuts longer text off without a word
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # how Excel stores control codes, such as a carriage return
_SENTENCE = re.compile(r"\w \w+\.(\s|$)")
logger = logging.getLogger(__name__)


def read_excel(source: Source) -> Iterator[Row]:
    try:
        yield from _read_workbook(source)
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, IndexError, TypeError):
        raise TfradannotError(
            f"{source.name} is damaged, protected by a password or not an .xlsx workbook. Save it again as .xlsx."
        ) from None


def _read_workbook(source: Source) -> Iterator[Row]:
    import openpyxl
    from openpyxl.cell.cell import ERROR_CODES

    if sum(part.file_size for part in zipfile.ZipFile(source.stream).infolist()) > MAX_EXPANDED_BYTES:
        raise TfradannotError(f"{source.name} expands past the limit of {MAX_EXPANDED_BYTES:,} bytes. Save it as CSV.")
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read
    sheets = openpyxl.load_workbook(source.stream, read_only=True, data_only=True).worksheets
    if chosen := source.columns.sheet:
        titles = ", ".join(sheet.title for sheet in sheets)
        if not (sheets := [sheet for sheet in sheets if sheet.title == chosen]):
            raise UsageError(f"there is no sheet '{chosen}'. The sheets are: {titles}")

    tables = []
    for sheet in sheets:
        sheet.reset_dimensions()  # some exporters state a size that would cut rows off
        records = enumerate(([_value(cell) for cell in cells] for cells in sheet.iter_rows()), 1)
        top = list(islice(records, HEADER_SEARCH_ROWS))
        texts = [["" if cell is None else str(cell) for cell in cells] for _, cells in top]
        if any(map(filled, texts)):
            tables.append((sheet, texts, chain(top, records)))
    named = [sheet for sheet, texts, _ in tables if sheet.sheet_state == "visible" and _has_header(source, texts)]
    wanted = named or [sheet for sheet, _, _ in tables[:1]]
    widths = {max(map(filled, texts)) for sheet, texts, _ in tables if sheet in wanted}

    for sheet, texts, rest in tables:
        if sheet not in wanted:
            if named and sheet.sheet_state == "visible" and _may_hold_reports(texts, widths):
                raise UsageError(
                    f"sheet '{sheet.title}' seems to hold reports, but has no header that names them. "
                    "Give it one, or choose a sheet with --sheet"
                )
            logger.warning("%s: sheet '%s' was not read; --sheet chooses it.", source.name, sheet.title)
            continue
        header = find_header(source.name, texts, source.columns)
        text_columns = header.layout.text_columns
        named_width = header.named_width
        for number, cells in data_rows(islice(rest, header.rows, None), header):
            padded = chain(cells, [None] * (len(header.names) - len(cells)))
            row = header.row(source.name, f"sheet '{sheet.title}', row {number}", padded)
            if header.layout.id and row.id is not None:
                row.id = str(row.id)  # as the same table saved as CSV would give it
            if any(isinstance(cell, str) and cell.strip() for cell in cells[named_width:]):
                row.refuse("the row has text to the right of the last column that the header names")
            for name in text_columns:
                if row.fields[name] in ERROR_CODES:  # Excel makes #NAME? of text that starts with a dash
                    row.refuse(f"'{name}' holds a spreadsheet error, not text")
                elif len(str(row.fields[name])) == MAX_CELL_CHARACTERS:
                    row.refuse(f"Excel cut '{name}' off at {MAX_CELL_CHARACTERS:,} characters")
            yield row


def _has_header(source: Source, texts: list[list[str]]) -> bool:
    for cells in texts:
        try:
            source.columns.layout([cell.strip() for cell in cells])
        except UsageError:
            continue
        return True
    return False


def _may_hold_reports(texts: list[list[str]], widths: set[int]) -> bool:
    """Whether most rows are as wide as those of a sheet of reports, and hold a sentence."""
    rows = [cells for cells in texts if filled(cells)]
    alike = sum(filled(cells) in widths and any(map(_SENTENCE.search, cells)) for cells in rows)
    return 2 * alike > len(rows)


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value) if "_x00" in value else value
    if type(value) is int and len(cell.number_format) > 1 and not cell.number_format.strip("0"):
        return str(value).zfill(len(cell.number_format))  # 123 shown as 000123
    return value
