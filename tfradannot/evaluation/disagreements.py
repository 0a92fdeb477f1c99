"""Where predictions differ from the gold, a row for each finding, for someone to read."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tfradannot.knowledge.topics import NO_FINDING, topics_of
from tfradannot.knowledge.vocabulary import OBSERVATIONS, split_label
from tfradannot.metrics.coverage import comparable
from tfradannot.metrics.findings import Naming, labelled_details, matrix_row, naming, stated_details
from tfradannot.metrics.labels import Labelled, exact, is_normal, name_of
from tfradannot.metrics.observations import observation_statuses
from tfradannot.metrics.summary import scorable_pairs
from tfradannot.metrics.verdicts import passes
from tfradannot.records import ROLES, LabelledReport, Record

_VERDICTS = {True: "normal", False: "abnormal", None: "not read"}

Said = dict[str, dict[Any, str]]  # by finding: each thing said of it, as it is compared and in words


class Disagreement(NamedTuple):
    id: Any
    model: str
    finding: str
    error: str  # missed, extra or different
    gold: str
    predicted: str
    evidence: str
    text: str


def disagreements(gold: Sequence[LabelledReport], predicted: Sequence[Record], model: str) -> Iterator[Disagreement]:
    """In the order of the reports, each in the finest terms that its gold and the predictions share."""
    groups = ("findings", "matrix", "observations", "labels", "relations", "verdicts", "probes", "follow_up")
    scored = {group: {id(report) for report, _ in scorable_pairs(gold, predicted, group)} for group in groups}
    named = naming(list(zip(gold, predicted, strict=True)))
    # In gold with no empty cells, 0 stands for unmentioned too.
    zero_is_denial = any(None in _statuses(report).values() for report in gold)
    for report, given in zip(gold, predicted, strict=True):
        record = comparable(report, given)
        shared = {group for group in groups if id(report) in scored[group]}
        for read in _readers(report, shared, named, zero_is_denial):
            expected, found = read(report), read(record)
            for finding in sorted(expected.keys() | found.keys()):
                ours, theirs = expected.get(finding, {}), found.get(finding, {})
                if ours.keys() != theirs.keys():
                    error = "different" if ours and theirs else "missed" if ours else "extra"
                    words = ("; ".join(sorted(each.values())) for each in (ours, theirs))
                    evidence = _evidence(report, record, finding)
                    yield Disagreement(
                        report.id, model, finding, error, next(words), next(words), evidence, report.text
                    )


def _readers(
    gold: LabelledReport, shared: set[str], named: Naming, zero_is_denial: bool
) -> Iterator[Callable[[Labelled], Said]]:
    if "verdicts" in shared or ("labels" in shared and gold.covers is None):
        yield lambda report: _said(
            [("Verdict", _VERDICTS[report.normal if report.normal is None else is_normal(report)])]
        )
    if "findings" in shared:
        yield lambda report: _findings(report, named, labelled_details(gold))
    elif shared & {"matrix", "observations"}:
        yield lambda report: _said(
            (topic, status)
            for topic, status in _statuses(gold, report).items()
            if status and (zero_is_denial or status != "absent")
        )
    if "labels" in shared and not ("findings" in shared and gold.labels_are_derived):
        yield _labels
    if "follow_up" in shared:
        yield lambda report: _said([("Follow-up", "advised")] * bool(report.follow_up))
    if "relations" in shared:
        yield lambda report: _relations(report, gold.text)
    if "probes" in shared:
        yield lambda report: _said(
            [("Probe", "fails" if isinstance(report, Record) and not passes(gold, report) else "passes")]
        )


def _said(statements: Iterable[tuple[str, str]]) -> Said:
    return {finding: {words: words} for finding, words in statements}


def _statuses(gold: LabelledReport, report: Labelled | None = None) -> Mapping[str, str | None]:
    """The cells that the gold labels, as the gold has them or as `report` does."""
    if gold.names is not None:
        return matrix_row(report, gold.names) if isinstance(report, Record) else gold.names
    given = observation_statuses(report or gold)
    labelled = [name for name in OBSERVATIONS if name != NO_FINDING and name not in (gold.disputed or [])]
    return {name: given.get(name) for name in labelled if gold.present is not None}


def _findings(report: Labelled, named: Naming, keys: list[str]) -> Said:
    said: Said = defaultdict(dict)
    for each in report.findings or []:
        details = tuple(stated_details(each, keys))
        said[named(each)][each.status, exact(each.label), details] = ", ".join(
            [f"{each.status} {each.label}", *details]
        )
    return said


def _labels(report: Labelled) -> Said:
    said: Said = defaultdict(dict)
    for label in report.labels or []:
        said[split_label(label)[0]][exact(label)] = label
    return said


def _relations(report: Labelled, text: str) -> Said:
    said: Said = defaultdict(dict)
    for relation in report.relations or []:
        for role in ("indicator", *ROLES):
            for span in [relation.indicator] if role == "indicator" else getattr(relation, role):
                words = f"{role}: {text[span.start : span.end]}"
                said[f"Relation at {relation.indicator.start}"][role, span.start, span.end] = words
    return said


def _evidence(gold: LabelledReport, record: Record, topic: str) -> str:
    findings: list[Any] = [*(gold.findings or []), *(record.findings or [])]
    about = (each for each in findings if topics_of(each.label, name_of(each), [topic]))
    spans = sorted({(span.start, span.end) for each in about for span in each.evidence or []})
    return " | ".join(gold.text[start:end] for start, end in spans)
