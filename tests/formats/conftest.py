import runpy
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import tfradannot
from tfradannot.commands.main import main

SCRIPT = Path(__file__).with_name("keyword_annotator.py")
KeywordAnnotator = runpy.run_path(str(SCRIPT))["KeywordAnnotator"]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def annotator():
    return KeywordAnnotator()


@pytest.fixture
def annotate(annotator, monkeypatch):
    """Runs `tfradannot annotate` in this process. An unexpected exception fails the test."""
    monkeypatch.setattr(tfradannot, "load", lambda *folders, **options: annotator)
    return lambda *arguments, stdin=None: CliRunner().invoke(
        main, ["annotate", *map(str, arguments)], input=stdin, catch_exceptions=False
    )


@pytest.fixture
def command():
    """The same command for a process of its own."""
    return [sys.executable, str(SCRIPT), "annotate"]
