"""An open input, and how the user asked for it to be read."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.columns import Columns

MAX_LINE_CHARACTERS = 50_000_000


@dataclass(frozen=True)
class Source:
    name: str
    stream: IO[bytes]
    columns: Columns
    encoding: str

    def text(self, newline: str | None = None) -> IO[str]:
        """Bytes that cannot be decoded are kept as surrogates, so that they spoil their own row and no other."""
        return io.TextIOWrapper(self.stream, self.encoding, "surrogateescape", newline)

    def lines(self, text: IO[str]) -> Iterator[str]:
        while line := text.readline(MAX_LINE_CHARACTERS + 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise TfradannotError(f"{self.name} has a line over the limit of {MAX_LINE_CHARACTERS:,} characters.")
            yield line
