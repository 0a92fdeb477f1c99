"""One input report, and the checks that every format shares."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, Struct

from tfradannot.formats.readers.markup import MAX_MARKUP_CHARACTERS, RTF_START, UnreadableError, without_rtf
from tfradannot.records import MAX_REPORT_CHARACTERS, PROBLEM_MESSAGES, Problem

ENCODING_HINT = "name the file's encoding with --encoding, such as cp1252 or utf-16"
UNREADABLE_BYTES = f"unreadable bytes: {ENCODING_HINT}"
_UNDECODED = re.compile("[\ud800-\udfff]")  # what errors="surrogateescape" leaves for a byte that it cannot decode
_WIDE_CHARACTER = re.compile("\0[^\0\r\n]\0")  # UTF-16 is often valid UTF-8, with a NUL beside each letter

# How databases, pandas, R and spreadsheets write an empty cell.
_MISSING = frozenset(("", "null", "(null)", "[null]", "<null>", "\\n", "nan", "na", "n/a", "#n/a", "<na>", "none"))


class Row(Struct, gc=False):
    """A report as read. With a `problem`, its text is empty, so that a part is never taken for the whole."""

    file: str
    position: str = ""  # such as "line 12"; empty where the file is the report
    id: Any = UNSET
    text: str = ""
    problem: str | None = None
    fields: Mapping[str, Any] = {}  # every column or key, as the file has it
    exam: str = ""  # the examination's name, where the file gives one
    layout: Any = None  # the `Layout` that found the report among the fields, if one did

    @property
    def place(self) -> str:
        return f"{self.file}, {self.position}" if self.position else self.file

    def refuse(self, problem: str | None) -> None:
        self.text, self.problem = "", self.problem or problem

    def decoded(self, value: Any) -> Any:
        """The value in a form that can be written out. Bytes that could not be decoded make this a problem row."""
        if isinstance(value, str):
            if is_undecoded(value):
                self.refuse(UNREADABLE_BYTES)
                return _UNDECODED.sub("\ufffd", value)
        elif isinstance(value, list):
            return [self.decoded(item) for item in value]
        elif isinstance(value, dict):
            return {self.decoded(key): self.decoded(item) for key, item in value.items()}
        return value

    def check(self) -> None:
        """Refuse text that no model should be asked about."""
        self.id, self.exam = self.decoded(self.id), self.decoded(self.exam)
        text = self.text
        if "\0" in text and not _WIDE_CHARACTER.search(text):
            self.text = text = text.replace("\0", " ")  # fixed-width exports pad with NULs
        if RTF_START in text and len(text) <= MAX_MARKUP_CHARACTERS and not is_undecoded(text):
            try:
                self.text = text = without_rtf(text)
            except UnreadableError as error:
                self.refuse(str(error))
        if len(text) > MAX_REPORT_CHARACTERS:
            self.refuse(PROBLEM_MESSAGES[Problem.TOO_LONG])
            self.fields = {name: value for name, value in self.fields.items() if not _is_oversized(value)}
        elif self.problem or not text or text.isspace():
            self.refuse(PROBLEM_MESSAGES[Problem.EMPTY])
        elif "\0" in text or is_undecoded(text):
            self.refuse(UNREADABLE_BYTES)
        elif "%PDF-1." in text or "%PDF-2." in text:
            self.refuse("the report is a PDF: export it as text")


def is_missing(value: Any) -> bool:
    if isinstance(value, str):
        return value.isspace() or (len(value) < 16 and value.strip().lower() in _MISSING)
    return value is None or value != value  # pandas writes a missing value as NaN


def is_undecoded(text: str) -> bool:
    return not text.isascii() and _UNDECODED.search(text) is not None


def _is_oversized(value: Any) -> bool:
    return isinstance(value, str) and len(value) > MAX_REPORT_CHARACTERS
