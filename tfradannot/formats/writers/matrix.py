"""A row for each report and a column for each name, as image classifiers are trained on."""

from typing import Any

import msgspec

from tfradannot.errors import UsageError
from tfradannot.formats.writers.base import Contents, Result
from tfradannot.formats.writers.table import Kind, Table
from tfradannot.formats.writers.values import STATUS_NUMBERS, as_text
from tfradannot.knowledge.names import NAMES
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY
from tfradannot.records import STATUSES

_COLUMN = {name: column for column, name in enumerate(NAMES)}


class _Named(msgspec.Struct, gc=False):
    name: str
    status: str


class _Report(msgspec.Struct, gc=False):
    problem: str | None
    findings: list[_Named]


_decode = msgspec.json.Decoder(_Report).decode


class Matrix(Table):
    def own_kinds(self) -> dict[str, Kind]:
        if "findings" not in self.contents.fields:
            raise UsageError("The matrix needs findings with their status, which the chosen model does not give.")
        return {"problem": "text", **dict.fromkeys(NAMES, "integer")}

    def rows(self, results: list[Result]) -> list[list[Any]]:
        rows = []
        for result in results:
            record = _decode(result.json)
            cells: list[int | None] = [None] * len(NAMES)
            for status in reversed(STATUSES):  # the strongest is written last
                for finding in record.findings:
                    if finding.status == status:  # a fine-tuned model's own heading has no column
                        cells[_COLUMN.get(finding.name, _COLUMN[OTHER_ABNORMALITY])] = STATUS_NUMBERS[status]
            rows.append([as_text(result.row.id), *map(as_text, result.carried), record.problem, *cells])
        return rows


def table_of(contents: Contents) -> Table:
    return Matrix(contents) if contents.matrix else Table(contents)
