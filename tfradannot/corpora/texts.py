"""Labelled rows with their text. `annotate` writes none unless it is carried, so it may come from another file."""

from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from tfradannot.corpora.fields import is_table, unguarded
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers import Columns, Row, read_rows

_NO_TEXT = "no column is named as a report"
_REMEDY = "If `annotate` wrote it without --carry text, give the file that was annotated with --reports"


def rows_of(data: str | Path, columns: Columns | None, encoding: str | None) -> list[Row]:
    if Path(data).suffix.lower() in (".html", ".htm"):
        raise UsageError(f'{data} is a web page. In the review page, "Download corrections" saves the file to give.')
    try:
        rows = list(read_rows(data, columns, encoding=encoding))
    except UsageError as error:
        raise UsageError(f"{error} {_REMEDY}." if _NO_TEXT in str(error) else str(error)) from None
    if rows and all(row.problem and not row.layout and "problem" in row.fields for row in rows):
        raise UsageError(f"{data} holds no report text. {_REMEDY}.")
    for row in filter(is_table, rows):
        row.text, row.id = unguarded(row.text), unguarded(row.id) if isinstance(row.id, str) else row.id
    return rows


def rows_with_texts(data: str | Path, reports: Path, columns: Columns | None, encoding: str | None) -> list[Row]:
    """The rows of `data`. `columns` and `encoding` are those of the reports."""
    rows = list(read_rows(data, Columns(id="id", text="id")))  # the readers need some column to be the text
    wanted = set(map(_key, rows))
    sources: dict[str, list[Row]] = defaultdict(list)
    for source in read_rows(reports, columns, encoding=encoding):
        if _key(source) in wanted:
            sources[_key(source)].append(source)
    return [_joined(row, sources[_key(row)], reports) for row in rows]


def _key(row: Row) -> str:
    return unguarded(str(row.id).strip())


def _joined(row: Row, sources: list[Row], reports: Path) -> Row:
    if row.problem and all(isinstance(cell, str) for cell in row.fields.values()):  # not just a numeric id
        raise TfradannotError(f"{row.place}: {row.problem if row.fields.get('id', True) else 'the row has no id'}.")
    if len({source.text for source in sources}) != 1:
        cause = "different reports" if sources else "no report. Did a spreadsheet drop its leading zeros?"
        raise TfradannotError(f"{row.place} (id {row.id}): in {reports} this id has {cause}{'.' * bool(sources)}")
    source = sources[0]
    return replace(row, id=source.id, text=source.text, problem=None, exam=source.exam, fields=_fields(row, source))


def _fields(row: Row, source: Row) -> dict[str, object]:
    """The source's other columns come along under `input_`, as carried ones do, so that none is taken for gold."""
    return {f"input_{name}": value for name, value in source.fields.items()} | dict(row.fields)
