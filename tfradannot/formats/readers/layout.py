"""A row from the fields of a table or a JSON object, once it is known which hold the report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.names import USUAL_NAMES, is_column_name, plain
from tfradannot.formats.readers.parts import join_pieces, join_sections, repeats
from tfradannot.formats.readers.rows import Row, is_missing

_PROSE = re.compile(r"[^\W\d]{2} +[^\W\d]{2}|[^\W\d]{4}\.\s*$")

Part = tuple[str, tuple[str, ...]]  # a section, or "" for the whole report, and the columns that hold it


@dataclass(frozen=True)
class Layout:
    """Where the reports of one table are."""

    id: str | None
    parts: tuple[Part, ...]
    exams: tuple[str, ...] = ()
    exam_is_chosen: bool = False
    line: str | None = None  # numbers the rows of one report
    rivals: tuple[str, ...] = ()  # not read, though named as if they might hold some of the report

    @cached_property
    def text_columns(self) -> list[str]:
        return [name for _, names in self.parts for name in names]

    def row(self, file: str, position: str, fields: Mapping[str, Any]) -> Row:
        row = Row(file, position, fields=fields, layout=self)
        if self.id is not None:
            row.id = fields[self.id]
        if self.exams:
            values = [fields[name] for name in self.exams if not is_missing(fields[name])]
            row.exam = str(values[0]).strip() if self.exam_is_chosen and values else exam_name(values)
        texts = [(section, _text_of(row, section, names)) for section, names in self.parts]
        row.text = texts[0][1] if len(texts) == 1 and not texts[0][0] else join_sections(texts)
        for name in self.rivals:
            self._check_rival(row, name)
        return row

    def _check_rival(self, row: Row, name: str) -> None:
        value = _joined(row.fields[name])
        if not isinstance(value, str) or is_missing(value) or row.problem:
            return
        if (plain(name) in USUAL_NAMES or _PROSE.search(value)) and not repeats(value, row.text):
            read = ",".join(self.text_columns)
            shown = name if is_column_name(name) else "NAME"
            raise UsageError(
                f"in {row.position}, '{shown}' holds text that is not in '{read}'. "
                f"To read both, give --text-column '{read},{shown}', and to leave it out, --text-column '{read}'"
            )


def _joined(value: Any) -> Any:
    """A list of lines, as JSON and Parquet may have, is a text."""
    return "\n".join(value) if isinstance(value, list) and all(isinstance(line, str) for line in value) else value


def _text_of(row: Row, section: str, columns: tuple[str, ...]) -> str:
    pieces = []
    for column in columns:
        value = _joined(row.fields[column])
        if section in ("comparison", "indication") and value in ("None", "none", "NONE", "N/A", "NA"):
            pieces.append(value)  # here it is what the radiologist wrote
        elif is_missing(value):
            continue
        elif isinstance(value, str):
            pieces.append(value)
        else:
            row.refuse(f"'{column}' holds {type(value).__name__} data, not text")
    return join_pieces(pieces) if len(pieces) > 1 else "".join(pieces)
