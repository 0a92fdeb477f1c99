"""Annotating a pandas DataFrame."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tfradannot.batches import in_batches
from tfradannot.errors import UsageError
from tfradannot.formats.readers import Row
from tfradannot.formats.writers.base import Contents, Result
from tfradannot.formats.writers.table import Table
from tfradannot.runtime import collection_paused

if TYPE_CHECKING:
    from pandas import DataFrame

_DTYPES = {"flag": "boolean", "integer": "Int64", "number": "float64"}


def column_of(frame: "DataFrame", name: Any) -> list[Any]:
    if not hasattr(frame, "columns"):
        raise UsageError("annotate_frame takes a DataFrame. For a Series, pass series.to_frame('text').")
    if list(frame.columns).count(name) != 1:
        raise UsageError(f"The frame needs one column named {name}. It has: {', '.join(map(str, frame.columns))}.")
    values: list[Any] = frame[name].tolist()
    return values


def records_frame(records: Iterable[bytes], index: Any, contents: Contents) -> "DataFrame":
    """The columns of `annotate`'s tables. A report's index label stands in each of its rows."""
    import pandas as pd

    table = Table(contents)
    dtypes = {name: _DTYPES[kind] for name, kind in table.kinds.items() if kind in _DTYPES} | {"id": "int64"}

    def part(results: list[Result]) -> "DataFrame":
        with collection_paused():
            return pd.DataFrame(table.rows(results), columns=list(table.kinds), dtype=object).astype(dtypes)

    results = (Result(Row("", id=str(position)), record, []) for position, record in enumerate(records))
    frame = pd.concat([part(batch) for batch in in_batches(results, lambda _: 0)] or [part([])])
    frame.index = index[frame.pop("id").to_numpy()]
    return frame
