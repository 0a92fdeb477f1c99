"""From the rows of a file to labelled reports."""

import logging
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from tfradannot.corpora.agreement import check_agreement
from tfradannot.corpora.deriving import with_derived
from tfradannot.corpora.fields import (
    NORMAL_WORDS,
    Entry,
    errors_naming,
    is_blank,
    named_fields,
    parse_observations,
    parse_truth,
)
from tfradannot.corpora.options import GoldOptions
from tfradannot.corpora.partial import only_about
from tfradannot.corpora.patients import patient_key, patient_of
from tfradannot.corpora.tables import LISTED, STATUS_COLUMNS, as_records
from tfradannot.corpora.terms import check_terms, topics_named
from tfradannot.corpora.written import as_written
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import Row
from tfradannot.knowledge.topics import NO_FINDING
from tfradannot.knowledge.vocabulary import OBSERVATIONS
from tfradannot.records import LabelledReport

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
            if report := as_written(row, fields):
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
