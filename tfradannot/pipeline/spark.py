"""Annotating a Spark DataFrame. The driver never imports TensorFlow."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import inspect

import tfradannot
from tfradannot.errors import TfradannotError, UsageError, require
from tfradannot.files import sha256
from tfradannot.models.folder import MANIFEST, read_manifest
from tfradannot.records import Record
from tfradannot.runtime import use_one_thread_per_op

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from tfradannot.pipeline.annotator import Annotator

_RECORD = "_tfradannot_record"
_SIMPLE_TYPES = {
    inspect.BoolType: "boolean",
    inspect.IntType: "int",
    inspect.FloatType: "double",
    inspect.StrType: "string",
    inspect.LiteralType: "string",
}


def annotate_frame(
    frame: "DataFrame",
    column: str = "text",
    *,
    models: Sequence[str | Path] | str | Path = (),
    relations: bool = True,
    any_exam: bool = False,
    prefix: str = "",
) -> "DataFrame":
    """The frame with a typed column for each field of the record. `models` must be readable on every worker."""
    functions = require("pyspark.sql.functions", "spark")
    require("pandas", "spark")
    from pandas import Series

    record = inspect.type_info(Record)
    assert isinstance(record, inspect.StructType)
    fields = [field for field in record.fields if field.name != "id" and (relations or field.name != "relations")]
    _check_columns(frame, column, [prefix + field.name for field in fields])
    folders = [Path(folder).resolve() for folder in ([models] if isinstance(models, str | Path) else models)]
    for folder in folders:
        read_manifest(folder)
    checksums = tuple((folder, sha256(folder / MANIFEST)) for folder in folders)

    def annotate(reports: Series) -> Series:
        texts = [bytes(report or b"").decode("utf-8", "surrogateescape") for report in reports]
        records = _annotator(checksums, relations, any_exam).annotate(texts)
        return Series([msgspec.json.encode(record).decode() for record in records], dtype=object)

    # Spark would run a deterministic function a second time for each filter on its result.
    to_json = functions.pandas_udf(annotate, "string").asNondeterministic()
    # As bytes, a report that is not UTF-8 gets its own problem and does not fail its partition.
    records = to_json(frame[_quoted(column)].cast("binary"))
    typed = frame.withColumn(_RECORD, functions.from_json(records, _struct(fields), {"mode": "FAILFAST"}))
    return typed.withColumns({prefix + field.name: typed[_RECORD][field.name] for field in fields}).drop(_RECORD)


@lru_cache(maxsize=4)
def _annotator(checksums: tuple[tuple[Path, str], ...], relations: bool, any_exam: bool) -> "Annotator":
    """Spark reuses its Python workers, so each loads the models once. Retrained models have a new checksum."""
    use_one_thread_per_op()  # Spark gives each core a task
    annotator = tfradannot.load(*(folder for folder, _ in checksums), relations=relations, any_exam=any_exam)
    for folder, checksum in checksums:
        if sha256(folder / MANIFEST) != checksum:
            raise TfradannotError(f"This worker's {folder} is not the model that the driver saw there.")
    return annotator


def _check_columns(frame: "DataFrame", column: str, added: list[str]) -> None:
    types = {name.lower(): kind for name, kind in frame.dtypes}  # Spark ignores case
    if column.lower() not in types:
        raise UsageError(f"There is no column {column}. The columns are: {', '.join(frame.columns)}.")
    if types[column.lower()] not in ("string", "binary"):
        raise UsageError(f"The column {column} holds {types[column.lower()]}, not text.")
    if taken := [name for name in added if name.lower() in types]:
        raise UsageError(f'The frame already has the columns {", ".join(taken)}. Give a prefix, as in prefix="cxr_".')


def _quoted(name: str) -> str:
    return f"`{name.replace('`', '``')}`"


def _struct(fields: Sequence[inspect.Field]) -> str:
    return f"struct<{','.join(f'{_quoted(field.name)}:{_spark_type(field.type)}' for field in fields)}>"


def _spark_type(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            return _struct(kind.fields)
        case inspect.ListType():
            return f"array<{_spark_type(kind.item_type)}>"
        case inspect.DictType():
            return f"map<string,{_spark_type(kind.value_type)}>"
        case inspect.UnionType():  # a type or None, and every Spark column may be null
            return _spark_type(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return _SIMPLE_TYPES[type(kind)]
