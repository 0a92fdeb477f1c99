import json
import os
import pty
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tfradannot import batches
from tfradannot.formats import job
from tfradannot.formats.readers import Row

COUNT = batches.BATCH_REPORTS + 50


@pytest.fixture(autouse=True)
def input_file(in_empty_folder):
    Path("in.csv").write_text("id,text\n" + "".join(f"{n:06},Left effusion {n}.\n" for n in range(20)))


@pytest.fixture
def large_input():
    Path("in.csv").write_text("id,text\n" + "".join(f"{n:06},Left effusion {n}.\n" for n in range(COUNT)))


@pytest.fixture
def interrupt(annotate, annotator, monkeypatch):
    """Runs the command in batches of five, and presses Ctrl-C after two of them."""
    monkeypatch.setattr(batches, "BATCH_REPORTS", 5)

    def run(*arguments):
        def two_batches(batches):
            results = type(annotator).annotate_json(annotator, batches)
            yield from (next(results), next(results))
            raise KeyboardInterrupt

        annotator.annotate_json = two_batches
        result = annotate(*arguments)
        del annotator.annotate_json
        annotator.seen.clear()
        assert result.exit_code == 1
        assert "resumes" in result.stderr

    return run


def files():
    return sorted(path.name for path in Path().iterdir())


def test_a_bad_row_keeps_its_place_and_is_counted(annotate):
    Path("in.csv").write_bytes(b"id,text\n1,Clear.\n2,Jane Ro\xe9 has an effusion.\n3,Clear.\n")
    result = annotate("in.csv")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(record["id"], record["normal"]) for record in records] == [("1", True), ("2", None), ("3", True)]
    assert list(records[1]) == list(records[0])
    assert result.exit_code == 1
    assert "in.csv, line 3" in result.stderr
    assert "1 of 3 reports" in result.stderr
    assert "Jane" not in result.stderr


def test_rows_are_streamed(annotator, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_REPORTS", 5)
    read, ahead = [], []
    rows = (read.append(n) or Row("f", id=n, text="Clear.") for n in range(100))
    job.run_job(rows, lambda: annotator, job.Output(Path("o")), lambda tally: ahead.append(len(read) - tally.reports))
    assert len(ahead) == 20
    assert max(ahead) <= 5


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv.gz", "out.parquet", "out.html"])
def test_a_resumed_run_gives_identical_bytes(annotate, annotator, interrupt, name):
    Path(name).write_text("earlier")
    Path(name).chmod(0o600)
    interrupt("in.csv", "-o", name)
    assert Path(name).read_text() == "earlier"
    assert "Resumed after 10" in annotate("in.csv", "-o", name).stderr
    assert len(annotator.seen) == 10
    annotate("in.csv", "-o", f"whole-{name}")
    assert Path(name).read_bytes() == Path(f"whole-{name}").read_bytes()
    assert files() == ["in.csv", name, f"whole-{name}"]
    assert Path(name).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("change", "redone"), [("model", 20), ("restart", 20), ("text", 15), ("cut", 15), ("bit", 15)])
def test_stale_or_damaged_work_is_never_reused(annotate, annotator, interrupt, change, redone):
    interrupt("in.csv", "-o", "out.jsonl")
    journal = Path("out.jsonl.resume")
    if change == "model":
        annotator.fingerprint = "another"
    elif change == "text":
        Path("in.csv").write_text(Path("in.csv").read_text().replace("Left effusion 7", "Clear"))
    elif change != "restart":
        journal.write_bytes(journal.read_bytes()[:-1] + (b"" if change == "cut" else b"?"))
    annotate("in.csv", "-o", "out.jsonl", "--restart" if change == "restart" else "--resume")
    assert len(annotator.seen) == redone
    assert Path("out.jsonl").read_text() == annotate("in.csv").stdout


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_process_leaves_the_earlier_output(command, annotate, large_input, stop):
    Path("out.csv").write_text("earlier")
    with subprocess.Popen(
        [*command, "in.csv", "-o", "out.csv"],
        env=os.environ | {"STALL_AT": f"Left effusion {COUNT - 1}."},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs inherit it ignored
    ) as process:
        assert process.stderr.readline() == b"stalled\n"
        second = annotate("in.csv", "-o", "out.csv")
        process.send_signal(stop)
        assert b"Traceback" not in process.stderr.read()
    assert "Another run" in second.stderr
    assert Path("out.csv").read_text() == "earlier"
    assert f"Resumed after {batches.BATCH_REPORTS:,}" in annotate("in.csv", "-o", "out.csv").stderr
    assert Path("out.csv").read_text() == annotate("in.csv", "--format", "csv").stdout
    assert files() == ["in.csv", "out.csv"]


