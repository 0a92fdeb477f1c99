"""Telling an earlier output, which a rerun may replace, from an input of the same name, which it must not."""

import gzip
import re
from pathlib import Path

from tfradannot.formats.writers.fhir import METHOD

_READ_BYTES = 1 << 20  # carried columns come before ours
_SIGNATURE = re.compile(
    rb'\A[^\n]*?\n?\{"id":[^\n]*"normal":(?:true|false|null),"problem":'
    rb"|\Aid[,\t](?:[^\n]*[,\t])?problem[,\t](?:labels?\b|[^\n]*Cardiomegaly)"
    rb"|\A(?:Reports,No Finding|Report Impression,Enlarged Cardiomediastinum),|" + re.escape(METHOD.encode())
)


def is_own_output(path: Path) -> bool:
    try:
        return _SIGNATURE.search(_start(path)) is not None
    except Exception:  # whatever cannot be read is not ours
        return False


def _start(path: Path) -> bytes:
    """The first bytes, or a binary table's header as CSV."""
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        import pyarrow.parquet as pq

        return ",".join(pq.read_schema(path).names).encode()
    with gzip.open(path) if suffix == ".gz" else path.open("rb") as file:
        if suffix != ".xlsx":
            return file.read(_READ_BYTES)
        import openpyxl

        sheet = openpyxl.load_workbook(file, read_only=True).worksheets[0]
        return ",".join(map(str, next(sheet.values))).encode()
