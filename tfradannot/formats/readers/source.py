"""An open input, and how the user asked for it to be read."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.names import without_byte_order_mark
from tfradannot.formats.readers.rows import ENCODING_HINT, is_undecoded

MAX_LINE_CHARACTERS = 50_000_000


@dataclass(frozen=True)
class Source:
    name: str
    stream: IO[bytes]
    columns: Columns
    encoding: str
    encoding_is_chosen: bool = False

    def text(self, newline: str | None = None) -> IO[str]:
        """Bytes that cannot be decoded are kept as surrogates, so that they spoil their own row and no other."""
        return io.TextIOWrapper(self.stream, self.encoding, "surrogateescape", newline)

    def check_start(self, line: str) -> None:
        """A file in UTF-16, or one that is not text, is one error and not a problem in every row."""
        if "\0" in line[:4] or is_undecoded(line[:1]):
            raise TfradannotError(f"{self.name} starts with unreadable bytes: {ENCODING_HINT}.")

    def lines(self, text: IO[str]) -> Iterator[str]:
        while line := text.readline(MAX_LINE_CHARACTERS + 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise TfradannotError(f"{self.name} has a line over the limit of {MAX_LINE_CHARACTERS:,} characters.")
            yield without_byte_order_mark(line)  # joined files keep theirs
