"""Scores of the CheXpert observations by status, and of the side on which they are placed."""

from collections.abc import Collection, Iterable

from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.topics import NO_FINDING, observations_of
from tfradannot.metrics.labels import AnyFinding, terms
from tfradannot.metrics.measure import Count, Measures, Pairs, ratio, set_measures
from tfradannot.records import STATUSES, LabelledReport, Record, Status

# The observations whose side is scored, with the headings that can carry it.
SIDED_OBSERVATIONS = {
    "Atelectasis": ("pulmonary atelectasis",),
    "Consolidation": ("consolidation",),
    "Fracture": ("fractures, bone",),
    "Lung Lesion": ("mass", "nodule"),
    "Pleural Effusion": ("hydropneumothorax", "pleural effusion"),
    "Pneumothorax": ("hydropneumothorax", "pneumothorax"),
}


def strongest(stated: Iterable[tuple[str, Status]]) -> dict[str, Status]:
    return dict(sorted(stated, key=lambda pair: -STATUSES.index(pair[1])))


def statuses_from(findings: Iterable[AnyFinding]) -> dict[str, Status]:
    """The observations that these findings give."""
    return strongest((name, each.status) for each in findings for name in observations_of(each.label))


def observation_statuses(report: LabelledReport | Record) -> dict[str, Status | None]:
    if isinstance(report, Record):
        return dict(report.observations or {})
    return {name: status for status in reversed(STATUSES) for name in getattr(report, status) or []}


def observed(report: LabelledReport | Record, status: Status) -> set[str]:
    """`No Finding` follows from the other observations, so it is not counted again."""
    return {name for name, given in observation_statuses(report).items() if given == status} - {NO_FINDING}


def undisputed(pairs: Pairs, gold_status: Status, status: Status) -> list[tuple[set[str], set[str]]]:
    """For each report, the observations that have `gold_status` in the gold, and those predicted with `status`."""
    return [
        (
            observed(gold, gold_status).difference(gold.disputed or []),
            observed(record, status).difference(gold.disputed or []),
        )
        for gold, record in pairs
    ]


def predicted_side(record: Record, headings: Collection[str], statuses: Collection[str] = ("present",)) -> str | None:
    """The one side of all the findings with these headings, in lower case."""
    labels = [terms(finding.label) for finding in record.findings or [] if finding.status in statuses]
    sides = {term for heading, *qualifiers in labels if heading in headings for term in qualifiers if term in SIDES}
    return "bilateral" if len(sides) > 1 else next(iter(sides), None)


def side_counts(gold: LabelledReport, record: Record) -> tuple[int, int]:
    sides = gold.sides or {}
    return sum(predicted_side(record, SIDED_OBSERVATIONS[name]) == side for name, side in sides.items()), len(sides)


def observation_measures(pairs: Pairs) -> Measures:
    sets = {status: undisputed(pairs, status, status) for status in STATUSES}
    measures: Measures = {}
    for status in STATUSES:
        measures |= set_measures(status, sets[status])
    only = {"Pneumothorax"}
    measures |= set_measures("pneumothorax", ((gold & only, found & only) for gold, found in sets["present"]))
    return measures | {
        "side_accuracy": ratio(side_counts(gold, record) for gold, record in pairs),
        "present_called_absent": Count(len(gold & denied) for gold, denied in undisputed(pairs, "present", "absent")),
    }
