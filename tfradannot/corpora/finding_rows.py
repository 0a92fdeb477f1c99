"""A table with a row for each finding, as `annotate --per-finding` writes it, gathered into reports."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tfradannot.corpora.fields import (
    Entry,
    check_readable,
    errors_naming,
    is_blank,
    parse_length,
    parse_truth,
    unguarded,
)
from tfradannot.corpora.stated import stated_finding

_NAMING = ("label", "heading", "name", "qualifiers", "side", "observations")
_OF_THE_REPORT = ("normal", "followup", "confirmed", "problem")

Spans = Sequence[dict[str, int]]


def has_finding_rows(columns: Mapping[str, Any]) -> bool:
    names_it = "label" in columns or "heading" in columns or ("name" in columns and "side" in columns)
    return names_it and "status" in columns and "labels" not in columns


def gathered(entries: Sequence[Entry]) -> list[Entry]:
    """Rows that share an id are one report, wherever they stand. A row that was added needs no text of its own."""
    groups: dict[tuple[str, str], list[Entry]] = {}
    texts = {str(row.id): row.text for row, _ in entries if row.text}
    for row, fields in entries:
        groups.setdefault((str(row.id), row.text or texts.get(str(row.id), "")), []).append((row, fields))
    states_status = any(not is_blank(fields["status"]) for _, fields in entries)  # Huang's models give only labels
    return [_report(group, text, states_status) for (_, text), group in groups.items()]


def _report(group: list[Entry], text: str, states_status: bool) -> Entry:
    first, first_fields = next((entry for entry in group if entry[0].text), group[0])
    report = {key: value for key, value in first_fields.items() if key not in (*_NAMING, "status")}
    findings = []
    for row, fields in group:
        with errors_naming(row):
            check_readable(row)
            _merge_report_cells(report, fields)
            if any(not is_blank(fields.get(key)) for key in ("label", "heading", "name", "status")):
                _check_finding_row(fields, text, states_status)
                findings.append(stated_finding(_finding(fields, text)))
    if states_status:
        return first, report | {"findings": findings, "normal": report.get("normal", "")}
    return first, report | {"labels": [finding["label"] for finding in findings]}


def _check_finding_row(fields: Mapping[str, Any], text: str, states_status: bool) -> None:
    if not text:
        raise ValueError("no row with this id has the report's text")
    if states_status and is_blank(fields["status"]):
        raise ValueError("a finding needs a status: present, uncertain or absent")


def _merge_report_cells(report: dict[str, Any], fields: Mapping[str, Any]) -> None:
    for key in _OF_THE_REPORT:
        if is_blank(cell := fields.get(key)):
            continue
        if not is_blank(report[key]) and str(report[key]).strip().lower() != str(cell).strip().lower():
            raise ValueError(f"the rows of this report contradict each other in {key.replace('followup', 'follow_up')}")
        report[key] = cell


def _finding(fields: Mapping[str, Any], text: str) -> dict[str, Any]:
    """An empty cell of the model's own row says that there is no such detail. In an added row it says nothing."""
    is_added = is_blank(fields.get("confidence"))
    cells = {key: None if is_blank(cell) else cell for key, cell in fields.items() if not (is_added and is_blank(cell))}
    finding = {key: cells[key] for key in _NAMING if key in cells}
    finding["status"] = _word(cells.get("status"))
    if evidence := _located(cells.get("evidence"), text, cells.get("start")):
        finding["evidence"] = evidence
    if mentions := _located(cells.get("mentions"), text, within=evidence):
        finding["mentions"] = mentions
    elif "followup" not in fields:  # a model with no details leaves their cells empty
        cells = {key: cell for key, cell in cells.items() if cell is not None}
    if "change" in cells:
        finding["change"] = _word(cells["change"])
    if "sizemm" in cells:
        finding["size_mm"] = parse_length(cells["sizemm"], "size_mm")
    if "device" in cells:
        finding["device"] = _device(cells, text, evidence)
    return finding


def _device(cells: Mapping[str, Any], text: str, evidence: Spans) -> dict[str, Any] | None:
    misplaced = cells.get("misplaced") is not None and parse_truth(cells["misplaced"], "misplaced")
    if cells["device"] is None:
        if misplaced:
            raise ValueError("misplaced needs a device")
        return None
    return {
        "kind": _word(cells["device"]),
        "tip": next(iter(_located(cells.get("tip"), text, within=evidence)), None),
        "carina_mm": parse_length(cells.get("carinamm"), "carina_mm"),
        "misplaced": misplaced,
    }


def _word(cell: Any) -> str | None:
    return None if cell is None else str(cell).strip().lower()


def _located(cell: Any, text: str, near: Any = 0, within: Spans = ()) -> Spans:
    """Quotes are found by their words, since a spreadsheet changes line breaks and so offsets."""
    offset = int(float(near)) if re.fullmatch(r"\d+(\.0)?", str(near)) else 0

    def distance(match: re.Match[str]) -> tuple[bool, int]:
        return not any(each["start"] <= match.start() < each["end"] for each in within), abs(match.start() - offset)

    spans = []
    for quote in filter(str.strip, unguarded(str(cell or "")).split(" | ")):
        matches = re.finditer(r"\s+".join(map(re.escape, quote.split())), text)
        if found := min(matches, key=distance, default=None):
            spans.append({"start": found.start(), "end": found.end()})
    return spans
