"""Where a pointer-generator looked at each step, and whether it copied or generated the term."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tfradannot.figures.runs import NAME_LENGTH
from tfradannot.figures.style import BLUE, FONT_SIZE, YELLOW, legend_below
from tfradannot.figures.text import POINTS_PER_INCH, drawable, text_width
from tfradannot.models.huang.explanation import Explanation

MAX_WORDS = 56
CELL = 0.15  # inches
LEFT_OUT = "…"
GENERATING: dict[str, Any] = {"fc": BLUE, "ec": "black", "lw": 0.5}
COPYING: dict[str, Any] = {"fc": YELLOW, "hatch": "////", "ec": "black", "lw": 0.5}


def condensed(words: Sequence[str], attention: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The words that got the most attention, with their neighbours. Each run of others is one column, of their sum."""
    peaks = np.pad(attention.max(axis=0), 1)
    interest = np.maximum(peaks[1:-1], np.maximum(peaks[:-2], peaks[2:]) / 4)
    kept = set(np.argsort(-interest, kind="stable")[:MAX_WORDS].tolist())
    columns: list[list[int]] = []
    for is_kept, run in groupby(range(len(words)), kept.__contains__):
        indices = list(run)
        columns += [[index] for index in indices] if is_kept else [indices]
    names = [words[column[0]] if len(column) == 1 else LEFT_OUT for column in columns]
    return names, np.stack([attention[:, column].sum(axis=1) for column in columns], axis=1)


def attention_map(explanation: Explanation, model_name: str) -> Figure:
    words, attention = condensed(explanation.source_words, explanation.attention)
    words, terms = [drawable(word, 20) for word in words], [drawable(term, 36) for term in explanation.output_terms]
    left, below = (max(text_width(text, bold=True) for text in texts) / POINTS_PER_INCH for texts in (terms, words))
    map_width = max(CELL * len(words), 3.5)
    figure = Figure(figsize=(left + map_width + 1.9, below + max(CELL * len(terms), 0.4) + 1.5), layout="constrained")
    axes, switch = figure.subplots(1, 2, sharey=True, width_ratios=(map_width, 1.1))

    steps = range(len(terms))
    edges = (np.arange(count + 1) - 0.5 for count in (len(words), len(terms)))
    mesh = axes.pcolormesh(*edges, attention, cmap="Blues", vmin=0, vmax=1, ec="white", lw=0.3)
    axes.set_xticks(range(len(words)), words, rotation=90, size=FONT_SIZE - 1)
    axes.set_yticks(steps, terms, size=FONT_SIZE - 1)
    for label, copied in zip(axes.get_yticklabels(), explanation.copied, strict=True):
        label.set_fontweight("normal" if copied else "bold")
    axes.set(ylim=(len(terms) - 0.5, -0.5), xlabel="Report", ylabel="Output")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.colorbar(mesh, ax=axes, location="top", shrink=min(1, 2 / map_width), fraction=0.3)

    generating = explanation.generation_probability
    switch.barh(steps, generating, 0.7, **GENERATING)
    switch.barh(steps, 1 - generating, 0.7, generating, **COPYING)
    switch.set(xlim=(0, 1), xticks=(0, 0.5, 1), xlabel="Probability")
    switch.tick_params(axis="y", length=0)
    figure.suptitle(f"Attention: {drawable(model_name, NAME_LENGTH)}")
    legend_below(figure, [Patch(**GENERATING), Patch(**COPYING)], ["Generating (terms in bold)", "Copying"])
    return figure
