"""The adapter on real local Spark, with two Python workers."""

import os

import pytest

import tfradannot
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.pipeline.spark import annotate_frame
from tfradannot.records import PROBLEM_MESSAGES, Problem

FIELDS = ["normal", "problem", "labels", "findings", "observations", "relations", "follow_up"]
PARTITIONS = 6


def frame_of(spark, texts):
    """Made in the JVM, so that the only Python workers are those that annotate."""
    from pyspark.sql.functions import array, col, lit

    text = array(*map(lit, texts))[col("id").cast("int")]
    return spark.range(len(texts), numPartitions=min(len(texts), PARTITIONS)).withColumn("text", text)


def test_rows_equal_annotate_and_each_worker_loads_once(spark, bundled, reports, assert_same_records):
    from pyspark.sql.functions import pandas_udf

    texts = [*reports, None, "", *(f"A {size} mm nodule in the right apex." for size in range(1, 19))]
    frame = frame_of(spark, texts)
    rows = [row.asDict(recursive=True) for row in annotate_frame(frame).collect()]
    assert [(row.pop("id"), row.pop("text")) for row in rows] == list(enumerate(texts))
    assert_same_records(rows, bundled.annotate(texts))

    def count_loads(ids):
        from tfradannot.pipeline.spark import _annotator

        return ids.map(lambda _: f"{os.getpid()} {_annotator.cache_info().misses} {_annotator.cache_info().hits}")

    workers = [row[0].split() for row in set(frame.select(pandas_udf(count_loads, "string")("id")).collect())]
    assert [int(loads) for _, loads, _ in workers] == [1, 1]
    assert sum(int(reuses) for *_, reuses in workers) == PARTITIONS - 2


def test_columns_are_typed(spark):
    types = dict(annotate_frame(frame_of(spark, ["x"])).dtypes)
    span = "struct<start:int,end:int,text:string>"
    assert list(types) == ["id", "text", *FIELDS]
    assert [types[name] for name in FIELDS[:3]] == ["boolean", "string", "array<string>"]
    assert f"confidence:double,evidence:array<{span}>,codes:map<string,string>" in types["findings"]
    assert types["observations"] == "map<string,string>"
    assert types["relations"].startswith(f"array<struct<indicator:{span},negated:boolean,")


def test_invalid_utf8_fails_only_its_own_row(spark):
    frame = frame_of(spark, [b"Left effusion \xff.", b"Left pleural effusion."]).coalesce(1)
    bad, good = annotate_frame(frame.select(frame.text.cast("string").alias("Report.Text")), "Report.Text").collect()
    assert (bad.normal, bad.problem) == (None, PROBLEM_MESSAGES[Problem.INVALID_TEXT])
    assert good.observations["Pleural Effusion"] == "present"


def test_a_filter_on_the_result_does_not_annotate_twice(spark, capsys):
    annotate_frame(frame_of(spark, ["x"])).where("not normal").explain()
    assert capsys.readouterr().out.count("ArrowEvalPython") == 1


def test_another_model_gives_its_own_labels_under_a_prefix(spark, paper_folder, reports):
    frame = frame_of(spark, reports).coalesce(1).withColumnRenamed("id", "labels")
    result = annotate_frame(frame, models=paper_folder, relations=False, prefix="cxr_")
    assert result.columns == ["labels", "text", *(f"cxr_{name}" for name in FIELDS if name != "relations")]
    expected = tfradannot.load(paper_folder, relations=False).annotate(reports)
    assert [(row.cxr_labels, row.cxr_findings) for row in result.collect()] == [(r.labels, None) for r in expected]


def test_mistakes_are_refused_on_the_driver(spark, tmp_path):
    frame = frame_of(spark, ["x"])
    with pytest.raises(UsageError, match="The columns are: id, text"):
        annotate_frame(frame, "report")
    with pytest.raises(UsageError, match="holds bigint"):
        annotate_frame(frame, "id")
    with pytest.raises(UsageError, match="already has the columns labels"):
        annotate_frame(frame.withColumnRenamed("id", "Labels"))
    with pytest.raises(TfradannotError, match="not a tfradannot model folder"):
        annotate_frame(frame, models=[tmp_path])
