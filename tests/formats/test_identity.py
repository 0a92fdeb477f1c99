"""Rows keep their ids and places, and outputs keep their inputs' privacy."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tfradannot import batches
from tfradannot.formats.permissions import widest_mode
from tfradannot.formats.readers import Inputs, read_rows


def ids(*paths, **options):
    return [row.id for row in read_rows(paths, **options)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([{}, *({"id": each} for each in (None, " ", 1, "2", 3, "r.jsonl:2"))]), min_size=1))
def test_a_generated_id_never_equals_another(objects):
    Path("r.jsonl").write_text("".join(json.dumps(each | {"text": "Clear."}) + "\n" for each in objects))
    found = ids("r.jsonl")
    for name, each in zip(found, objects, strict=True):
        if each.get("id") in (None, " "):
            assert name not in (None, " ") and list(map(str, found)).count(str(name)) == 1
        else:
            assert name == each["id"]


def test_nor_one_that_comes_much_later(annotate, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_REPORTS", 2)
    Path("r.jsonl").write_text('{"text": "Clear."}\n' * 3 + '{"id": "1", "text": "Clear."}\n')
    assert "Give all of them ids" in annotate("r.jsonl", "-o", "out.csv").stderr
    assert not Path("out.csv").exists()


def test_blank_ids_are_filled_and_repeated_ones_counted(caplog):
    Path("r.csv").write_text("id,text\n2,Clear.\n,Clear.\nNULL,Clear.\n2,Clear.\n")
    assert ids("r.csv") == ["2", "r.csv:2", "r.csv:3", "2"]
    assert "1 report(s) have the id" in caplog.text


@pytest.mark.parametrize(("saved", "given"), [("utf-8", None), ("utf-8", "cp1252"), ("utf-16-le", "utf-16-le")])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.csv", '"id",text\nA,Clear.\n'),
        ("r.txt", "id\ttext\nA\tClear.\n"),
        ("r.json", '[{"id":"A","text":"Clear."}]'),
    ],
)
def test_a_byte_order_mark_never_costs_the_id(name, content, saved, given):
    Path(name).write_bytes(f"\ufeff{content}".encode(saved))
    assert ids(name, encoding=given) == ["A"]


def test_a_blank_line_keeps_its_row_in_the_chexpert_layout(annotate):
    Path("r.csv").write_text("Lungs are clear.\n\nLeft effusion.\n\n")
    lines = annotate("r.csv", "--format", "chexpert").stdout.splitlines()
    assert [line.partition(",")[0] for line in lines] == ["Reports", "Lungs are clear.", "", "Left effusion."]


@pytest.mark.parametrize(
    "output",
    [
        *("out.csv", "out.tsv.gz --carry text", "out.jsonl --carry text", "out.json", "out.parquet --per-finding"),
        *("out.xlsx", "out.csv --format chexpert", "out.json --format fhir"),
    ],
)
def test_a_rerun_into_the_input_folder_gives_the_same_reports(annotate, output):
    Path("a.txt").write_text("Left effusion.")
    for _ in range(2):
        result = annotate(".", "-o", *output.split())
        assert result.exit_code == 0 and "Wrote 1 report " in result.stderr


@pytest.mark.parametrize(
    ("folder", "file", "earlier", "expected"),
    [
        (0o755, 0o644, None, 0o644),
        (0o755, 0o640, None, 0o640),
        (0o755, 0o600, None, 0o600),
        (0o700, 0o644, None, 0o600),
        (0o755, 0o600, 0o644, 0o600),
    ],
)
def test_the_output_is_no_more_open_than_the_input(annotate, folder, file, earlier, expected):
    Path("in").mkdir()
    Path("in").chmod(folder)
    for name, mode in (("in/a.txt", file), ("out.csv", earlier)):
        if mode:
            Path(name).write_text("Clear.")
            Path(name).chmod(mode)
    umask = os.umask(0o022)
    try:
        annotate("in", "-o", "out.csv")
    finally:
        os.umask(umask)
    assert Path("out.csv").stat().st_mode & 0o777 == expected


@pytest.mark.parametrize("given", ["open/file.txt", "open/folder", "open"])
def test_a_link_does_not_open_what_its_target_guards(given):
    for folder, mode in (("open", 0o755), ("closed", 0o700), ("closed/inner", 0o755)):
        Path(folder).mkdir()
        Path(folder).chmod(mode)
    Path("closed/inner/a.txt").write_text("Clear.")
    Path("closed/inner/a.txt").chmod(0o644)
    Path("open/file.txt").symlink_to("../closed/inner/a.txt")
    Path("open/folder").symlink_to("../closed/inner")
    assert widest_mode(Path("out.csv"), Inputs(given).files) == 0o600
    Path("closed").chmod(0o755)
    assert widest_mode(Path("out.csv"), Inputs(given).files) == 0o666


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_workbook_leaves_nothing_in_the_temporary_folder(command, stop):
    Path("in.csv").write_text("text\n" + "Left effusion.\n" * batches.BATCH_REPORTS + "Last.\n")
    Path("tmp").mkdir()
    environment = os.environ | {"STALL_AT": "Last.", "TMPDIR": str(Path("tmp").resolve())}
    with subprocess.Popen([*command, "in.csv", "-o", "out.xlsx"], env=environment, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline() == b"stalled\n"
        process.send_signal(stop)
        assert b"Traceback" not in process.stderr.read()
    assert not list(Path("tmp").iterdir())
    if stop == signal.SIGTERM:
        assert process.returncode == 143
        assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "out.xlsx.resume", "tmp"]
