"""Gold that was labelled for some findings only."""

from collections.abc import Collection, Sequence

from msgspec import UNSET

from tfradannot.knowledge.names import LEARNED_NAMES, NAMES
from tfradannot.knowledge.topics import NO_FINDING, labels_of, topics_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.metrics.coverage import restricted
from tfradannot.records import LabelledReport


def only_about(report: LabelledReport, topics: Sequence[str]) -> LabelledReport:
    """Without whatever it says, or seems to say, of other findings. Raises ValueError."""
    _check_named(report, topics)
    report = restricted(report, topics)
    report.covers = list(topics)
    report.normal, report.lesion_mm = UNSET, UNSET
    report.follow_up = report.changes = report.devices = None
    uncovered = [name for name in OBSERVATIONS if name != NO_FINDING and not _is_covered(name, topics)]
    report.disputed = list(dict.fromkeys([*(report.disputed or []), *uncovered]))
    report.sides = report.sides and {name: side for name, side in report.sides.items() if name not in uncovered}
    if report.names is not None:
        report.names = {topic: status for topic, status in report.names.items() if _is_covered(topic, topics)}
    return report


def _is_covered(topic: str, topics: Collection[str]) -> bool:
    name = topic if topic in NAMES and topic not in OBSERVATIONS else None
    return topic in topics or all(topics_of(label, name, topics) for label in labels_of(topic))


def _check_named(report: LabelledReport, topics: Collection[str]) -> None:
    unnamed = (report.labels or []) if report.findings is None else [f.label for f in report.findings if not f.name]
    headings = {split_label(label)[0] for label in unnamed}.difference(topics)
    for topic in topics:
        if (heading := LEARNED_NAMES.get(topic, {}).get("heading")) in headings:
            raise ValueError(f"the label '{heading}' does not say whether it is {topic}. Give --only '{heading}'")
