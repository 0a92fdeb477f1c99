"""Setting users' text in a figure: measured, wrapped, and with only the characters that the fonts have."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.textpath import text_to_path

from tfradannot.figures.style import FONT_SIZE

NO_GLYPH = "□"
POINTS_PER_INCH = 72
LINE_HEIGHT = 1.4 * FONT_SIZE


class Word(NamedTuple):
    text: str
    bold: bool = False
    marked: bool = False
    missed: bool = False


@cache
def _code_points(families: tuple[str, ...]) -> frozenset[int]:
    def of_weight(weight: str) -> set[int]:
        fonts = (get_font(findfont(FontProperties(family=[family], weight=weight))) for family in families)
        return {code for font in fonts for code in font.get_charmap()}

    return frozenset(of_weight("normal") & of_weight("bold"))


def drawable(text: str, limit: int | None = None) -> str:
    """On one line, and cut to `limit` characters. Matplotlib would quote a character that it lacks in a warning."""
    known = _code_points(tuple(matplotlib.rcParams["font.family"]))
    visible = "".join(each for each in unicodedata.normalize("NFC", text) if unicodedata.category(each) != "Cf")
    line = "".join(each if ord(each) in known else NO_GLYPH for each in " ".join(visible.split()))
    return line if limit is None or len(line) <= limit else f"{line[: limit - 1].rstrip()}…"


def text_width(text: str, bold: bool = False, size: float = FONT_SIZE) -> float:
    """In points."""
    font = FontProperties(size=size, weight="bold" if bold else "normal")
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0])


def space_width() -> float:
    return text_width("n n") - text_width("nn")


def _pieces(word: Word, width: float) -> Iterator[tuple[Word, float]]:
    """The word with its width, in parts if no line could hold it."""
    rest = word.text
    while rest:
        length = len(rest)
        while (extent := text_width(rest[:length], word.bold)) > width and length > 1:
            length = max(1, min(length - 1, int(length * width / extent)))
        yield word._replace(text=rest[:length]), extent
        rest = rest[length:]


def wrap(words: Iterable[Word], width: float, indent: float = 0) -> list[list[tuple[float, Word]]]:
    """Lines of words, each with its distance from the left edge. Lines after the first are indented."""
    lines: list[list[tuple[float, Word]]] = []
    space, left = space_width(), 0.0
    for word in words:
        for piece, extent in _pieces(word, width - indent):
            if not lines or left + extent > width:
                left = indent if lines else 0
                lines.append([])
            lines[-1].append((left, piece))
            left += extent + space
    return lines


def sheet(width: float, height: float) -> tuple[Figure, Axes]:
    """A blank figure to draw on in points, from its top left corner."""
    figure = Figure(figsize=(width / POINTS_PER_INCH, height / POINTS_PER_INCH))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    return figure, axes


def put(axes: Axes, left: float, baseline: float, text: str, bold: bool = False, **style: Any) -> None:
    axes.text(left, baseline, text, weight="bold" if bold else "normal", va="baseline", **style)
