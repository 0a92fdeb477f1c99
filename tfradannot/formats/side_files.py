"""A small table that a command writes beside its scores, as CSV, TSV or JSON Lines."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.files import atomic_write
from tfradannot.formats.destination import check_destination, is_replaceable
from tfradannot.formats.writers.delimited import encode_rows
from tfradannot.formats.writers.values import as_text, csv_cell, encode_json

_SUFFIXES = (".csv", ".tsv", ".jsonl")


def check_side_file(path: Path, inputs: Sequence[str], option: str) -> None:
    if path.suffix.lower() not in _SUFFIXES or not is_replaceable(path):
        raise UsageError(f"{option} writes a file that ends in {', '.join(_SUFFIXES)}.")
    check_destination(path, inputs)


def write_side_file(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]], mode: int) -> None:
    suffix = path.suffix.lower()
    with atomic_write(path.resolve()) as temporary:
        temporary.touch(mode)
        with temporary.open("wb") as stream:
            if suffix == ".jsonl":
                stream.writelines(encode_json(dict(zip(columns, row, strict=True))) + b"\n" for row in rows)
            else:
                cells = ([csv_cell(as_text(cell)) for cell in row] for row in rows)
                stream.write(encode_rows([columns, *cells], "\t" if suffix == ".tsv" else ","))
