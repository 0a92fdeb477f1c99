"""Scores of a report's Open-i index. Labels are compared without regard to case, spacing or qualifier order."""

from collections import Counter
from collections.abc import Callable, Iterable, Set
from typing import Any

import numpy as np

from tfradannot.knowledge.names import name_of_label
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY, split_label
from tfradannot.metrics.measure import (
    Measure,
    Measures,
    Pairs,
    f1,
    mean,
    overlap_measures,
    overlaps_by_item,
    percent,
    set_measures,
)
from tfradannot.records import Finding, LabelledReport, Record, StatedFinding

Labelled = LabelledReport | Record
AnyFinding = Finding | StatedFinding

# The findings of the ChestX-ray14 data set, on which NegBio is scored, under their Open-i headings.
CHESTXRAY14 = frozenset(
    {
        "cardiomegaly",
        "consolidation",
        "emphysema",
        "hernia, hiatal",
        "infiltrate",
        "mass",
        "nodule",
        "pleural effusion",
        "pneumonia",
        "pneumothorax",
        "pulmonary atelectasis",
        "pulmonary edema",
        "pulmonary fibrosis",
        "thickening",
    }
)


def terms(label: str) -> tuple[str, ...]:
    """The heading, then the qualifiers, in the form in which they are compared."""
    return tuple(term.strip() for term in label.lower().split("/"))


def label_terms(report: Labelled) -> list[tuple[str, ...]]:
    return [terms(label) for label in report.labels or []]


def headings(report: Labelled) -> set[str]:
    return {label[0] for label in label_terms(report)}


def qualifiers(report: Labelled) -> set[tuple[str, str]]:
    return {(heading, qualifier) for heading, *rest in label_terms(report) for qualifier in rest}


def exact(label: str) -> tuple[str, frozenset[str]]:
    heading, *rest = terms(label)
    return heading, frozenset(rest)


def exact_labels(report: Labelled) -> set[tuple[str, frozenset[str]]]:
    return {exact(label) for label in report.labels or []}


def index_of(findings: Iterable[AnyFinding]) -> list[str]:
    """The labels of the present findings, once each. Open-i's index has no Other Abnormality."""
    labels = {exact(each.label): each.label for each in findings if each.status == "present"}
    return [label for (heading, _), label in labels.items() if heading != OTHER_ABNORMALITY.lower()]


def name_of(finding: AnyFinding) -> str:
    return finding.name or name_of_label(*split_label(finding.label))


def is_normal(report: Labelled) -> bool | None:
    """None for a report that the model refused: it is wrong whatever the gold says."""
    if isinstance(report.normal, bool) or (isinstance(report, Record) and report.normal is None):
        return report.normal
    return not report.labels


def compare(name: str, pairs: Pairs, items: Callable[[Labelled], Set[Any]]) -> Measures:
    return set_measures(name, ((items(gold), items(record)) for gold, record in pairs))


def heading_counts(pairs: Pairs) -> dict[str, np.ndarray]:
    return overlaps_by_item([(headings(gold), headings(record)) for gold, record in pairs])


def macro_f1(totals: np.ndarray) -> np.ndarray:
    """The mean, over the headings that the gold has, of their F1 scores as they are printed."""
    totals = totals.reshape(*totals.shape[:-1], totals.shape[-1] // 3, 3)
    in_gold = totals[..., 1] > 0
    return percent(np.where(in_gold, f1(totals).round(1), 0).sum(axis=-1) / 100, in_gold.sum(axis=-1))


def fully_labelled(pairs: Pairs) -> Pairs:
    """Gold that covers only some findings cannot say that a report is normal."""
    return [pair for pair in pairs if pair[0].covers is None]


def abnormal_measures(pairs: Pairs) -> Measures:
    """Huang's first task, with abnormal as the positive class. A refusal counts as the wrong answer."""
    if not (pairs := fully_labelled(pairs)):
        return {}
    abnormal = np.array([not is_normal(gold) for gold, _ in pairs])
    right = np.array([is_normal(gold) is is_normal(record) for gold, record in pairs])
    called_abnormal = abnormal == right
    counts = np.stack([abnormal & called_abnormal, abnormal, called_abnormal], axis=1).astype(float)
    return {"abnormal_accuracy": mean(right), **overlap_measures("abnormal", counts)}


def abnormal_confusion(pairs: Pairs) -> dict[str, dict[str, int]]:
    """Counts of reports by [gold][predicted]."""
    names = {True: "normal", False: "abnormal", None: "refused"}
    counts = Counter((is_normal(gold), is_normal(record)) for gold, record in pairs)
    return {names[gold]: {names[found]: counts[gold, found] for found in names} for gold in (True, False)}


def label_measures(pairs: Pairs) -> Measures:
    by_heading = heading_counts(pairs)
    counts = np.hstack([np.zeros((len(pairs), 0)), *(by_heading[name] for name in sorted(by_heading))])
    return {
        **abnormal_measures(pairs),
        **compare("heading", pairs, headings),
        # A resample loses rare headings, which score worst.
        "heading_macro_f1": Measure(counts, macro_f1, biased=True),
        **compare("chestxray14", pairs, lambda report: headings(report) & CHESTXRAY14),
        **compare("qualifier", pairs, qualifiers),
        **compare("exact_label", pairs, exact_labels),
    }
