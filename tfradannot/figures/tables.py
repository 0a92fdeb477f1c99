"""A table of results, written as Markdown, CSV and LaTeX."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tfradannot.files import atomic_write
from tfradannot.formats.writers.delimited import encode_rows
from tfradannot.formats.writers.values import csv_cell

MISSING = "-"
PAGE_ROWS = 40
_CODE = re.compile(r"`([^`]+)`")
_FIGURE = re.compile(r"[-+−\d][-+−\d\s.,()±%/to]*|")
_NUMBER = r"[-+]?\d[\d,]*(?:\.\d+)?"
# "91.5", "91.5 ± 0.3", "91.5 (90.1-92.7)" or "-1.6 to +0.1"
_NUMBERS = re.compile(
    rf"(?:(?P<value>{_NUMBER})(?: ± (?P<margin>{_NUMBER}))?(?: \(|$))?"
    rf"(?:(?P<low>{_NUMBER})(?:-| to )(?P<high>{_NUMBER})\)?)?"
)
_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[<$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_LATEX = str.maketrans(
    {
        **{character: "\\" + character for character in "&%$#_{}"},
        **{character: "{" + character + "}" for character in "[*"},  # or they would be arguments of the \\ before
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "±": r"$\pm$",
        "×": r"$\times$",
        "−": "$-$",
        "≤": r"$\leq$",
        "≥": r"$\geq$",
    }
)


def _markup(text: str, plain: Callable[[str], str], code: Callable[[str], str]) -> str:
    parts = _CODE.split(" ".join(text.split()))
    return "".join(code(part) if index % 2 else plain(part) for index, part in enumerate(parts))


def _markdown(text: str) -> str:
    return _markup(text, lambda part: _MARKDOWN_SPECIAL.sub(r"\\\g<0>", part), "`{}`".format).replace("|", r"\|")


def _latex(text: str) -> str:
    return _markup(text, lambda part: part.translate(_LATEX), lambda part: rf"\texttt{{{part.translate(_LATEX)}}}")


def _csv_columns(title: str, cells: Sequence[str], before: str) -> list[list[str]]:
    """Each starts with its title. A column of intervals alone is named after the one `before`, which they belong to."""
    numbers = [found for cell in cells if (found := _NUMBERS.fullmatch(cell))]
    parts = [part for part in _NUMBERS.groupindex if any(found[part] for found in numbers)]
    if len(numbers) < len(cells) or not parts:
        return [[title, *cells]]
    name = title if "value" in parts else before
    return [
        [name if part == "value" else f"{name} {part}", *(re.sub("[+,]", "", found[part] or "") for found in numbers)]
        for part in parts
    ]


@dataclass(frozen=True)
class Table:
    """Cells are formatted text, in which `code` between backticks is the only markup. A lone dash is no value."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def __post_init__(self) -> None:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise ValueError(f"Row {number} of '{self.title}' has {len(row)} cells for {len(self.columns)} columns")

    def _numeric_columns(self) -> list[bool]:
        return [all(_FIGURE.fullmatch(row[index]) for row in self.rows) for index in range(len(self.columns))]

    def markdown(self) -> str:
        """The table and its note. The title is left to the page that holds it."""
        rule = ["---:" if numeric else "---" for numeric in self._numeric_columns()]
        header, *rows = ([_markdown(cell) for cell in row] for row in (self.columns, *self.rows))
        table = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        return f"{table}\n\n{_markdown(self.note)}" if self.note else table

    def csv(self) -> str:
        """A cell holds one plain number, so a margin and the ends of an interval get columns of their own."""
        columns: list[list[str]] = []
        for title, *cells in zip(self.columns, *self.rows, strict=True):
            columns += _csv_columns(
                title, ["" if cell == MISSING else cell for cell in cells], columns[-1][0] if columns else title
            )
        return encode_rows(map(csv_cell, row) for row in zip(*columns, strict=True)).decode()

    def latex(self) -> str:
        """A float that is scaled down if it is wider than the text, or a longtable if no page could hold it."""
        alignment = "".join("r" if numeric else "l" for numeric in self._numeric_columns())
        header, *rows = (" & ".join(map(_latex, row)) + r" \\" for row in (self.columns, *self.rows))
        head = [r"\toprule", header, r"\midrule"]
        caption = rf"\caption{{{_latex(self.title)}}}"
        note = [rf"\par\smallskip{{\footnotesize {_latex(self.note)}\par}}"] if self.note else []
        if len(rows) > PAGE_ROWS:
            opening = [r"{\footnotesize", rf"\begin{{longtable}}{{{alignment}}}", caption + r" \\"]
            opening += [*head, r"\endfirsthead", *head, r"\endhead"]
            closing = [r"\end{longtable}}", *note]
        else:
            fitted = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
            opening = [r"\begin{table}", r"\centering", caption, fitted, rf"\begin{{tabular}}{{{alignment}}}", *head]
            closing = [r"\end{tabular}}", *note, r"\end{table}"]
        lines = [r"% Needs \usepackage{booktabs,graphicx,longtable}", *opening, *rows, r"\bottomrule", *closing]
        return "\n".join(lines) + "\n"

    def save(self, folder: Path, name: str) -> list[Path]:
        """Write NAME.md, NAME.csv and NAME.tex, and return their paths."""
        folder.mkdir(parents=True, exist_ok=True)
        contents = {
            folder / f"{name}.md": f"# {_markdown(self.title)}\n\n{self.markdown()}\n",
            folder / f"{name}.csv": "\ufeff" + self.csv(),  # without the mark, Excel garbles all but ASCII
            folder / f"{name}.tex": self.latex(),
        }
        for path, text in contents.items():
            with atomic_write(path) as temporary:
                temporary.write_text(text, encoding="utf-8")
        return list(contents)
