"""Input columns that are copied to the output."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers import Row
from tfradannot.formats.readers.names import find_column


def carried_values(row: Row, carry: tuple[str, ...]) -> list[Any]:
    keys = _keys(carry, tuple(row.fields))
    return [
        row.decoded(row.fields[key]) if key is not None else row.text if name == "text" else None
        for name, key in zip(carry, keys, strict=True)
    ]


@lru_cache(maxsize=256)
def _keys(carry: tuple[str, ...], names: tuple[str, ...]) -> list[str | None]:
    """Each carried column as this row spells it, or None where the row lacks it."""
    keys: list[str | None] = []
    for name in carry:
        try:
            keys.append(find_column(name, names))
        except UsageError:
            keys.append(None)
    return keys


def check_carried(rows: Iterable[Row], carry: tuple[str, ...]) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row.fields)) if carry else []
    for name in sorted(set(carry) - {"text"}):
        try:
            find_column(name, names)
        except UsageError as error:
            raise UsageError(f"--carry: {error}.") from None