@pytest.mark.parametrize(("name", "room"), [("out.csv", 1000), ("out.xlsx", 1000), ("out.html", 20_000)])
def test_a_full_disk_leaves_the_earlier_output(command, annotate, name, room):
    Path(name).write_text("earlier")
    result = subprocess.run(
        [*command, "in.csv", "-o", name],
        capture_output=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),  # writes fail as on a full disk
    )
    assert result.returncode == 1
    assert b"Traceback" not in result.stderr
    assert Path(name).read_text() == "earlier"
    assert annotate("in.csv", "-o", name).exit_code == 0
    assert files() == ["in.csv", name]


def test_a_late_broken_quote_writes_nothing(annotate, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_REPORTS", 5)
    Path("in.csv").write_text(Path("in.csv").read_text() + '20,"Clear.\n21,Effusion.\n')
    result = annotate("in.csv", "-o", "out.parquet")
    assert (result.exit_code, files()) == (1, ["in.csv", "out.parquet.resume"])
    assert "line 22" in result.stderr


@pytest.mark.parametrize("output", ["in.csv", "link.csv", "hard.csv"])
@pytest.mark.parametrize("source", ["in.csv", "."])
def test_the_output_is_never_an_input(annotate, source, output):
    before = Path("in.csv").read_text()
    Path("link.csv").symlink_to("in.csv")
    Path("hard.csv").hardlink_to("in.csv")
    assert annotate(source, "-o", output).exit_code == 2
    assert Path("in.csv").read_text() == before


def test_nor_through_a_redirection(command):
    with Path("in.csv").open("a") as appended, Path("in.csv").open() as source:
        assert subprocess.run([*command, "in.csv"], stdout=appended).returncode == 2
        assert subprocess.run([*command, "-", "-o", "in.csv"], stdin=source).returncode == 2


def test_a_closed_pipe_ends_quietly(command, large_input):
    with subprocess.Popen([*command, "in.csv"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b'{"id":"000000"')
        process.stdout.close()
        assert process.stderr.read() == b""


def on_terminal(arguments):
    ours, theirs = pty.openpty()
    shown = b""
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(arguments, stdout=theirs, stderr=theirs, env=environment), suppress(OSError):
        os.close(theirs)
        while chunk := os.read(ours, 65536):
            shown += chunk
    os.close(ours)
    return shown.decode()


@pytest.mark.parametrize("options", [[], ["--format", "csv"]])
def test_no_control_code_of_the_input_reaches_a_terminal(command, options):
    Path("\x1b]0;x\x07.csv").write_text("id,text\n\x1b[2J\x9b,[red]Left effusion \x1b]0;x\x07.\n2,\n")
    shown = on_terminal([*command, "\x1b]0;x\x07.csv", *options])
    assert "Pleural Effusion/left" in shown
    assert options or "[red]Left" in shown
    assert not [code for code in ("\x1b[2J", "\x1b]", "\x07", "\x9b") if code in shown]


def test_a_terminal_gets_a_progress_bar(command):
    assert "100%" in on_terminal([*command, "in.csv", "-o", "out.csv"])


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "Give a file"),
        (["missing.csv"], 2, "missing.csv"),
        (["Small left effusion. " * 20 + "No pneumothorax."], 2, "Write --text before it"),
        (["in.csv", "-o", "out.doc"], 2, "--format"),
        (["in.csv", "-o", "nowhere/out.csv"], 2, "no folder"),
        (["in.csv", "--carry", "ward"], 2, "id, text"),
        (["in.csv", "--text-column", "body"], 2, "id, text"),
        (["in.csv", "--per-finding"], 2, "parquet"),
        (["in.csv", "--encoding", "zip"], 2, "no encoding"),
        (["in.csv", "--input-format", "excel"], 1, "workbook"),
        (["empty.csv", "-o", "out.csv"], 1, "no reports"),
    ],
)
def test_mistakes_are_caught_before_the_models_load(annotate, monkeypatch, arguments, status, message):
    Path("empty.csv").touch()
    monkeypatch.setattr("tfradannot.load", lambda *folders, **options: pytest.fail("the models were loaded"))
    result = annotate(*arguments)
    assert result.exit_code == status
    assert message in result.stderr


def test_formats_do_not_import_tensorflow():
    code = "import sys, tfradannot.commands.annotate, tfradannot.formats.console; sys.exit('tensorflow' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
