"""Parquet, a few rows at a time."""

from collections.abc import Iterator

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source
from tfradannot.formats.readers.tables import Header


def read_parquet(source: Source) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(source.stream, buffer_size=1 << 20, pre_buffer=False)
        names = file.schema_arrow.names
        header = Header(names, source.columns.layout(names), 0)
        number = 0
        for batch in file.iter_batches(batch_size=1024, use_threads=False):
            values = []
            for column in batch.columns:
                if pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
                    column = column.cast(pa.large_binary())  # decoded below, so that bad bytes spoil only their row
                values.append([_text(cell) if isinstance(cell, bytes) else cell for cell in column.to_pylist()])
            for cells in zip(*values, strict=True):
                number += 1
                yield header.row(source.name, f"row {number}", cells)
    except (pa.ArrowException, OSError, ValueError, OverflowError):
        raise TfradannotError(f"{source.name} is damaged or not a Parquet file.") from None


def _text(cell: bytes) -> str:
    return cell.decode("utf-8", "surrogateescape")
