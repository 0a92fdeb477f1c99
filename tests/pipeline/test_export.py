"""The export, held to TF Serving's rules through TensorFlow's graph-mode loader."""

import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import tensorflow as tf
from click.testing import CliRunner
from tensorflow.core.protobuf.saved_model_pb2 import SavedModel

import tfradannot
from tfradannot.commands.main import main
from tfradannot.corpora.loading import load_reports
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.models.families import load_config, model_class
from tfradannot.pipeline import export
from tfradannot.pipeline.export import export_models
from tfradannot.records import MAX_REPORT_CHARACTERS, PROBLEM_MESSAGES, Problem

BAD_REPORTS = {
    b"": Problem.EMPTY,
    b"Effusion. " * (MAX_REPORT_CHARACTERS // 10 + 1): Problem.TOO_LONG,
    b"Left effusion \xff\xfe.": Problem.INVALID_TEXT,
}
LONG_REPORT = " ".join(f"The chest film shows a {size / 10} mm nodule in the left lung." for size in range(1, 301))


def run_in_clean_process(jobs):
    request = [(str(version), [[text.hex() for text in batch] for batch in batches]) for version, batches in jobs]
    client = [sys.executable, Path(__file__).with_name("graph_mode_client.py")]
    done = subprocess.run(client, input=json.dumps(request), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def encoded(texts):
    return [text.encode() for text in texts]


def records(outputs):
    return [json.loads(record) for record in outputs["record"]]


@pytest.fixture(scope="module")
def exports(bundled, bundled_export, paper_folder, tmp_path_factory):
    """By family: the version folder, and the annotator that it must equal."""
    out = tmp_path_factory.mktemp("paper-export")
    result = CliRunner().invoke(main, ["export", "--out", str(out), "--model", str(paper_folder), "--no-relations"])
    assert (result.exit_code, result.stdout) == (0, f"{out / '1'}\n"), result.output
    return {"bundled": (bundled_export, bundled), "paper": (out / "1", tfradannot.load(paper_folder, relations=False))}


@pytest.fixture(scope="module")
def answers(exports, reports):
    good, bad = encoded(reports), list(BAD_REPORTS)
    batches = {
        "good": good,
        "with bad": [bad[0], *good[:2], bad[1], *good[2:], bad[2]],
        "only bad": bad,
        "with filler": [*good, good[0], good[0]],
        "first part": good[:1],
        "second part": good[1:],
        "long": encoded([LONG_REPORT]),
        "none": [],
    }
    results = run_in_clean_process([(version, batches.values()) for version, _ in exports.values()])
    return {
        family: {"sent": batches, "warmup": result["warmup"], **dict(zip(batches, result["batches"], strict=True))}
        for family, result in zip(exports, results, strict=True)
    }


@pytest.fixture(params=["bundled", "paper"])
def served(request, exports, answers):
    version, annotator = exports[request.param]
    [graph] = SavedModel.FromString((version / "saved_model.pb").read_bytes()).meta_graphs
    return SimpleNamespace(version=version, annotator=annotator, answers=answers[request.param], graph=graph)


def test_a_clean_process_gives_the_records_of_annotate(served, reports, assert_same_records):
    expected, outputs = served.annotator.annotate(reports), served.answers["good"]
    assert any(record.labels for record in expected)
    assert_same_records(records(outputs), expected)
    assert outputs["labels"] == [";".join(record.labels) for record in expected]
    assert outputs["problem"] == [record.problem or "" for record in expected]


def test_both_families_equal_annotate_on_all_of_the_test_split(shared, exports, assert_same_records):
    texts = [report.text for report in load_reports(shared / "data/openi/test.jsonl")]
    results = run_in_clean_process([(version, [encoded(texts)]) for version, _ in exports.values()])
    for (_, annotator), result in zip(exports.values(), results, strict=True):
        assert_same_records(records(result["batches"][0]), annotator.annotate(texts))


def test_bad_reports_get_a_problem_and_leave_their_batch_alone(served, reports, assert_same_records):
    first, a, b, second, *rest, third = records(served.answers["with bad"])
    assert_same_records([a, b, *rest], served.annotator.annotate(reports))
    assert [first, second, third] == records(served.answers["only bad"])
    for record, problem in zip([first, second, third], BAD_REPORTS.values(), strict=True):
        assert (record["normal"], record["problem"], record["labels"]) == (None, PROBLEM_MESSAGES[problem], [])


def test_the_servers_filler_rows_and_split_requests_change_nothing(served, reports, assert_same_records):
    expected, answers = served.annotator.annotate(reports), served.answers
    assert_same_records(records(answers["with filler"]), [*expected, expected[0], expected[0]])
    assert_same_records(records(answers["first part"]) + records(answers["second part"]), expected)


def test_every_output_has_one_row_for_each_report(served):
    for name, batch in served.answers["sent"].items():
        assert [len(values) for values in served.answers[name].values()] == [len(batch)] * 4, name


def test_a_request_of_several_batches_keeps_its_order(bundled, reports, monkeypatch, assert_same_records):
    monkeypatch.setattr(export, "BATCH_CHARACTERS", 500)
    texts = [*reports, *reversed(reports)]
    assert sum(map(len, texts)) > 500
    outputs = export._in_bounded_memory(bundled.models, tf.constant(texts), any_exam=False)
    assert_same_records(records({"record": outputs["record"].numpy()}), bundled.annotate(texts))


def test_nothing_is_truncated(answers):
    [record] = records(answers["bundled"]["long"])
    assert len({span["start"] for finding in record["findings"] for span in finding["evidence"]}) == 300
    assert len(record["relations"]) == 300


def test_the_signature_is_dense_string_vectors_that_keep_their_names(served):
    assert list(served.graph.meta_info_def.tags) == ["serve"]
    signature = served.graph.signature_def["serving_default"]
    assert signature.method_name == "tensorflow/serving/predict"
    assert (set(signature.inputs), set(signature.outputs)) == ({"report"}, {"labels", "normal", "problem", "record"})
    for tensor in (*signature.inputs.values(), *signature.outputs.values()):
        assert tensor.WhichOneof("encoding") == "name"  # not ragged or sparse
        assert (tensor.dtype, tf.TensorShape(tensor.tensor_shape).as_list()) == (tf.string.as_datatype_enum, [None])


def test_the_graph_needs_no_python_no_xla_and_no_custom_op(served):
    functions = served.graph.graph_def.library.function
    nodes = [*served.graph.graph_def.node, *(node for function in functions for node in function.node_def)]
    ops = {node.op for node in nodes}
    assert "BlockLSTM" in ops
    assert ops <= {*dir(tf.raw_ops), *(function.signature.name for function in functions)}
    assert not [op for op in ops if re.search("PyFunc|Xla", op)]
    assert not [
        each for each in (*nodes, *functions) if "_XlaMustCompile" in each.attr and each.attr["_XlaMustCompile"].b
    ]


def test_no_training_state_or_keras_object_is_saved(served):
    assert not (served.version / "keras_metadata.pb").exists()
    objects = {node.user_object.identifier for node in served.graph.object_graph_def.nodes}
    assert not [name for name in objects if "keras" in name or "optimizer" in name]
    saved = tf.train.load_checkpoint(str(served.version / "variables" / "variables")).get_variable_to_dtype_map()
    del saved["_CHECKPOINTABLE_OBJECT_GRAPH"]
    assert tf.float32 in saved.values()
    assert tf.int64 not in saved.values()  # the type of dropout's and the optimizer's counters


def test_the_warmup_requests_run_and_reach_both_models(answers):
    for family in answers.values():
        assert 0 < len(family["warmup"]) <= 1000
    warmed = [record for outputs in answers["bundled"]["warmup"] for record in records(outputs)]
    assert any(record["findings"] and record["relations"] for record in warmed)


@pytest.fixture
def quick_save(monkeypatch):
    """Versions are numbered the same whatever they hold, and tracing the graph takes seconds."""
    monkeypatch.setattr(export, "_save", lambda models, version, any_exam: version.mkdir())


def test_the_next_version_follows_the_highest_number(quick_save, tmp_path):
    for name in ("2", "009", "notes", "v30"):
        (tmp_path / name).mkdir()
    assert [export_models([], tmp_path).name for _ in range(2)] == ["10", "11"]
    assert {path.name for path in tmp_path.iterdir()} == {"2", "009", "notes", "v30", "10", "11"}
    assert (tmp_path / "10").stat().st_mode == (tmp_path / "2").stat().st_mode  # the server may be another user


def test_an_export_that_loses_the_race_for_a_number_takes_the_next(quick_save, tmp_path, monkeypatch):
    rename = Path.rename

    def rename_after_a_rival(path, target):
        (tmp_path / "1" / "rival").mkdir(parents=True, exist_ok=True)
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", rename_after_a_rival)
    assert export_models([], tmp_path) == tmp_path / "2"
    assert [path.name for path in (tmp_path / "1").iterdir()] == ["rival"]


def test_no_version_is_visible_until_it_is_whole(quick_save, tmp_path, monkeypatch):
    def fill_the_disk(*_):
        assert not [path for path in tmp_path.iterdir() if path.name.isdigit()]
        raise tf.errors.ResourceExhaustedError(None, None, "No space left on device")

    monkeypatch.setattr(export, "write_warmup_requests", fill_the_disk)
    with pytest.raises(TfradannotError, match="No space left"):
        export_models([], tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_version_folder_is_refused_as_the_folder_of_versions(bundled, bundled_export):
    with pytest.raises(UsageError, match="itself an exported version"):
        export_models(bundled.models, bundled_export)


def test_a_transformer_is_refused_before_anything_is_written(tmp_path):
    model = SimpleNamespace(
        exportable=model_class("transformer").exportable, kind="spatial", config=load_config("bert")
    )
    with pytest.raises(TfradannotError, match="transformer family cannot be exported"):
        export_models([model], tmp_path / "out")
    assert not (tmp_path / "out").exists()
