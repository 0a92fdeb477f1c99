"""From the rows of a file to labelled reports."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from tfradannot.corpora.agreement import check_agreement
from tfradannot.corpora.deriving import with_derived
from tfradannot.corpora.fields import (
    NORMAL_WORDS,
    check_label,
    errors_naming,
    is_blank,
    named_fields,
    observation_named,
    parse_labels,
    parse_list,
    parse_observations,
    parse_truth,
)
from tfradannot.corpora.openi import bundled_relations, is_openi
from tfradannot.corpora.stated import stated_finding
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import Row
from tfradannot.formats.readers.names import plain
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS
from tfradannot.metrics.observations import SIDED_OBSERVATIONS
from tfradannot.records import PROBLEM_MESSAGES, ROLES, STATUSES, LabelledReport, Problem, Span

logger = logging.getLogger(__name__)


def labelled_reports(rows: Sequence[Row], source: str) -> list[LabelledReport]:
    """The rows that have gold labels of any kind. A row that cannot be read is an error."""
    rows = _confirmed(rows, source)
    fields = [named_fields(row) for row in rows]
    # Where normal reports are marked as such, an empty cell is a report that nobody has labelled yet.
    marks_normal = any(_says_normal(row.get("labels")) for row in fields)
    reports = []
    for row, named in zip(rows, fields, strict=True):
        if marks_normal and is_blank(named.get("labels")):
            named["labels"] = None
        with errors_naming(row):
            report = _labelled_report(row, named)
        if report is not None:
            reports.append(report)
    if not reports:
        raise TfradannotError(
            f"{source} has no labelled reports. Beside its text, a report needs labels, findings, relations, "
            "CheXpert observations or `normal`."
        )
    if len(reports) < len(rows):
        logger.warning(
            "%s: left out %d of %d reports with no usable labels.", source, len(rows) - len(reports), len(rows)
        )
    missing = [name for name in OBSERVATIONS if plain(name) not in fields[0] and name != "No Finding"]
    if 0 < len(missing) < len(OBSERVATIONS) - 1:
        logger.warning("%s has no column for %s. They count as never mentioned.", source, ", ".join(missing))
    return reports


def _confirmed(rows: Sequence[Row], source: str) -> list[Row]:
    """A row that a reviewer has not confirmed is the model's own answer, and would score 100."""
    kept = []
    for row in rows:
        mark = named_fields(row).get("confirmed", True)
        with errors_naming(row):
            if not is_blank(mark) and parse_truth(mark, "confirmed"):
                kept.append(row)
    if rows and not kept:
        raise TfradannotError(f"{source} has no confirmed reports. Only those count as gold.")
    if len(kept) < len(rows):
        logger.warning(
            "%s: left out %d of %d reports, which are not confirmed.", source, len(rows) - len(kept), len(rows)
        )
    return kept


def _says_normal(cell: Any) -> bool:
    return isinstance(cell, str) and cell.strip().lower() in NORMAL_WORDS


def _labelled_report(row: Row, fields: Mapping[str, Any]) -> LabelledReport | None:
    if row.problem not in (None, PROBLEM_MESSAGES[Problem.EMPTY]):
        raise ValueError(row.problem)
    # Open-i codes its empty reports as normal, and a record that `annotate` refused has empty lists: neither is gold.
    if (is_openi(row) and not row.text) or ("normal" in fields and fields.get("problem")):
        return None
    findings = fields.get("findings")
    if isinstance(findings, list):
        findings = [stated_finding(each) for each in findings]
    gold = {
        "labels": parse_labels(fields.get("labels")),
        "findings": None if isinstance(findings, str) else findings,  # a string is the report's findings section
        "kind": fields.get("kind") if findings == [] else None,
        "relations": None if is_blank(fields.get("relations")) else fields["relations"],
        **_observations(fields),
        **_probe(fields),
    }
    gold = {key: value for key, value in gold.items() if value is not None} | _verdict(row, fields) | _details(fields)
    if not gold:
        return None
    report = msgspec.convert({"id": row.id, "text": row.text, **gold}, LabelledReport)
    for label in report.expected or {}:
        check_label(label)
    _check_offsets(report)
    check_agreement(report, "findings")
    if report.normal is None and not report.findings:  # there is nothing to read, which is not to say nothing is there
        report.findings = None
    elif report.findings is not None and ("normal" in fields or "confirmed" in fields):
        report = with_derived(report)
    if is_openi(row):
        report.relations = bundled_relations(report)
    return report


def _observations(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Gold observations by status, with their sides. They may also be given as a record or a table gives them."""
    by_status: dict[str, list[str]]
    # Columns come first: beside them, in the tables that `annotate` writes, `present` lists findings.
    if (observations := parse_observations(fields)) is not None:
        by_status = {status: [name for name in observations if observations[name] == status] for status in STATUSES}
    elif fields.get("present") is not None:
        by_status = {
            status: [observation_named(name) for name in parse_list(fields.get(status), status) or []]
            for status in STATUSES
        }
    else:
        return {}
    disputed = [observation_named(name) for name in parse_list(fields.get("disputed"), "disputed") or []]
    return {**by_status, "sides": _sides(fields, SIDED_OBSERVATIONS), "disputed": disputed or None}


def _probe(fields: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(expected := fields.get("expected"), dict):
        return {}
    if fields.get("present") is not None or parse_observations(fields) is not None:
        raise ValueError("a probe (`expected`) and observations need rows of their own, as each has its own sides")
    return {"expected": expected, "sides": _sides(fields, [*HEADINGS, *expected], "headings")}


def _sides(fields: Mapping[str, Any], names: Collection[str], described: str = "") -> dict[str, str]:
    sides = fields.get("sides") or {}
    if not isinstance(sides, dict) or any(name not in names or side not in SIDES for name, side in sides.items()):
        raise ValueError(f"sides must map {described or 'some of ' + ', '.join(names)} to one of {', '.join(SIDES)}")
    return sides


def _verdict(row: Row, fields: Mapping[str, Any]) -> dict[str, bool | None]:
    """JSON's null is a label: there is nothing to read. An empty cell of a table is no label."""
    value = fields.get("normal", "")
    if value is None and not row.file.lower().endswith(".parquet"):
        return {"normal": None}
    return {} if is_blank(value) else {"normal": parse_truth(value, "normal")}


def _details(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Only as JSON gives them: text under these names is a table's own column."""
    given = {name: fields.get(plain(name), "") for name in ("changes", "lesion_mm", "devices", "follow_up")}
    details = {name: value for name, value in given.items() if not isinstance(value, str)}
    if isinstance(changes := details.get("changes"), dict):
        details["changes"] = {observation_named(name): change for name, change in changes.items()}
    return {name: value for name, value in details.items() if value is not None or name == "lesion_mm"}


def _spans(report: LabelledReport) -> Iterator[Span]:
    for relation in report.relations or []:
        yield from [relation.indicator, *(span for role in ROLES for span in getattr(relation, role))]
    for finding in report.findings or []:
        yield from [*(finding.evidence or []), *(finding.mentions or [])]
        if finding.device and finding.device.tip:
            yield finding.device.tip
    if isinstance(report.follow_up, list):
        yield from report.follow_up


def _check_offsets(report: LabelledReport) -> None:
    for span in _spans(report):
        inside = 0 <= span.start < span.end <= len(report.text)
        if not inside or span.text not in ("", report.text[span.start : span.end]):
            raise ValueError(f"the span {span.start}-{span.end} does not match the text. Offsets count characters")
