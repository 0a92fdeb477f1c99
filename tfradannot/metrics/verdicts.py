"""Scores of a report as a whole: its verdict, and whether it passes as a probe."""

from msgspec import UNSET

from tfradannot.metrics.labels import is_normal, terms
from tfradannot.metrics.measure import Count, Measures, Pairs, mean
from tfradannot.metrics.observations import predicted_side
from tfradannot.records import STATUSES, LabelledReport, Record, Status


def verdict_measures(pairs: Pairs) -> Measures:
    """Normal, abnormal and unreadable are three answers, so a refusal is right where the gold has nothing to read."""
    return {
        "verdict_accuracy": mean(gold.normal is is_normal(record) for gold, record in pairs),
        "false_normals": Count(is_normal(record) is True and gold.normal is not True for gold, record in pairs),
    }


def strongest_status(record: Record, heading: str) -> Status | None:
    stated = [finding.status for finding in record.findings or [] if terms(finding.label)[0] == terms(heading)[0]]
    return min(stated, key=STATUSES.index, default=None)


def passes(probe: LabelledReport, record: Record) -> bool:
    """Every expected status and side is met, and so is the verdict. Without a gold verdict, a refusal fails."""
    statuses = all(
        strongest_status(record, heading) in (("absent", None) if status == "not present" else (status,))
        for heading, status in (probe.expected or {}).items()
    )
    sides = all(
        predicted_side(record, terms(heading), ("present", "uncertain")) == side
        for heading, side in (probe.sides or {}).items()
    )
    verdict = is_normal(record)
    return statuses and sides and (verdict is not None if probe.normal is UNSET else verdict is probe.normal)


def probe_measures(pairs: Pairs) -> Measures:
    return {"probes_passed": mean(passes(probe, record) for probe, record in pairs)}
