"""The side of a finding, for tables, filters and FHIR."""

from collections.abc import Sequence

from tfradannot.knowledge.vocabulary import ONE_SIDED_LOBES, SIDES


def side_of(qualifiers: Sequence[str]) -> str | None:
    """A stated side or, without one, that of the lingula or the middle lobe, which Open-i codes with no side."""
    sides = set(SIDES).intersection(qualifiers) or {ONE_SIDED_LOBES[q] for q in qualifiers if q in ONE_SIDED_LOBES}
    return "bilateral" if len(sides) > 1 else next(iter(sides), None)
