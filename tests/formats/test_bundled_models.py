"""The command on the real models. The rest of this folder uses a keyword matcher in their place."""

import json
import runpy
from pathlib import Path

import pytest

import tfradannot

READER_TESTS = runpy.run_path(str(Path(__file__).with_name("test_readers.py")))


@pytest.fixture(scope="module")
def annotator():
    return tfradannot.load()


@pytest.mark.slow
def test_every_format_gives_the_records_that_python_does(annotate, annotator):
    ids, texts = zip(*READER_TESTS["REPORTS"], strict=True)
    expected = [record.to_dict() for record in annotator.annotate(texts, ids)]
    assert [record["normal"] for record in expected] == [False, True]
    for name, content in READER_TESTS["FILES"].items():
        Path(name).write_bytes(content)
        assert [json.loads(line) for line in annotate(name).stdout.splitlines()] == expected, name


@pytest.mark.slow
def test_an_unreadable_row_has_the_shape_of_the_graphs_own_problems(annotate, annotator):
    [record] = annotator.annotate([""], [1])
    assert json.loads(annotate("--text", "").stdout) == record.to_dict()


def test_the_chexpert_sample_gives_that_labellers_output(annotate, shared):
    folder = shared / "data/interop"
    result = annotate(folder / "chexpert_labeler_sample_reports.csv", "--format", "chexpert")
    assert result.stdout == (folder / "chexpert_labeler_labeled_reports.csv").read_text()
