from pathlib import Path

import pytest

from measurements.doc_tables import stale_pages
from tfradannot.errors import TfradannotError
from tfradannot.figures.tables import Table

TABLES = {"score": lambda results: Table("Score", ["F1"], [[(results / "score.txt").read_text()]])}


def repository(root, readme):
    (root / "docs" / "results").mkdir(parents=True)
    (root / "docs" / "results" / "score.txt").write_text("12.5")
    (root / "README.md").write_text(readme)
    return root


def test_the_tables_in_the_docs_are_current():
    assert list(stale_pages(Path(__file__).parents[2])) == [], "Run scripts/update_docs.py"


def test_a_stale_block_is_refilled_and_the_prose_kept(tmp_path):
    root = repository(tmp_path, "Before\n<!-- table: score -->\n| 99 |\n<!-- /table -->\nAfter\n")
    current = "Before\n<!-- table: score -->\n\n| F1 |\n| ---: |\n| 12.5 |\n\n<!-- /table -->\nAfter\n"
    assert stale_pages(root, TABLES) == {root / "README.md": current}
    (root / "README.md").write_text(current)
    assert stale_pages(root, TABLES) == {}


@pytest.mark.parametrize(
    ("readme", "message"),
    [
        ("<!-- table: other --><!-- /table -->", "asks for the table 'other'"),
        ("<!-- table: score -->\nProse to keep\n<!-- table: score --><!-- /table -->", "not between"),
    ],
)
def test_a_broken_block_is_refused(tmp_path, readme, message):
    with pytest.raises(TfradannotError, match=message):
        stale_pages(repository(tmp_path, readme), TABLES)
