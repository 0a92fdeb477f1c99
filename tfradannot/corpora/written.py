"""The gold labels of one row, just as it states them."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import msgspec

from tfradannot.corpora.fields import (
    check_label,
    check_readable,
    is_blank,
    observation_named,
    parse_labels,
    parse_list,
    parse_observations,
    parse_truth,
)
from tfradannot.corpora.openi import bundled_relations, is_openi
from tfradannot.corpora.stated import stated_finding
from tfradannot.corpora.tables import MATRIX
from tfradannot.formats.readers import Row
from tfradannot.formats.readers.names import plain
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import HEADINGS
from tfradannot.metrics.observations import SIDED_OBSERVATIONS, observation_statuses
from tfradannot.records import STATUSES, LabelledReport, Span


def as_written(row: Row, fields: Mapping[str, Any]) -> LabelledReport | None:
    """None if the row has no labels. Raises ValueError."""
    check_readable(row)
    if is_openi(row) and not row.text:  # Open-i codes its empty reports as normal
        return None
    findings = fields.get("findings")
    if isinstance(findings, list):
        findings = [stated_finding(each) for each in findings]
    gold = {
        "labels": parse_labels(fields.get("labels")),
        "findings": None if isinstance(findings, str) else findings,  # a string is the report's findings section
        "kind": fields.get("kind") if findings == [] else None,
        "relations": None if is_blank(fields.get("relations")) else fields["relations"],
        "names": fields.get(MATRIX),
        **_observations(fields),
        **_probe(fields),
    }
    gold = {key: value for key, value in gold.items() if value is not None} | _verdict(row, fields) | _details(fields)
    if not gold:
        return None
    report = msgspec.convert({"id": row.id, "text": row.text, "exam": row.exam, **gold}, LabelledReport)
    if _is_refusal(report, fields):
        return None
    for label in report.expected or {}:
        check_label(label)
    _check_offsets(report)
    if is_openi(row):
        report.relations = bundled_relations(report)
    return report


def _is_refusal(report: LabelledReport, fields: Mapping[str, Any]) -> bool:
    """A report that `annotate` refused has empty lists and cells, which are no gold until someone fills them."""
    was_refused = fields.get("problem") and ("normal" in fields or MATRIX in fields) and "confirmed" not in fields
    stated = (report.labels, report.findings, observation_statuses(report), any((report.names or {}).values()))
    return bool(was_refused) and not any(stated) and not isinstance(report.normal, bool)


def _observations(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Gold observations by status, with their sides. They may also be given as a record or a table gives them."""
    by_status: dict[str, list[str]]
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
        yield from relation.spans()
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
