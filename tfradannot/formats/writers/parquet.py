"""Parquet, with typed columns and a row group for each batch."""

from typing import IO

from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.matrix import table_of


class ParquetWriter(Writer):
    binary = tabular = True
    relations = False

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        super().__init__(stream, contents)
        self._table = table_of(contents)
        types = {"terms": pa.list_(pa.string()), "flag": pa.bool_(), "integer": pa.int32(), "number": pa.float64()}
        self._schema = pa.schema([(name, types.get(kind, pa.string())) for name, kind in self._table.kinds.items()])
        self._file = pq.ParquetWriter(stream, self._schema)

    def write(self, results: list[Result]) -> None:
        import pyarrow as pa

        columns = list(zip(*self._table.rows(results), strict=True))
        self._file.write_batch(pa.record_batch(columns, schema=self._schema))

    def finish(self) -> None:
        self._file.close()

    def abandon(self) -> None:
        self._file.is_open = False  # or it writes its footer when collected, and part of a run would look whole
