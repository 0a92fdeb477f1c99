"""The columns of CSV, Excel and Parquet output: a row for each report, or for each finding."""

from typing import Any, Literal

import msgspec

from tfradannot.formats.writers.base import Contents, Result
from tfradannot.formats.writers.values import as_text
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.records import STATUSES, Finding

# "text" comes from the user's file and so may look like a formula. "term" and "terms" are our own words.
Kind = Literal["text", "term", "terms", "flag", "integer", "number"]
_FINDING_COLUMNS: dict[str, Kind] = {
    **{"label": "term", "heading": "term", "qualifiers": "terms", "side": "term", "status": "term"},
    **{"confidence": "number", "evidence": "text", "start": "integer", "end": "integer"},
    **{"mesh": "term", "radlex": "term"},
}


class _Stated(msgspec.Struct, gc=False):
    label: str
    status: str


class _Outcome(msgspec.Struct, gc=False):
    normal: bool | None = None
    problem: str | None = None
    labels: list[str] = []


class _Summary(_Outcome, gc=False):
    """Only what a report's row needs, so that evidence and relations are skipped, not decoded."""

    findings: list[_Stated] = []
    observations: dict[str, str | None] = {}


class _Detail(_Outcome, gc=False):
    findings: list[Finding] = []


decode_summary = msgspec.json.Decoder(_Summary).decode
_decode_detail = msgspec.json.Decoder(_Detail).decode


class Table:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        ours: dict[str, Kind] = {"normal": "flag", "problem": "text"}
        if contents.per_finding:
            ours |= _FINDING_COLUMNS
        else:
            ours["labels"] = "terms"
            if "findings" in contents.fields:
                ours |= dict.fromkeys(STATUSES, "terms")
            if "observations" in contents.fields:
                ours |= dict.fromkeys(OBSERVATIONS, "term")
        self.kinds: dict[str, Kind] = {"id": "text"}
        self.kinds |= dict.fromkeys(contents.carried_names({"id", *ours}), "text")
        self.kinds |= ours

    def columns(self, results: list[Result]) -> list[tuple[Any, ...]]:
        """The values of each column, in the order of `kinds`."""
        rows = self._finding_rows(results) if self._contents.per_finding else self._report_rows(results)
        return list(zip(*rows, strict=True))

    def _report_rows(self, results: list[Result]) -> list[list[Any]]:
        has_findings, has_observations = (name in self._contents.fields for name in ("findings", "observations"))
        rows = []
        for result in results:
            record = decode_summary(result.json)
            row = [as_text(result.row.id), *map(as_text, result.carried), record.normal, record.problem, record.labels]
            if has_findings:
                by_status: dict[str, list[str]] = {status: [] for status in STATUSES}
                for finding in record.findings:
                    by_status[finding.status].append(finding.label)
                row += by_status.values()
            if has_observations:
                row += map(record.observations.get, OBSERVATIONS)
            rows.append(row)
        return rows

    def _finding_rows(self, results: list[Result]) -> list[list[Any]]:
        has_findings = "findings" in self._contents.fields
        no_finding = [[None] * len(_FINDING_COLUMNS)]  # so that no report drops out of the table
        rows = []
        for result in results:
            record = _decode_detail(result.json)
            report = [as_text(result.row.id), *map(as_text, result.carried), record.normal, record.problem]
            findings = map(_finding_cells, record.findings) if has_findings else map(_label_cells, record.labels)
            rows += [report + cells for cells in list(findings) or no_finding]
        return rows


def _finding_cells(finding: Finding) -> list[Any]:
    evidence = finding.evidence
    return [
        *(finding.label, finding.heading, finding.qualifiers, side_of(finding.qualifiers), finding.status),
        *(finding.confidence, " | ".join([span.text for span in evidence])),
        *((evidence[0].start, evidence[0].end) if evidence else (None, None)),
        *(finding.codes.get("mesh"), finding.codes.get("radlex")),
    ]


def _label_cells(label: str) -> list[Any]:
    heading, qualifiers = split_label(label)
    cells = [label, heading, qualifiers, side_of(qualifiers)]
    return cells + [None] * (len(_FINDING_COLUMNS) - len(cells))
