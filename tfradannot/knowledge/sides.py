"""All that is known of left and right."""

from collections.abc import Iterable
from typing import get_args

from tfradannot.records import Side

SIDES: tuple[Side, ...] = get_args(Side)
ONE_SIDED_LOBES: dict[str, Side] = {"lingula": "left", "middle lobe": "right"}


def side_of(qualifiers: Iterable[str]) -> Side | None:
    """A stated side or, without one, that of the lingula or the middle lobe, which Open-i codes with no side."""
    given = set(qualifiers)
    sides = [side for side in SIDES if side in given] or [ONE_SIDED_LOBES[q] for q in given & ONE_SIDED_LOBES.keys()]
    return "bilateral" if len(sides) > 1 else next(iter(sides), None)
