import csv

import pytest
from markdown_it import MarkdownIt

from tfradannot.figures.tables import Table

AWKWARD = ["a|b", "<b>x</b>", "*x* _y_ [z](u)", r"$5 \alpha", "R&amp;D", "top_k", "肺炎"]


def test_markdown_cells_render_as_the_text_given():
    table = Table("Title", ["Name"], [[cell] for cell in AWKWARD])
    tokens = MarkdownIt().enable("table").parse(table.markdown())
    cells = [[(child.type, child.content) for child in token.children] for token in tokens if token.type == "inline"]
    assert cells == [[("text", cell)] for cell in ["Name", *AWKWARD]]


def test_the_three_files(tmp_path):
    rows = [["=SUM(A1)", "91.5 ± 0.3"], ["[50%] a_b", "-"]]
    markdown, sheet, latex = Table("P & R", ["Model", "F1"], rows, "See `x_y`.").save(tmp_path / "new", "t.1")
    assert markdown.read_text(encoding="utf-8").startswith("# P & R\n\n| Model | F1 |\n| --- | ---: |\n")
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [["Model", "F1"], ["'=SUM(A1)", "91.5 ± 0.3"], ["[50%] a_b", ""]]
    for part in (r"\caption{P \& R}", "{lr}", r"91.5 $\pm$ 0.3 \\", r"{[}50\%] a\_b & - \\", r"\texttt{x\_y}"):
        assert part in latex.read_text(encoding="utf-8")


def test_a_row_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="Row 1"):
        Table("Title", ["a", "b"], [["1"]])
