"""The side of a finding, for tables, filters and FHIR."""

from collections.abc import Sequence

_LEFT = frozenset(("left", "lingula", "bilateral"))
_RIGHT = frozenset(("right", "middle lobe", "bilateral"))


def side_of(qualifiers: Sequence[str]) -> str | None:
    """A stated side or, without one, that of the lingula or the middle lobe, which Open-i codes with no side."""
    stated = [qualifier for qualifier in qualifiers if qualifier in ("left", "right", "bilateral")] or qualifiers
    left, right = not _LEFT.isdisjoint(stated), not _RIGHT.isdisjoint(stated)
    return "bilateral" if left and right else "left" if left else "right" if right else None
