"""An Excel workbook, in which ids keep their leading zeros and text is never a formula.

Rows go straight into the archive as XML, and openpyxl makes the other parts. Its own sheets, and XlsxWriter's, cost
several times as much and wait in named temporary files, where a killed run would leave reports.
"""

import io
import zipfile
from html import escape
from typing import IO, Any

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.excel import MAX_CELL_CHARACTERS
from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.matrix import table_of
from tfradannot.formats.writers.values import printable

MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_BYTES = 2_000_000_000  # a larger part would need ZIP64, which some spreadsheets refuse
_SHEET_START = (
    b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    b'<sheetViews><sheetView workbookViewId="0">'
    b'<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
    b"</sheetView></sheetViews><sheetData>"
)
_SHEET_END = b"</sheetData></worksheet>"
_EMPTY: tuple[Any, ...] = (None, "", [])


class ExcelWriter(Writer):
    binary = tabular = True
    relations = False

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        import openpyxl

        super().__init__(stream, contents)
        self._table = table_of(contents)
        self._letters = [openpyxl.utils.get_column_letter(column + 1) for column in range(len(self._table.kinds))]
        self._outline = openpyxl.Workbook()  # with an empty sheet in the place of each of ours
        self._outline.remove(self._outline.active)
        self._archive = zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=3)
        self._sheet: IO[bytes] | None = None
        self._rows = self._bytes = 0

    def write(self, results: list[Result]) -> None:
        for row in self._table.rows(results):
            if not self._sheet or self._rows == MAX_SHEET_ROWS or self._bytes >= MAX_SHEET_BYTES:
                self._next_sheet()
            self._append(row)

    def _next_sheet(self) -> None:
        self._close_sheet()
        self._outline.create_sheet("findings" if self.contents.per_finding else "reports")
        part = self._archive.open(f"xl/worksheets/sheet{len(self._outline.worksheets)}.xml", "w")
        self._sheet = io.BufferedWriter(part, 1 << 16)  # type: ignore[type-var]
        self._rows, self._bytes = 0, self._sheet.write(_SHEET_START)
        self._append(list(self._table.kinds))

    def _append(self, row: list[Any]) -> None:
        assert self._sheet
        self._rows += 1
        number = str(self._rows)
        cells = [
            f'<c r="{letter}{number}"{_content(value)}</c>'
            for letter, value in zip(self._letters, row, strict=True)
            if value not in _EMPTY
        ]
        self._bytes += self._sheet.write(f'<row r="{number}">{"".join(cells)}</row>'.encode())

    def _close_sheet(self) -> None:
        if self._sheet:
            with self._sheet as sheet:
                self._sheet = None
                sheet.write(_SHEET_END)

    def finish(self) -> None:
        self._close_sheet()
        self._outline.save(saved := io.BytesIO())
        with self._archive, zipfile.ZipFile(saved) as outline:
            for name in outline.namelist():
                if not name.startswith("xl/worksheets/"):
                    self._archive.writestr(name, outline.read(name))

    def abandon(self) -> None:
        with self._archive:  # or it complains when collected. Without the other parts, it opens in nothing
            self._close_sheet()


def _content(value: Any) -> str:
    """A cell's type and value."""
    if isinstance(value, list):
        value = ";".join(value)
    if not isinstance(value, str):
        return f' t="b"><v>{value:d}</v>' if isinstance(value, bool) else f"><v>{value:.16g}</v>"
    if len(value) > MAX_CELL_CHARACTERS:
        raise TfradannotError(f"A value is over the {MAX_CELL_CHARACTERS:,} characters of an Excel cell. Use CSV.")
    return f' t="inlineStr"><is><t xml:space="preserve">{escape(printable(value), quote=False)}</t></is>'
