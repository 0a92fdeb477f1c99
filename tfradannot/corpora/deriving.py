"""What follows from a report's gold findings, so that one correction is scored by every measure."""

from math import nan

from msgspec import UNSET
from msgspec.structs import asdict, replace

from tfradannot.knowledge.topics import device_kind, observations_of
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.metrics.details import devices, largest_lesion, predicted_changes
from tfradannot.metrics.labels import index_of
from tfradannot.metrics.observations import SIDED_OBSERVATIONS, predicted_side, statuses_from
from tfradannot.records import STATUSES, Device, Finding, LabelledReport, Record, StatedFinding


def with_derived(report: LabelledReport) -> LabelledReport:
    """For a report whose `findings` are all that it says. Gold that the file gives itself is kept."""
    findings = report.findings or []
    record = Record(findings=[_in_full(each) for each in findings])
    report = replace(report)
    if report.labels is None:
        report.labels, report.labels_are_derived = index_of(findings), True
    statuses = statuses_from(findings)
    for status in STATUSES:
        setattr(report, status, [name for name in statuses if statuses[name] == status])
    sides = {name: predicted_side(record, headings) for name, headings in SIDED_OBSERVATIONS.items()}
    report.sides = report.sides or {name: side for name, side in sides.items() if side}
    if report.normal is UNSET and report.covers is None and not all(each.status == "absent" for each in findings):
        report.normal = False

    def is_labelled(detail: str) -> bool:
        return any(getattr(each, detail) is not UNSET for each in findings)

    if report.changes is None and is_labelled("change"):
        report.changes = dict(predicted_changes(record))  # type: ignore[arg-type]
    if report.lesion_mm is UNSET and is_labelled("size_mm"):
        report.lesion_mm = max(largest_lesion(record), default=None)
    if report.devices is None and is_labelled("device"):
        report.devices = {kind: "misplaced" if misplaced else "ok" for kind, misplaced in sorted(devices(record))}
    return report


def _in_full(stated: StatedFinding) -> Finding:
    heading, qualifiers = split_label(stated.label)
    finding = Finding(heading=heading, qualifiers=qualifiers, confidence=nan, codes={}, **asdict(stated))
    finding.observations = observations_of(stated.label)
    if not finding.device and (kind := device_kind(stated.name or "", heading)):
        finding.device = Device(kind)
    return finding
