"""Reports side by side, with the reference labels and each model's: Huang's Figure 6."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.optimize import linear_sum_assignment

from tfradannot.figures.runs import NAME_LENGTH
from tfradannot.figures.style import BLUE, GREY, PALE
from tfradannot.figures.text import LINE_HEIGHT, Word, drawable, put, sheet, text_width, wrap
from tfradannot.metrics.huang import annotation
from tfradannot.metrics.labels import Labelled, is_normal, terms
from tfradannot.records import LabelledReport, Record

EXAMPLES = 4
MAX_CHARACTERS = 3000
MAX_LABELS = 24
MATCH_COLOUR = "#B34700"  # vermilion, dark enough for small text
NAME_WIDTH, COLUMN_WIDTH, PADDING, INDENT = 108.0, 168.0, 6.0, 10.0
_BEFORE_HEADER = re.compile(r"\n(?=[^\S\n]*[^\W\d][\w ]{0,30}:)")
_WORD = re.compile(r"[^\W_]+")

Cell = list[list[tuple[float, Word]]]


def choose_examples(reports: Sequence[LabelledReport]) -> list[LabelledReport]:
    """The first report with no label, with one or two, with three, and with more. No prediction has a say."""
    labelled = [report for report in reports if report.labels is not None]
    firsts: dict[int, int] = {}
    for row, report in enumerate(labelled):
        count = len(report.labels or [])
        firsts.setdefault(1 if count == 2 else min(count, 4), row)
    rows = list(dict.fromkeys([*firsts.values(), *range(len(labelled))]))[:EXAMPLES]
    return sorted((labelled[row] for row in rows), key=lambda report: len(report.labels or []))


def _plain(text: str, bold: bool = False) -> list[Word]:
    return [Word(word, bold) for word in drawable(text).split()]


def label_words(report: LabelledReport, labelled: Labelled) -> Iterator[list[Word]]:
    """Each label as words. Those of a model are marked where they match, and bold where the report lacks them."""
    is_model = isinstance(labelled, Record)
    expected = {(label[0], term) for label in annotation(report) for term in label}
    written = set(_WORD.findall(report.text.lower()))
    if is_normal(labelled):
        yield [Word("normal", is_model and "normal" not in written, is_model and not report.labels)]
    elif not labelled.labels:
        refusal = labelled.problem if isinstance(labelled, Record) else None
        yield _plain(f"(refused: {refusal})" if refusal else "(abnormal, with no label)")
    for label in labelled.labels or []:
        words = []
        for term, key in zip(label.split("/"), terms(label), strict=True):
            matches = is_model and (terms(label)[0], key) in expected
            for word in term.split():
                is_new = is_model and not written.issuperset(_WORD.findall(word.lower()))
                words.append(Word(drawable(word), is_new, matches))
            words.append(Word("/"))
        yield words[:-1]


def missed_labels(report: LabelledReport, labelled: Labelled) -> list[str]:
    """The reference's labels that are left when each label given is paired with the likest one under its heading."""
    expected, given = report.labels or [], labelled.labels or []
    shared = np.zeros((len(expected), len(given)))
    for (row, one), (column, other) in product(enumerate(map(terms, expected)), enumerate(map(terms, given))):
        shared[row, column] = (one[0] == other[0]) * len({*one} & {*other}) / len({*one, *other})
    found = {
        row for row, column in zip(*linear_sum_assignment(shared, maximize=True), strict=True) if shared[row, column]
    }
    return [label for row, label in enumerate(expected) if row not in found]


def _cut(labels: list[list[Word]]) -> list[list[Word]]:
    more = len(labels) - MAX_LABELS
    return [*labels[:MAX_LABELS], _plain(f"[and {more} more]")] if more > 0 else labels


def _labels_cell(report: LabelledReport, labelled: Labelled) -> Cell:
    missed = [_plain(f"Missed: {label.replace('/', ' / ')}") for label in missed_labels(report, labelled)]
    labels = _cut(list(label_words(report, labelled)))
    labels += _cut([[word._replace(missed=True) for word in label] for label in missed])
    return [line for label in labels for line in wrap(label, COLUMN_WIDTH - 2 * PADDING, INDENT)]


def _text_cell(text: str, width: float = COLUMN_WIDTH, bold: bool = False) -> Cell:
    paragraphs = _BEFORE_HEADER.split(text[:MAX_CHARACTERS])
    if len(text) > MAX_CHARACTERS:
        paragraphs.append(f"[and {len(text) - MAX_CHARACTERS:,} more characters]")
    lines = [line for paragraph in paragraphs for line in wrap(_plain(paragraph, bold), width - 2 * PADDING)]
    # A line as one piece can be searched in the PDF, and keeps the order of a right-to-left script.
    return [[(0, Word(" ".join(word.text for _, word in line), bold))] for line in lines]


def _draw_cell(axes: Axes, left: float, top: float, cell: Cell) -> None:
    for number, line in enumerate(cell):
        baseline = top + PADDING + (number + 0.75) * LINE_HEIGHT
        for offset, word in line:
            start = left + PADDING + offset
            colour = BLUE if word.missed else MATCH_COLOUR if word.marked else "black"
            put(axes, start, baseline, word.text, word.bold, color=colour)
            if word.marked:
                end = start + text_width(word.text, word.bold)
                axes.plot([start, end], [baseline + 2.2] * 2, color=MATCH_COLOUR, lw=0.7)


def example_comparison(
    reports: Sequence[LabelledReport], predictions: Mapping[str, Sequence[Record]], note: str = ""
) -> Figure:
    """A column a report. Each model's records are in the order of `reports`."""

    def row(name: str, cells: list[Cell]) -> list[Cell]:
        return [_text_cell(drawable(name, NAME_LENGTH), NAME_WIDTH, bold=True), *cells]

    rows = [
        row("Report", [_text_cell(report.text) for report in reports]),
        row("Reference", [_labels_cell(report, report) for report in reports]),
        *(
            row(name, [_labels_cell(*pair) for pair in zip(reports, records, strict=True)])
            for name, records in predictions.items()
        ),
    ]
    heights = [2 * PADDING + LINE_HEIGHT * max(map(len, cells)) for cells in rows]
    lefts = [0, *(NAME_WIDTH + column * COLUMN_WIDTH for column in range(len(reports)))]
    width = lefts[-1] + COLUMN_WIDTH
    matched = [Word("Underlined:", marked=True), *_plain("in the reference, under the same heading.")]
    generated = [Word("Bold:", bold=True), *_plain("generated, not in the report.")]
    missed = [Word("Missed:", missed=True), *_plain("a reference label with no counterpart under its heading.")]
    key = wrap([*matched, *generated, *missed, *_plain(note)], width - 2 * PADDING)
    figure, axes = sheet(width, sum(heights) + 2 * PADDING + LINE_HEIGHT * len(key))

    top = 0.0
    for cells, height in zip(rows, heights, strict=True):
        axes.axhline(top, color=GREY, lw=0.7, clip_on=False)
        if cells is rows[1]:
            axes.axhspan(top, top + height, color="#F2F2F2", lw=0, zorder=0)
        for left, cell in zip(lefts, cells, strict=True):
            _draw_cell(axes, left, top, cell)
        top += height
    axes.axhline(top, color=GREY, lw=0.7)
    axes.vlines(lefts[1:], 0, top, color=PALE, lw=0.7)
    _draw_cell(axes, 0, top, key)
    return figure
