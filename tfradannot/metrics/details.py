"""Scores of a report's changes, lesion size, devices and advice."""

from collections import defaultdict

from tfradannot.metrics.labels import compare
from tfradannot.metrics.measure import Measures, Pairs, set_measures
from tfradannot.records import Finding, LabelledReport, Record


def current(record: Record) -> list[Finding]:
    return [finding for finding in record.findings or [] if finding.status != "absent"]


def predicted_changes(record: Record) -> set[tuple[str, str]]:
    """By observation, where all of its findings that state a change agree. Devices come and go, and have none."""
    stated: dict[str, set[str]] = defaultdict(set)
    for finding in record.findings or []:
        if finding.change:
            for name in finding.observations or []:
                stated[name].add(finding.change)
    stated.pop("Support Devices", None)
    return {(name, changes.pop()) for name, changes in stated.items() if len(changes) == 1}


def change_measures(pairs: Pairs) -> Measures:
    return set_measures("change", ((set((g.changes or {}).items()), predicted_changes(r)) for g, r in pairs))


def largest_lesion(report: LabelledReport | Record) -> set[float]:
    if isinstance(report, Record):
        sizes = [finding.size_mm for finding in current(report) if "Lung Lesion" in (finding.observations or [])]
    else:
        sizes = [report.lesion_mm]
    stated = [size for size in sizes if size]
    return {round(max(stated), 1)} if stated else set()


def size_measures(pairs: Pairs) -> Measures:
    return compare("size", pairs, largest_lesion)


def devices(report: LabelledReport | Record) -> set[tuple[str, bool]]:
    """Each named kind in place, and whether it is misplaced."""
    if isinstance(report, Record):
        found = {(finding.device.kind, finding.device.misplaced) for finding in current(report) if finding.device}
    else:
        found = {(kind, place == "misplaced") for kind, place in (report.devices or {}).items()}
    return {(kind, misplaced) for kind, misplaced in found if kind != "other"}


def device_measures(pairs: Pairs) -> Measures:
    return {
        **compare("device", pairs, lambda report: {kind for kind, _ in devices(report)}),
        **compare("misplaced", pairs, lambda report: {kind for kind, misplaced in devices(report) if misplaced}),
    }


def follow_up_measures(pairs: Pairs) -> Measures:
    return compare("follow_up", pairs, lambda report: {True} if report.follow_up else set())
