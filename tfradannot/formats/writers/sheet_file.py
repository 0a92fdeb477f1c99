"""Where a sheet waits until its workbook is saved."""

import tempfile
from typing import Any

from openpyxl.worksheet._writer import WorksheetWriter


class NamelessSheetFile(WorksheetWriter):
    """openpyxl's own temporary file has a name, so a killed run would leave reports in the temporary folder."""

    def __init__(self, sheet: Any) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        super().__init__(sheet, f"/dev/fd/{self._file.fileno()}")
        self.write_top()

    def close(self) -> None:
        super().close()
        self._file.seek(0)  # on macOS, whoever opens the path shares this position

    def cleanup(self) -> None:
        self._file.close()
