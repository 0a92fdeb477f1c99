"""Text files. Each is one report, unless it starts like another format."""

import io
from collections.abc import Iterator

from tfradannot.formats.readers.columns import ID_NAMES, TEXT_NAMES, Columns, plain
from tfradannot.formats.readers.delimited import SEPARATORS, first_rows
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source
from tfradannot.records import MAX_REPORT_CHARACTERS


def read_text(source: Source) -> Iterator[Row]:
    text = source.text().read(MAX_REPORT_CHARACTERS + 1)
    yield Row(source.name, id=source.name, text=text)


def format_of_content(stream: io.BufferedReader, encoding: str, columns: Columns) -> str:
    """The format of standard input or of a .txt file, which is how HL7 feeds and tab-separated tables often arrive."""
    start = stream.peek(4096)[:4096].decode(encoding, "replace").lstrip()
    if start.startswith(("MSH|", "FHS|", "BHS|")):
        return "hl7"
    if start.startswith(("{", "[")) and start.lstrip("[{ \t\r\n").startswith('"'):
        return "json"
    if start.startswith(("<?xml", "<eCitation")):
        return "openi"
    if columns.text or columns.findings or columns.impression or not columns.header:
        return "csv"
    for separator in SEPARATORS:
        for cells in first_rows(start.splitlines()[:1], separator):
            names = set(map(plain, cells))
            if columns.known(cells) > 1 and not names.isdisjoint(ID_NAMES):
                return "csv"
            if len(cells) > 1 and all(cells) and ":" not in "".join(cells) and not names.isdisjoint(TEXT_NAMES):
                return "csv"
    return "text"
