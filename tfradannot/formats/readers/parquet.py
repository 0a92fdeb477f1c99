"""Parquet, a few rows at a time."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source
from tfradannot.formats.readers.tables import Header


def read_parquet(source: Source) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(
            source.stream,
            buffer_size=1 << 20,
            pre_buffer=False,
            coerce_int96_timestamp_unit="us",  # in nanoseconds, Spark's 9999-12-31 wraps round to 1816
            page_checksum_verification=True,
        )
        names = file.schema_arrow.names
        header = Header(names, source.columns.layout(names), 0)
        number = 0
        for batch in file.iter_batches(batch_size=1024, use_threads=False):
            values = _Values(source.name, dict(zip(names, batch.columns, strict=True)))
            for index in range(batch.num_rows):
                number += 1
                yield header.row_of_fields(source.name, f"row {number}", _Fields(values, index))
    except (pa.ArrowException, OSError, ValueError, OverflowError):
        raise TfradannotError(f"{source.name} is damaged or not a Parquet file.") from None


class _Values(dict[str, list[Any]]):
    """A batch's columns as Python values. Each is converted when it is first asked for, so most never are."""

    def __init__(self, file: str, arrays: dict[str, Any]) -> None:
        self.file = file
        self.arrays = arrays

    def __missing__(self, name: str) -> list[Any]:
        import pyarrow as pa

        array = self.arrays[name]
        if pa.types.is_string(array.type) or pa.types.is_large_string(array.type):
            array = array.cast(pa.large_binary())  # decoded below, so that bad bytes spoil only their row
        try:
            cells = _python_values(array)
        except (pa.ArrowException, ValueError, OverflowError):
            raise TfradannotError(f"{self.file}: the values of column '{name}' cannot be converted.") from None
        self[name] = [cell.decode("utf-8", "surrogateescape") if isinstance(cell, bytes) else cell for cell in cells]
        return self[name]


def _python_values(array: Any) -> Any:
    with suppress(ValueError, OverflowError):
        return array.to_pylist()
    return array.cast("string").to_pylist()  # Python's times hold no nanoseconds, and no year past 9999


class _Fields(Mapping[str, Any]):
    def __init__(self, values: _Values, index: int) -> None:
        self._values = values
        self._index = index

    def __getitem__(self, name: str) -> Any:
        return self._values[name][self._index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values.arrays)

    def __len__(self) -> int:
        return len(self._values.arrays)

    def __contains__(self, name: object) -> bool:
        return name in self._values.arrays
