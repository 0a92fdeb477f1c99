"""Every report gets an id, and one that we make up is never one that the input gives."""

import logging
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import UNSET

from tfradannot.batches import in_batches
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.rows import Row, is_missing

logger = logging.getLogger(__name__)

Placed = tuple[Row, str, int]  # a row, the input that it came from, and its number there


def with_ids(rows: Iterable[Placed], may_number: bool) -> Iterator[Row]:
    """A row without an id gets INPUT:NUMBER, or just its number if `may_number` and no row has an id."""
    batches = in_batches(rows, lambda placed: len(placed[0].text))
    ahead = next(batches, [])
    taken = {str(row.id) for row, _, _ in ahead if _has_id(row)}
    may_number = may_number and not taken
    given, generated = array("q"), array("q")  # hashes, at 8 bytes a report
    for row, source, number in chain(ahead, chain.from_iterable(batches)):
        if _has_id(row):
            given.append(hash(str(row.id)))
            may_number = False
        else:
            row.id = number if may_number and row.id is UNSET else row.decoded(f"{source}:{number}")
            while row.id in taken:
                row.id += "+"
            generated.append(hash(str(row.id)))
        yield row
    if len(given) + len(generated) > 1:
        _check(given, generated, may_repeat={"label", "status"} <= row.fields.keys())  # a row for each finding


def _has_id(row: Row) -> bool:
    return row.id is not UNSET and (row.id in ("NA", "None") or not is_missing(row.id))


def _check(given: "array[int]", generated: "array[int]", may_repeat: bool) -> None:
    import numpy as np

    distinct = np.unique(given)
    if np.isin(generated, distinct).any():
        raise TfradannotError(
            "Reports with no id were given one that a later report turned out to have. Give all of them ids, or none."
        )
    if not may_repeat and (repeated := len(given) - len(distinct)):
        logger.warning(
            "%d report(s) have the id of an earlier one. If rows are the lines of a report, give --line-column.",
            repeated,
        )
