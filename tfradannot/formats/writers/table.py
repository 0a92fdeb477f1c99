"""The columns of CSV, Excel and Parquet output: a row for each report, or for each finding."""

from typing import Any, Literal

import msgspec

from tfradannot.formats.writers.base import Contents, Result
from tfradannot.formats.writers.values import as_text
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.records import STATUSES, Finding, Status

# "text" comes from the user's file and so may look like a formula. "term" and "terms" are our own words.
Kind = Literal["text", "term", "terms", "flag", "integer", "number"]
_FINDING_COLUMNS: dict[str, Kind] = {
    **{"label": "term", "heading": "term", "qualifiers": "terms", "side": "term", "status": "term"},
    **{"confidence": "number", "evidence": "text", "start": "integer", "end": "integer"},
    **{"mesh": "term", "radlex": "term"},
    **{"name": "term", "observations": "terms", "mentions": "text", "change": "term", "size_mm": "number"},
    **{"device": "term", "tip": "text", "carina_mm": "number", "misplaced": "flag"},
}


class _Stated(msgspec.Struct, gc=False):
    label: str
    status: Status


class _Outcome(msgspec.Struct, gc=False):
    normal: bool | None = None
    problem: str | None = None
    labels: list[str] = []
    follow_up: list[msgspec.Raw] = []


class _Summary(_Outcome, gc=False):
    """Only what a report's row needs, so that evidence and relations are skipped, not decoded."""

    findings: list[_Stated] = []
    observations: dict[str, Status | None] = {}


class _Detail(_Outcome, gc=False):
    findings: list[Finding] = []


decode_summary = msgspec.json.Decoder(_Summary).decode
_decode_detail = msgspec.json.Decoder(_Detail).decode


class Table:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        ours = self.own_kinds()
        self.kinds: dict[str, Kind] = {"id": "text"}
        self.kinds |= dict.fromkeys(contents.carried_names({"id", *ours}), "text")
        self.kinds |= ours

    def own_kinds(self) -> dict[str, Kind]:
        fields = self.contents.fields
        ours: dict[str, Kind] = {"normal": "flag", "problem": "text"}
        if self.contents.per_finding:
            ours |= _FINDING_COLUMNS
        else:
            ours["labels"] = "terms"
            if "findings" in fields:
                ours |= dict.fromkeys(STATUSES, "terms")
            if "observations" in fields:
                ours |= dict.fromkeys(OBSERVATIONS, "term")
        return ours | ({"follow_up": "flag"} if "follow_up" in fields else {})

    def rows(self, results: list[Result]) -> list[list[Any]]:
        """Cells in the order of `kinds`."""
        return self._finding_rows(results) if self.contents.per_finding else self._report_rows(results)

    def _follow_up(self, record: _Outcome) -> list[bool | None]:
        return [None if record.problem else bool(record.follow_up)] if "follow_up" in self.contents.fields else []

    def _report_rows(self, results: list[Result]) -> list[list[Any]]:
        has_findings, has_observations = (name in self.contents.fields for name in ("findings", "observations"))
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
            rows.append(row + self._follow_up(record))
        return rows

    def _finding_rows(self, results: list[Result]) -> list[list[Any]]:
        has_findings = "findings" in self.contents.fields
        no_finding = [[None] * len(_FINDING_COLUMNS)]  # so that no report drops out of the table
        rows = []
        for result in results:
            record = _decode_detail(result.json)
            report = [as_text(result.row.id), *map(as_text, result.carried), record.normal, record.problem]
            findings = map(_finding_cells, record.findings) if has_findings else map(_label_cells, record.labels)
            rows += [report + cells + self._follow_up(record) for cells in list(findings) or no_finding]
        return rows


def _finding_cells(finding: Finding) -> list[Any]:
    evidence, device = finding.evidence, finding.device
    return [
        *(finding.label, finding.heading, finding.qualifiers, side_of(finding.qualifiers), finding.status),
        *(finding.confidence, " | ".join([span.text for span in evidence])),
        *((evidence[0].start, evidence[0].end) if evidence else (None, None)),
        *(finding.codes.get("mesh"), finding.codes.get("radlex")),
        *(finding.name or None, finding.observations or [], " | ".join([span.text for span in finding.mentions or []])),
        *(finding.change or None, finding.size_mm or None),
        *((device.kind, device.tip and device.tip.text, device.carina_mm, device.misplaced) if device else [None] * 4),
    ]


def _label_cells(label: str) -> list[Any]:
    heading, qualifiers = split_label(label)
    cells = [label, heading, qualifiers, side_of(qualifiers)]
    return cells + [None] * (len(_FINDING_COLUMNS) - len(cells))
