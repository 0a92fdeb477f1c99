"""Scores of the CheXpert observations by status, and of the side on which they are placed."""

import numpy as np

from tfradannot.metrics.labels import terms
from tfradannot.metrics.measure import Measures, Pairs, overlaps, ratio, set_measures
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


def observed(report: LabelledReport | Record, status: Status) -> set[str]:
    """`No Finding` follows from the other observations, so it is not counted again."""
    if isinstance(report, Record):
        names = {name for name, given in (report.observations or {}).items() if given == status}
    else:
        names = set(getattr(report, status) or [])
    return names - {"No Finding"}


def predicted_side(record: Record, observation: str) -> str | None:
    sides: set[str] = set()
    for finding in record.findings or []:
        heading, *qualifiers = terms(finding.label)
        if finding.status == "present" and heading in SIDED_OBSERVATIONS[observation]:
            sides.update({"left", "right", "bilateral"}.intersection(qualifiers))
    if len(sides) > 1:
        return "bilateral"
    return sides.pop() if sides else None


def side_counts(gold: LabelledReport, record: Record) -> tuple[int, int]:
    sides = gold.sides or {}
    return sum(predicted_side(record, name) == side for name, side in sides.items()), len(sides)


def observation_counts(pairs: Pairs) -> dict[str, np.ndarray]:
    """For each observation that either side calls present: its per-report overlaps."""
    sets = [(observed(gold, "present"), observed(record, "present")) for gold, record in pairs]
    names = {name for gold, found in sets for name in gold | found}
    return {name: overlaps((gold & {name}, found & {name}) for gold, found in sets) for name in names}


def observation_measures(pairs: Pairs) -> Measures:
    sets = {status: [(observed(g, status), observed(r, status)) for g, r in pairs] for status in STATUSES}
    measures: Measures = {}
    for status in STATUSES:
        measures |= set_measures(status, sets[status])
    only = {"Pneumothorax"}
    measures |= set_measures("pneumothorax", ((gold & only, found & only) for gold, found in sets["present"]))
    return measures | {"side_accuracy": ratio(side_counts(gold, record) for gold, record in pairs)}
