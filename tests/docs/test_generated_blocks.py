"""The blocks that scripts/update_docs.py writes."""

import re
from pathlib import Path

import pytest

from measurements.doc_outputs import with_current_outputs
from measurements.doc_pages import manual_pages
from measurements.doc_tables import with_current_tables
from tfradannot.errors import TfradannotError
from tfradannot.figures.tables import Table

ROOT = Path(__file__).parents[2]
PAGE = Path("page.md")
TABLES = {"score": lambda results: Table("Score", ["F1"], [[(results / "score.txt").read_text()]])}


@pytest.mark.parametrize("page", manual_pages(ROOT), ids=lambda page: page.name)
def test_the_tables_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert text == with_current_tables(page, text, ROOT / "docs" / "results"), "Run scripts/update_docs.py"


@pytest.mark.slow
def test_the_output_shown_is_current_but_for_its_confidences(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = "".join(page.read_text(encoding="utf-8") for page in manual_pages(ROOT))
    assert "<!-- output:" in text
    shown, current = (re.sub(r"\b[01]\.\d{3}\b", "", each) for each in (text, with_current_outputs(PAGE, text)))
    assert shown.splitlines() == current.splitlines(), "Run scripts/update_docs.py"


def test_a_stale_table_is_refilled_and_the_prose_kept(tmp_path):
    (tmp_path / "score.txt").write_text("12.5")
    stale = "Before\n<!-- table: score -->\n| 99 |\n<!-- /table -->\nAfter\n"
    current = "Before\n<!-- table: score -->\n\n| F1 |\n| ---: |\n| 12.5 |\n\n<!-- /table -->\nAfter\n"
    assert [with_current_tables(PAGE, text, tmp_path, TABLES) for text in (stale, current)] == [current, current]


def test_stale_output_is_replaced_and_an_error_is_never_shown_as_output():
    assert "Usage:" in with_current_outputs(PAGE, "<!-- output: export --help -->stale<!-- /output -->")
    with pytest.raises(TfradannotError, match="which fails"):
        with_current_outputs(PAGE, "<!-- output: export --wrong --><!-- /output -->")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<!-- table: other --><!-- /table -->", "asks for the table 'other'"),
        ("<!-- table: score -->\nProse to keep\n<!-- table: score --><!-- /table -->", "not between"),
    ],
)
def test_a_broken_block_is_refused(tmp_path, text, message):
    with pytest.raises(TfradannotError, match=message):
        with_current_tables(PAGE, text, tmp_path, TABLES)
