"""Gold that says less than a corrected record: only some findings, or only a status for each in the whole report."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from tfradannot.corpora.bundled import is_bundled
from tfradannot.knowledge.names import LEARNED_NAMES, NAME_RULES
from tfradannot.knowledge.topics import NO_FINDING, labels_of, topics_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.metrics.findings import labelled_details
from tfradannot.metrics.observations import observation_statuses, strongest
from tfradannot.records import LabelledReport, Status
from tfradannot.training.findings.cues import states
from tfradannot.training.findings.examples import NOTHING_ABNORMAL, Example, Statement, kinds_of, mention_pattern

_DECIDING = sorted({each for _, rule in NAME_RULES for each in rule.get("with", rule.get("without", []))})
_SECOND_SENTENCE = re.compile(r"(?:\.\s|\n)\s*\w")


class StatusReport(LabelledReport):
    """A report whose labels are tied to its sentences as a coder's are, and whose statuses are known too."""

    statuses: dict[str, Status] = {}
    has_qualifiers: bool = True


def teachable(report: LabelledReport) -> LabelledReport:
    """Columns of statuses, and findings with no evidence in a text of several sentences, become report-level labels."""
    if is_bundled(report):
        return report
    if report.findings and report.labels is not None and _SECOND_SENTENCE.search(report.text):
        if any(each.evidence or each.mentions for each in report.findings) or labelled_details(report):
            return report
        return _with_statuses(report, [(each.label, each.status) for each in report.findings], report.covers, True)
    if report.findings is not None or report.labels is not None or (report.names is None and report.present is None):
        return report
    observed = observation_statuses(report)
    cells = report.names or {
        name: observed.get(name) for name in OBSERVATIONS if name not in (NO_FINDING, *(report.disputed or []))
    }
    stated = [(_label_in(report.text, topic), status) for topic, status in cells.items() if status]
    return _with_statuses(report, stated, list(cells), False)


def _with_statuses(
    report: LabelledReport, stated: list[tuple[str, Status]], covers: list[str] | None, has_qualifiers: bool
) -> StatusReport:
    labels = list(dict.fromkeys(label for label, status in stated if status != "absent"))
    statuses = strongest((split_label(label)[0], status) for label, status in stated)
    return StatusReport(report.id, report.text, labels, covers=covers, statuses=statuses, has_qualifiers=has_qualifiers)


def _label_in(text: str, topic: str) -> str:
    """The topic's label whose heading the text names, such as Mass for a Lung Lesion."""
    words = " ".join(re.findall(r"\w+", text.lower()))
    labels = labels_of(topic)
    return next((label for label in labels if mention_pattern(split_label(label)[0]).search(words)), labels[0])


def as_far_as_labelled(examples: list[Example], report: LabelledReport, headings: Sequence[str]) -> list[Example]:
    """A report's aligned sentences, without what the aligner assumed of things that the gold does not label."""
    if isinstance(report, StatusReport):
        placed = Counter(each.heading for example in examples for each in example.statements if each.indexed)
        examples = [
            example._replace(statements=tuple(_with_status(each, report, placed) for each in example.statements))
            for example in examples
        ]
    if report.covers is None:
        return examples
    affirmed = {split_label(label)[0] for label in report.labels or []}
    return [limited(example, report.covers, headings, affirmed) for example in examples]


def _with_status(statement: Statement, report: StatusReport, placed: Counter[str]) -> Statement:
    status = report.statuses.get(statement.heading)
    if not report.has_qualifiers:
        statement = statement._replace(weight=0.0)
    if not statement.indexed:  # the aligner's own guess, from the words
        return statement._replace(optional=statement.optional or status not in statement.statuses, indexed=None)
    if status == "uncertain":
        return statement._replace(statuses=(status,), indexed=None)
    return statement._replace(statuses=("present",)) if placed[statement.heading] == 1 else statement


def limited(
    example: Example, covers: Iterable[str], headings: Sequence[str], affirmed: set[str] | None = None
) -> Example:
    """Headings outside `covers` get no loss. `affirmed` are the gold's own, if the example holds guesses too."""
    stated = tuple(each for each in _DECIDING if states(each, example.text))
    unknown = _unlabelled(tuple(covers), tuple(headings), stated)
    statements = tuple(
        each
        for each in example.statements
        if affirmed is None or each.heading in affirmed or each.heading not in unknown
    )
    kinds = kinds_of(statements)
    return example._replace(
        statements=statements,
        kinds=kinds if kinds == {"abnormal"} else NOTHING_ABNORMAL | {"abnormal"},
        unknown=unknown | (example.unknown if affirmed is None else example.unknown & affirmed),
    )


@cache
def _unlabelled(covers: tuple[str, ...], headings: tuple[str, ...], qualifiers: tuple[str, ...]) -> frozenset[str]:
    """The headings under which a sentence with these qualifiers could state a finding outside `covers`."""

    def is_labelled(heading: str) -> bool:
        names = [None, *(name for name, own in LEARNED_NAMES.items() if own["heading"] == heading)]
        return all(topics_of("/".join([heading, *qualifiers]), name, covers) for name in names)

    return frozenset(heading for heading in headings if not is_labelled(heading))
