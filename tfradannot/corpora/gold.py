"""From the rows of a file to labelled reports."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import msgspec
from msgspec.structs import replace

from tfradannot.corpora.agreement import check_agreement
from tfradannot.corpora.deriving import with_derived
from tfradannot.corpora.fields import (
    NORMAL_WORDS,
    Entry,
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
from tfradannot.corpora.options import GoldOptions
from tfradannot.corpora.partial import only_about
from tfradannot.corpora.patients import patient_key, patient_of
from tfradannot.corpora.stated import stated_finding
from tfradannot.corpora.tables import LISTED, MATRIX, STATUS_COLUMNS, as_records
from tfradannot.corpora.terms import check_terms, topics_named
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import Row
from tfradannot.formats.readers.names import plain
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.topics import NO_FINDING
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS
from tfradannot.metrics.observations import SIDED_OBSERVATIONS, observation_statuses
from tfradannot.records import PROBLEM_MESSAGES, ROLES, STATUSES, LabelledReport, Problem, Span

logger = logging.getLogger(__name__)


def labelled_reports(rows: Sequence[Row], source: str, options: GoldOptions) -> list[LabelledReport]:
    """The rows that have gold labels of any kind. A row that cannot be read is an error."""
    only = topics_named(options.only, options.new_labels)
    files = groupby(((row, named_fields(row)) for row in rows), lambda entry: entry[0].file)
    entries = _confirmed([entry for _, own in files for entry in as_records(list(own), options.new_labels)], source)
    patient = patient_key((fields for _, fields in entries), options.patient)
    unlabelled = _unlabelled_observations(entries)
    # Where normal reports are marked as such, an empty cell is a report that nobody has labelled yet.
    marks_normal = any(_says_normal(fields.get("labels")) for _, fields in entries)
    reports = []
    for row, fields in entries:
        if marks_normal and is_blank(fields.get("labels")):
            fields["labels"] = None
        with errors_naming(row):
            if report := _as_written(row, fields):
                check_terms(report, options.new_labels)
                report.patient = patient_of(fields, patient)
                reports.append(_completed(report, fields, unlabelled, only))
    if not reports:
        raise TfradannotError(
            f"{source} has no labelled reports. Beside its text, a report needs labels, findings, relations, "
            "CheXpert observations or `normal`."
        )
    _count_left_out(source, len(reports), len(entries), "have no usable labels")
    return reports


def _confirmed(entries: Sequence[Entry], source: str) -> list[Entry]:
    """A row that a reviewer has not confirmed is the model's own answer, and would score 100."""
    kept = []
    for row, fields in entries:
        mark = fields.get("confirmed", True)
        with errors_naming(row):
            if not is_blank(mark) and parse_truth(mark, "confirmed"):
                kept.append((row, fields))
    if entries and not kept:
        raise TfradannotError(f"{source} has no confirmed reports. Only those count as gold.")
    _count_left_out(source, len(kept), len(entries), "are not confirmed")
    return kept


def _count_left_out(source: str, kept: int, total: int, reason: str) -> None:
    if kept < total:
        logger.warning("%s: left out %d of %d reports, which %s.", source, total - kept, total, reason)


def _unlabelled_observations(entries: Sequence[Entry]) -> list[str]:
    """Those that are no row's column or key."""
    named = {NO_FINDING}
    for row, fields in entries:
        with errors_naming(row):
            named.update(parse_observations(fields) or ())
    return [name for name in OBSERVATIONS if name not in named]


def _says_normal(cell: Any) -> bool:
    return isinstance(cell, str) and cell.strip().lower() in NORMAL_WORDS


def _as_written(row: Row, fields: Mapping[str, Any]) -> LabelledReport | None:
    if row.problem not in (None, PROBLEM_MESSAGES[Problem.EMPTY]):
        raise ValueError(row.problem)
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


def _completed(
    report: LabelledReport, fields: Mapping[str, Any], unlabelled: list[str], only: Sequence[str]
) -> LabelledReport:
    """Checked against itself, cut down to what was labelled, and with all that follows from its findings."""
    if parse_observations(fields) is None:
        unlabelled = []
    checked = replace(report, disputed=[*(report.disputed or []), *unlabelled] or None, covers=list(only) or None)
    check_agreement(checked, STATUS_COLUMNS if LISTED in fields else "findings")
    if report.normal is None and not report.findings:  # there is nothing to read, which is not to say nothing is there
        return replace(report, findings=None, labels=None, present=None)
    is_record = report.findings is not None and ("normal" in fields or "confirmed" in fields)
    if not is_record:
        report = checked
    if only:
        report = only_about(report, only)
    return with_derived(report) if is_record else report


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
