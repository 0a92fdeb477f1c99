"""JSON Lines and JSON documents, whose objects are plain reports or FHIR resources."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.fhir import read_resource
from tfradannot.formats.readers.layout import Layout
from tfradannot.formats.readers.names import without_byte_order_mark
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source

MAX_DOCUMENT_CHARACTERS = 250_000_000
_decode = json.JSONDecoder(strict=False).decode  # unlike faster parsers, it takes the NaN that pandas users write


def read_json(source: Source) -> Iterator[Row]:
    """One value a line, unless the first line opens a list or an object that later lines continue."""
    text = source.text()
    number, first = 0, "\n"
    while first.isspace():
        number, first = number + 1, text.readline(MAX_DOCUMENT_CHARACTERS + 1)
    source.check_start(first)
    first = without_byte_order_mark(first)
    if _opens_document(source.name, first):
        document = first + text.read(max(0, MAX_DOCUMENT_CHARACTERS + 1 - len(first)))
        yield from _read_document(source, document, number)
        return
    for line_number, line in enumerate(chain([first] if first else [], source.lines(text)), number):
        if line.isspace():
            continue
        position = f"line {line_number}"
        try:
            value = _decode(line)
        except (ValueError, RecursionError) as error:
            yield Row(source.name, position, problem=f"the line is {_fault(error)}")
        else:
            yield from _read_value(source, position, value)


def _opens_document(name: str, line: str) -> bool:
    if len(line) > MAX_DOCUMENT_CHARACTERS or line.strip() == "{":
        return True
    if name.lower().endswith((".jsonl", ".ndjson")):
        return line.strip() == "[" or line.lstrip().startswith("[{")
    try:
        return isinstance(_decode(line), list)
    except (ValueError, RecursionError):
        return bool(line)


def _read_document(source: Source, document: str, first_line: int) -> Iterator[Row]:
    if len(document) > MAX_DOCUMENT_CHARACTERS:
        raise TfradannotError(
            f"{source.name} is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters for one JSON document. "
            "Save it as JSON Lines."
        )
    try:
        value = _decode(document)
    except (ValueError, RecursionError) as error:
        place = f"{source.name}, line {first_line - 1 + getattr(error, 'lineno', 1)}"
        yield Row(place, problem=f"the file is {_fault(error)}; none of its reports were read")
        return
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        yield from _read_value(source, f"item {number}", item)


def _fault(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON ({error.msg}, column {error.colno})"
    return "JSON that is nested too deeply" if isinstance(error, RecursionError) else "JSON with too long a number"


def _read_value(source: Source, position: str, value: Any) -> Iterator[Row]:
    if not isinstance(value, dict):
        yield Row(source.name, position, problem='not a JSON object such as {"id": ..., "text": ...}')
    elif "resourceType" in value:
        yield from read_resource(source.name, position, value)
    elif isinstance(layout := _layout(source.columns, tuple(value)), Layout):
        yield layout.row(source.name, position, value)
    else:
        row = Row(source.name, position, problem=layout, fields=value)
        row.id = value.get(source.columns.id or "id", row.id)
        yield row


@lru_cache(maxsize=256)
def _layout(columns: Columns, keys: tuple[str, ...]) -> Layout | str:
    """The layout of an object with these keys, or why it has none."""
    try:
        return columns.layout(keys, preferred="text")
    except UsageError as error:
        return str(error)
