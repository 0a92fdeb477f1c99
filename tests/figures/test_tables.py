import csv
import shutil
import subprocess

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
        assert list(csv.reader(file)) == [
            ["Model", "F1", "F1 margin"],
            ["'=SUM(A1)", "91.5", "0.3"],
            ["[50%] a_b", "", ""],
        ]
    for part in (r"\caption{P \& R}", "{lr}", r"91.5 $\pm$ 0.3 \\", r"{[}50\%] a\_b & - \\", r"\texttt{x\_y}"):
        assert part in latex.read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_latex_compiles_and_fits_the_page(tmp_path):
    cells = [[cell] for cell in [*AWKWARD[:-1], "[1] ~^#{}%", "9.1 ± 0.3"]]
    tables = [Table("A & B", ["Name"], cells * copies, "`x_y`") for copies in (1, 10)]
    body = "".join(table.latex() for table in [*tables, Table("Wide", ["A long title"] * 20, [["1"] * 20])])
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx,longtable}\begin{document}"
    (tmp_path / "paper.tex").write_text(preamble + body + r"\end{document}", encoding="utf-8")
    done = subprocess.run(["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, capture_output=True, input=b"")
    assert done.returncode == 0, done.stdout
    assert b"Overfull" not in done.stdout
    assert b"too large" not in done.stdout


def test_a_row_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="Row 1"):
        Table("Title", ["a", "b"], [["1"]])


def test_every_score_in_a_csv_file_is_a_plain_number():
    rows = [["a", "2,962", "91.5 (90.1-92.7)", "+0.4", "-1.6 to +0.1"], ["1-2", "7", "80.0 ± 1.5", "-2.6", "-"]]
    text = Table("Title", ["Model", "Reports", "F1", "Gain", "95% interval"], rows).csv()
    assert list(csv.reader(text.splitlines())) == [
        ["Model", "Reports", "F1", "F1 margin", "F1 low", "F1 high", "Gain", "Gain low", "Gain high"],
        ["a", "2962", "91.5", "", "90.1", "92.7", "0.4", "-1.6", "0.1"],
        ["1-2", "7", "80.0", "1.5", "", "", "-2.6", "", ""],
    ]
