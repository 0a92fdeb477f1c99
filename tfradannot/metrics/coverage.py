"""Gold that labels only some findings is compared with as much of a record, and no more."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from tfradannot.knowledge.topics import topics_of
from tfradannot.metrics.labels import index_of
from tfradannot.records import LabelledReport, Record

Report = TypeVar("Report", LabelledReport, Record)


def restricted(report: Report, covers: Collection[str]) -> Report:
    """With only the findings and labels that count towards one of these topics."""
    kept = [each for each in report.findings or [] if topics_of(each.label, each.name or None, covers)]
    names = {each.label: each.name or None for each in kept}
    report = replace(report)
    if report.findings:
        report.findings = kept
    if report.labels:
        report.labels = [label for label in report.labels if topics_of(label, names.get(label), covers)]
    return report


def comparable(gold: LabelledReport, record: Record) -> Record:
    """Labels that were derived from the gold's findings are met with labels derived from the record's."""
    if gold.labels_are_derived and isinstance(record.findings, list):
        record = replace(record, labels=index_of(record.findings))
    return record if gold.covers is None else restricted(record, gold.covers)
