"""Findings as the page holds them: the keys that a reviewer can correct, and spans as bare offsets.

The browser stores corrections in this form, so no key of it may hold a report's words.
"""

from typing import Any

from msgspec import UNSET

from tfradannot.knowledge.names import name_of_label
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY, split_label
from tfradannot.records import STATUSES, Finding, Record, Span

PageFinding = dict[str, Any]


def page_findings(record: Record) -> list[PageFinding]:
    """The strongest status first. A model that gives only labels states each as present."""
    if record.findings is UNSET:
        findings = [_named(*split_label(label)) | {"status": "present"} for label in record.labels or []]
    else:
        findings = [_finding(each) for each in sorted(record.findings, key=lambda each: STATUSES.index(each.status))]
    # The page's verdict follows from its findings, and must not turn normal for want of a name.
    if record.normal is False and all(each["status"] == "absent" for each in findings):
        findings.insert(0, _named(OTHER_ABNORMALITY, []) | {"status": "present"})
    return findings


def offsets(spans: list[Span]) -> list[tuple[int, int]]:
    return [(span.start, span.end) for span in spans]


def _named(heading: str, qualifiers: list[str], name: str | None = None) -> PageFinding:
    name = name or name_of_label(heading, qualifiers)
    return {"name": name, "heading": heading, "qualifiers": qualifiers, "side": side_of(qualifiers)}


def _finding(finding: Finding) -> PageFinding:
    device = finding.device and {
        "kind": finding.device.kind,
        "tip": finding.device.tip and (finding.device.tip.start, finding.device.tip.end),
        "carina_mm": finding.device.carina_mm,
        "misplaced": finding.device.misplaced,
    }
    given = {
        "status": finding.status,
        "confidence": finding.confidence,
        "evidence": offsets(finding.evidence),
        "mentions": finding.mentions and offsets(finding.mentions),
        "change": finding.change,
        "size_mm": finding.size_mm,
        "device": device,
    }
    named = _named(finding.heading, finding.qualifiers, finding.name or None)
    return named | {key: each for key, each in given.items() if each is not UNSET}
