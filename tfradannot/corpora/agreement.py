"""A record says one thing in its findings, labels, observations and verdict. Gold that corrects only one is refused."""

import re

from tfradannot.corpora.fields import contradiction
from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.topics import NO_FINDING, observations_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.metrics.labels import exact, exact_labels, index_of
from tfradannot.metrics.observations import observation_statuses, statuses_from
from tfradannot.records import LabelledReport

_DEVICES = "Support Devices"
_PLAIN_DENIAL = re.compile(r"\W*(\w+:\s*)?(there (is|are) )?no\b(?!.*\b(but|except|other than|chang|and there))")


def check_agreement(report: LabelledReport, findings_key: str) -> None:
    """Raises ValueError. `findings_key` is what the file calls its findings."""
    _check_observations(report, findings_key)
    if report.findings is not None and report.labels is not None:
        _check_labels(report, findings_key)
    affirmed = {
        findings_key: [each for each in report.findings or [] if each.status != "absent"],
        "labels": report.labels,
        "the observations": _affirmed_topics(report),
    }
    if report.normal is True and (key := next((key for key, items in affirmed.items() if items), None)):
        raise contradiction("normal", key)
    lists_all = report.findings is not None and report.covers is None
    if report.normal is False and lists_all and not affirmed[findings_key]:
        raise contradiction("normal", findings_key)


def _affirmed_topics(report: LabelledReport) -> set[str]:
    statuses = observation_statuses(report) | (report.names or {})
    return {topic for topic, status in statuses.items() if status in ("present", "uncertain")} - {NO_FINDING}


def _check_observations(report: LabelledReport, findings_key: str) -> None:
    if report.present is None:
        return
    given = observation_statuses(report)
    if given.get(NO_FINDING) == "present" and (others := _affirmed_topics(report) - {_DEVICES}):
        raise contradiction(NO_FINDING, min(others))
    implied = statuses_from(report.findings or [])
    indexed = {name for label in report.labels or [] for name in observations_of(label)}
    for name in OBSERVATIONS:
        if name == NO_FINDING or name in (report.disputed or []):
            continue
        if report.findings is not None and given.get(name) != implied.get(name):
            raise contradiction(name, findings_key)
        if name in indexed and given.get(name) in ("absent", None):
            raise contradiction(name, "labels")


def _check_labels(report: LabelledReport, findings_key: str) -> None:
    """An index may hold an uncertain finding, and may leave out a present one that the report hedges."""
    affirmed = {exact(each.label) for each in report.findings or [] if each.status != "absent"}
    extra = [label for label in report.labels or [] if exact(label) not in affirmed]
    lacking = [label for label in index_of(report.findings or []) if exact(label) not in exact_labels(report)]
    if at_odds := extra or [label for label in lacking if not _may_be_hedged(split_label(label)[0], report.text)]:
        raise contradiction("labels", findings_key, split_label(at_odds[0])[0])


def _may_be_hedged(heading: str, text: str) -> bool:
    """Whether a sentence that names the heading hedges. Where no known word names it, any but a denial will do."""
    sentences = [" ".join(each.split()) for each in re.split(r"\.(?:\s|$)", text.lower())]
    affirming = [each for each in sentences if not _PLAIN_DENIAL.match(each)]
    stem = re.escape(heading[:5].lower())  # "nodular" may be a Nodule
    pattern = rf"\b(?:{read_knowledge('mentions').get(heading, stem)}|{stem})"
    naming = [each for each in affirming if re.search(pattern, each)]
    return any(re.search(rf"(?<![a-z])(?:{read_knowledge('cues')['hedge']})", each) for each in naming or affirming)
