"""The output formats, and the choice among them."""

from pathlib import Path

from tfradannot.errors import UsageError
from tfradannot.formats.writers.base import Writer
from tfradannot.formats.writers.chexpert import ChexbertWriter, ChexpertWriter
from tfradannot.formats.writers.delimited import CsvWriter, TsvWriter
from tfradannot.formats.writers.excel import ExcelWriter
from tfradannot.formats.writers.fhir import FhirBundleWriter, FhirLinesWriter
from tfradannot.formats.writers.html import HtmlWriter
from tfradannot.formats.writers.json_records import JsonLinesWriter, JsonWriter
from tfradannot.formats.writers.parquet import ParquetWriter
from tfradannot.formats.writers.terminal import TerminalWriter

WRITERS: dict[str, type[Writer]] = {
    "jsonl": JsonLinesWriter,
    "json": JsonWriter,
    "csv": CsvWriter,
    "tsv": TsvWriter,
    "xlsx": ExcelWriter,
    "parquet": ParquetWriter,
    "chexpert": ChexpertWriter,
    "chexbert": ChexbertWriter,
    "fhir": FhirBundleWriter,
    "fhir-ndjson": FhirLinesWriter,
    "html": HtmlWriter,
    "table": TerminalWriter,
}
_FORMAT_OF_EXTENSION = {
    **{f".{name}": name for name in ("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "html")},
    ".ndjson": "jsonl",
    ".htm": "html",
}


def choose_format(chosen: str | None, output: Path | None, terminal: bool) -> str:
    """The chosen format, or that of the output's extension, or else a table on a terminal and JSON Lines in a pipe."""
    if chosen == "matrix":  # a kind of table, in any of their files
        return _table_format(output)
    if output is None:
        return chosen or ("table" if terminal else "jsonl")
    by_extension = _by_extension(output)
    if chosen == "fhir" and by_extension == "jsonl":
        return "fhir-ndjson"
    if name := chosen or by_extension:
        return name
    raise UsageError(f"Give --format, or end the name of {output} with one of {', '.join(_FORMAT_OF_EXTENSION)}.")


def _by_extension(output: Path) -> str | None:
    return _FORMAT_OF_EXTENSION.get(Path(output.name.lower().removesuffix(".gz")).suffix)


def _table_format(output: Path | None) -> str:
    name = (output and _by_extension(output)) or "csv"
    if not WRITERS[name].tabular:
        raise UsageError(f"A matrix is a table: end the name of {output} with .csv, .tsv, .xlsx or .parquet.")
    return name
