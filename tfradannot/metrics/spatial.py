"""Exact-match scores of spatial relations (Datta et al. 2020). A role counts only with the right indicator."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from tfradannot.metrics.labels import Labelled, compare
from tfradannot.metrics.measure import Measures, Pairs, Scores, values
from tfradannot.records import ROLES, LabelledReport, Record

NO_ROLE = "none"
Phrase = tuple[int, int, int, int]  # the offsets of the indicator, then of the phrase


def indicators(report: Labelled, only_negated: bool = False) -> set[tuple[int, int]]:
    return {(r.indicator.start, r.indicator.end) for r in report.relations or [] if r.negated or not only_negated}


def roles(report: Labelled, names: Sequence[str] = ROLES) -> set[tuple[Phrase, str]]:
    return {
        ((relation.indicator.start, relation.indicator.end, span.start, span.end), name)
        for relation in report.relations or []
        for name in names
        for span in getattr(relation, name)
    }


def spatial_measures(pairs: Pairs) -> Measures:
    measures = compare("indicator", pairs, indicators) | compare("role", pairs, roles)
    for name in ROLES:
        measures |= compare(name, pairs, lambda report, name=name: roles(report, [name]))  # type: ignore[misc]
    return measures | compare("negated", pairs, lambda report: indicators(report, only_negated=True))


def with_relations(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> Pairs:
    return [(report, record) for report, record in zip(gold, predicted, strict=True) if report.relations is not None]


def spatial_scores(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> Scores:
    """`<name>_precision`, `_recall` and `_f1` for `indicator`, `role` (all four together), each role and `negated`."""
    return values(spatial_measures(with_relations(gold, predicted)))


def role_confusion(gold: Sequence[LabelledReport], predicted: Sequence[Record]) -> dict[str, dict[str, int]]:
    """Counts of phrases by [gold role][predicted role], with `none` where one side does not have the exact phrase."""
    counts: Counter[tuple[str, str]] = Counter()
    for report, record in with_relations(gold, predicted):
        expected, found = roles(report), roles(record)
        counts.update((name, name) for _, name in expected & found)
        missed, extra = expected - found, found - expected
        for phrase in {phrase for phrase, _ in missed | extra}:
            # A phrase may hold two roles; its right ones are counted above.
            gold_roles = [name for name in ROLES if (phrase, name) in missed] or [NO_ROLE]
            found_roles = [name for name in ROLES if (phrase, name) in extra] or [NO_ROLE]
            counts.update(product(gold_roles, found_roles))
    names = (*ROLES, NO_ROLE)
    return {row: {column: counts[row, column] for column in names} for row in names}
