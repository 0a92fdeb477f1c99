"""Runs the manual's commands, snippets and queries, in this process and in the order of each page.

A command that needs a download or training runs up to that point. Any other example runs whole, or is in NOT_RUN.
tests/formats/page/test_loop.py follows docs/correcting.md through its training too.
"""

import ast
import re
import runpy
import shlex
import shutil
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path

import duckdb
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import tfradannot
from measurements.doc_pages import manual_pages
from tfradannot.commands.main import main

ROOT = Path(__file__).parents[2]
PAGES = [*manual_pages(ROOT), ROOT / "CONTRIBUTING.md"]
# By a pattern that the example holds. The options of our own commands, and the syntax of Python, are still checked.
NOT_RUN = {
    r"^(python3 -m venv|pip install|uv pip)": "installs from the network",
    r"^pytest\b": "is this test suite",
    r"docker compose|127\.0\.0\.1:850[01]": "needs TF Serving; tests/pipeline/test_serving.py runs where there is one",
    r"run_(huang|datta)\.py --quick": "trains many models; tests/experiments runs it",
    r"runs/huang/models": "needs the models of the full experiment",
    r"(benchmark|score_bundled)\.py": "measures for many minutes, beside other labellers; tests/scripts runs its parts",
}
# Added to commands that take long. Their own tests run them in full.
SHORTENED = {r"^tfradannot figures": "--only heading_f1 --only huang_table1", r"^tfradannot export": "--no-relations"}
COHORTS = {"cohorts.md": [{"new", "larger"}, {"bronchus"}, {"advised"}, {"larger", "undrained"}, {"clear"}]}


class StoppedError(Exception):
    """A command has read its options, config and files, and would now download or train."""


def stop(*_, **__):
    raise StoppedError


def examples(text):
    """The language and code of each block, a shell command at a time, and the whole commands in running text."""
    for token in MarkdownIt().enable("table").parse(text):
        if token.type == "fence" and token.info == "sh":
            lines = re.sub(r"\\\n|(?<=\|)\n", " ", token.content).replace(".venv/bin/", "")
            yield from (("sh", command.strip()) for command in re.split("\n|&&", lines) if command.strip())
        elif token.type in ("fence", "code_block"):
            yield token.info, token.content
        for part in token.children or []:
            if part.type == "code_inline" and re.match(r"tfradannot \w+ |python scripts/", part.content):
                yield "sh", part.content


def our_command(line):
    """The click command and its arguments, or None for another program."""
    match shlex.split(line, comments=True):
        case ["tfradannot", name, *arguments]:
            return main.commands[name], arguments
        case ["python", script, *arguments]:
            return runpy.run_path(script)["main"], arguments
    return None, []


def run_command(line):
    command, arguments = our_command(line)
    assert command, f"Nothing runs `{line}`. Give the reason in NOT_RUN."
    arguments += [each for pattern, more in SHORTENED.items() if re.search(pattern, line) for each in more.split()]
    with suppress(StoppedError):
        result = CliRunner().invoke(command, arguments, catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"
        for option, path in pairwise(arguments):
            assert option not in ("-o", "--out", "--errors") or Path(path).exists(), f"`{line}` wrote no {path}"


def run_python(code, names):
    """A comment after an expression is the value that it must have."""
    for statement in ast.parse(code).body:
        source = ast.unparse(statement)
        shown = code.splitlines()[statement.end_lineno - 1].partition("  # ")[2]
        if shown and isinstance(statement, ast.Expr):
            assert repr(eval(source, names)) == shown, source
        else:
            exec(source, names)


def check_without_running(language, code):
    if language == "python":
        ast.parse(code)
    elif (found := our_command(code))[0]:
        found[0].make_context("example", found[1])


def run_page(text):
    """Returns the ids that each query gives."""
    names, cohorts = {}, []
    for language, code in examples(text):
        if any(re.search(pattern, code) for pattern in NOT_RUN):
            check_without_running(language, code)
        elif language == "sh":
            run_command(code)
        elif language == "python":
            run_python(code, names)
        elif language == "sql":
            cohorts.append({row[0] for row in duckdb.sql(code).fetchall()})
        elif language == "csv":
            Path("sample.csv").write_text(code, encoding="utf-8")
            run_command("tfradannot annotate sample.csv")
        else:
            assert language == "text", f"Nothing runs this block of '{language}'. Give the reason in NOT_RUN:\n{code}"
    return cohorts


@pytest.fixture(scope="module")
def load_once():
    return cache(tfradannot.load)


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, users_folder, load_once, monkeypatch, request):
    text = page.read_text(encoding="utf-8")
    if "from pyspark" in text:
        request.getfixturevalue("spark")
        monkeypatch.setattr("pyspark.SparkContext.defaultParallelism", 1)  # each worker imports TensorFlow
    if "draw_review_page.py" in text and not shutil.which("chromium"):
        pytest.skip("needs chromium on PATH")
    monkeypatch.setattr("pooch.Pooch.fetch", stop)
    monkeypatch.setattr("tfradannot.training.run.masked", stop)  # where all training starts
    monkeypatch.setattr(tfradannot, "load", load_once)
    assert run_page(text) == COHORTS.get(page.name, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```sh\nmake labels\n```", "Nothing runs"),
        ("```bash\ntfradannot export\n```", "Nothing runs"),
        ("    tfradannot export", "Nothing runs"),
        ("```sh\ntfradannot annotate missing.csv\n```", "no file"),
        ("Run `tfradannot export --wrong`.", "No such option"),
        ("```sh\ntfradannot figures --wrong runs/huang/models\n```", "No such option"),
        ("```python\n1 + 1  # 3\n```", r"1 \+ 1"),
    ],
)
def test_an_unknown_or_wrong_example_fails(text, message):
    with pytest.raises(Exception, match=message):
        run_page(text)


def test_every_pattern_still_matches_an_example():
    codes = [code for page in PAGES for _, code in examples(page.read_text(encoding="utf-8"))]
    assert [each for each in (*NOT_RUN, *SHORTENED) if not any(re.search(each, code) for code in codes)] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^.*/pytest$", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE)
    install, _, test = command.rpartition(" && ")
    assert {install, test} <= set((ROOT / ".ci" / "run").read_text().splitlines())
