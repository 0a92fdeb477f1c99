"""CSV and TSV."""

import csv
import io
from collections.abc import Callable, Iterable
from typing import IO, Any, ClassVar

from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.matrix import table_of
from tfradannot.formats.writers.table import Kind
from tfradannot.formats.writers.values import csv_cell

_CELLS: dict[Kind, Callable[[Any], Any]] = {
    "text": csv_cell,
    "terms": lambda terms: ";".join(terms) if terms else "",
    "flag": {True: "true", False: "false", None: ""}.get,
}


def encode_rows(rows: Iterable[Iterable[Any]], separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


class CsvWriter(Writer):
    tabular = True
    relations = False
    separator: ClassVar[str] = ","

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        super().__init__(stream, contents)
        self._table = table_of(contents)
        stream.write(encode_rows([map(csv_cell, self._table.kinds)], self.separator))

    def write(self, results: list[Result]) -> None:
        rows = self._table.rows(results)
        for column, kind in enumerate(self._table.kinds.values()):
            if convert := _CELLS.get(kind):
                for row in rows:
                    row[column] = convert(row[column])
        self.stream.write(encode_rows(rows, self.separator))


class TsvWriter(CsvWriter):
    separator = "\t"
