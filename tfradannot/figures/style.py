"""The look that all figures share. Colour never carries a meaning alone: a hatch, marker or word goes with it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tfradannot.files import atomic_write

# Okabe and Ito's palette, for colour-blind readers, ordered so that neighbours also differ in lightness.
BLUE, ORANGE, GREEN, YELLOW, VERMILION, SKY, PURPLE = COLOURS = (
    "#0072B2", "#E69F00", "#009E73", "#F0E442", "#D55E00", "#56B4E9", "#CC79A7",
)  # fmt: skip
GREY, PALE = "#555555", "#DDDDDD"
FONT_SIZE = 9.0
DPI = 200

_SETTINGS: Any = {
    "font.size": FONT_SIZE,
    "axes.titlesize": FONT_SIZE + 1,
    "figure.titlesize": FONT_SIZE + 2,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": PALE,
    "hatch.linewidth": 0.5,
    "legend.frameon": False,
    "text.parse_math": False,  # a "$" or "\" in a report is text
    "text.usetex": False,
    "axes.formatter.use_mathtext": False,
    "text.hinting": "no_hinting",  # so that text is as wide as it was measured, at any resolution
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
}


class Look(NamedTuple):
    colour: str
    hatch: str
    marker: str


def looks() -> Iterator[Look]:
    """One for each series. The cycles differ in length, so that no two of the first 168 are alike."""
    hatches = ("", "///", "..", "xxx", "\\\\\\", "oo")
    return map(Look, cycle(COLOURS), cycle(hatches), cycle("os^Dv<>P"))


def styled() -> AbstractContextManager[None]:
    """Figures must be made and saved within this. It leaves the user's own matplotlib settings as they were."""
    return matplotlib.rc_context(_SETTINGS)


def panels(count: int, width: float, height: float) -> tuple[Figure, list[Axes]]:
    """A grid of `count` plots, each of this size in inches."""
    columns = 2 if count == 4 else min(count, 3)
    rows = -(-count // columns)
    figure = Figure(figsize=(width * columns, height * rows))
    figure.set_layout_engine("constrained", wspace=0.08, hspace=0.06)
    return figure, [figure.add_subplot(rows, columns, index + 1) for index in range(count)]


def legend_below(figure: Figure, handles: Sequence[Any], names: Sequence[str]) -> None:
    """In as many columns as fit. The figure grows to make room."""
    entry_inches = 0.6 + 0.075 * max(map(len, names))
    columns = max(1, min(len(names), int(figure.get_figwidth() / entry_inches)))
    figure.set_figheight(figure.get_figheight() + 0.2 * -(-len(names) // columns))
    figure.legend(handles, names, loc="outside lower center", ncols=columns, handleheight=1.1)


def save_figure(figure: Figure, path: Path, dpi: int = DPI) -> None:
    """The same figure gives the same bytes: the file holds no date."""
    metadata = {"CreationDate": None} if path.suffix == ".pdf" else None
    with atomic_write(path) as temporary:
        figure.savefig(temporary, format=path.suffix[1:], dpi=dpi, bbox_inches="tight", metadata=metadata)
