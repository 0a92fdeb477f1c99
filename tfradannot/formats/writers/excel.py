"""An Excel workbook, in which ids keep their leading zeros and text is never a formula."""

from typing import IO, Any

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.excel import MAX_CELL_CHARACTERS
from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.matrix import table_of
from tfradannot.formats.writers.values import printable

MAX_SHEET_ROWS = 1_048_576


class ExcelWriter(Writer):
    binary = tabular = True
    relations = False

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        import openpyxl

        super().__init__(stream, contents)
        self._table = table_of(contents)
        self._workbook = openpyxl.Workbook(write_only=True)
        self._add_sheet()

    def _add_sheet(self) -> None:
        from tfradannot.formats.writers.sheet_file import NamelessSheetFile

        self._sheet = self._workbook.create_sheet("findings" if self.contents.per_finding else "reports")
        self._sheet.freeze_panes = "B2"
        self._sheet._writer = NamelessSheetFile(self._sheet)
        self._sheet.append([self._cell(name) for name in self._table.kinds])
        self._rows = 1

    def write(self, results: list[Result]) -> None:
        for row in zip(*self._table.columns(results), strict=True):
            if self._rows == MAX_SHEET_ROWS:
                self._add_sheet()
            self._sheet.append([self._cell(value) for value in row])
            self._rows += 1

    def _cell(self, value: Any) -> Any:
        if isinstance(value, list):
            return ";".join(value) or None
        if not isinstance(value, str):
            return value
        if len(value) > MAX_CELL_CHARACTERS:
            raise TfradannotError(f"A value is over the {MAX_CELL_CHARACTERS:,} characters of an Excel cell. Use CSV.")
        if not value.startswith(("=", "#")):
            return printable(value)
        from openpyxl.cell import WriteOnlyCell

        cell = WriteOnlyCell(self._sheet, printable(value))
        cell.data_type = "s"  # openpyxl took it for a formula or an error code
        return cell

    def finish(self) -> None:
        self._workbook.save(self.stream)

    def abandon(self) -> None:
        for sheet in self._workbook.worksheets:
            if not sheet.closed:
                sheet.close()  # or it complains when collected
