"""Spatial relations as boxed spans, with an arc from the indicator to each: Datta's Figure 2."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, Rectangle
from matplotlib.path import Path

from tfradannot.figures.style import BLUE, FONT_SIZE, GREEN, GREY, ORANGE, PURPLE, YELLOW
from tfradannot.figures.text import drawable, put, sheet, text_width
from tfradannot.records import ROLES, Relation

INDICATOR = "indicator"
ROLE_COLOURS = {INDICATOR: YELLOW, **dict(zip(ROLES, (BLUE, GREEN, ORANGE, PURPLE), strict=True))}
ROLE_SIZE = FONT_SIZE - 2.5
MAX_PHRASE, MAX_GAP = 60, 36  # characters; the middle of a longer one is left out
MARGIN, SPACING, PADDING, ARC_STEP, BELOW = 34.0, 4.0, 3.0, 8.0, 28.0  # points


class Sentence(NamedTuple):
    text: str
    start: int  # in its report, from whose start the relations count
    relations: Sequence[Relation]


class Segment(NamedTuple):
    text: str
    roles: str  # the caption; empty between spans
    colour: str
    left: float
    right: float


def _shares_a_phrase(sentence: Sentence) -> bool:
    landmarks = {span for relation in sentence.relations for span in relation.landmark}
    return len(sentence.relations) == 2 and any(landmarks.intersection(r.trajector) for r in sentence.relations)


def _only(test: Callable[[Relation], bool]) -> Callable[[Sentence], bool]:
    def holds(sentence: Sentence) -> bool:
        first, *others = sentence.relations
        return not others and bool(first.trajector and first.landmark) and test(first)

    return holds


# The paper's four cases, and a negated relation.
CASES = (
    _only(lambda r: not (r.negated or r.diagnosis or r.hedge) and r.trajector[0].start < r.landmark[0].start),
    _only(lambda r: bool(r.diagnosis and r.hedge)),
    _shares_a_phrase,
    _only(lambda r: not r.negated and r.landmark[0].start < r.trajector[0].start),
    _only(lambda r: r.negated is True),
)


def choose_sentences(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The first sentence of each case that there is. Failing all, the first sentence."""
    chosen: list[Sentence] = []
    for case in CASES:
        chosen += [sentence for sentence in sentences if case(sentence) and sentence not in chosen][:1]
    return chosen or [sentence._replace(relations=sentence.relations[:2]) for sentence in sentences[:1]]


def _shortened(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    head, tail = text[: limit // 2], text[1 - limit // 2 :]
    return f"{head.rsplit(' ', 1)[0]} … {tail.split(' ', 1)[-1]}"


def lay_out(sentence: Sentence, relation: Relation) -> tuple[list[Segment], Segment, list[Segment]]:
    """The sentence cut at the edges of spans, the indicator's segment, and the first segment of each other span."""
    spans = [(INDICATOR, relation.indicator), *((role, span) for role in ROLES for span in getattr(relation, role))]
    ends = (sentence.start, sentence.start + len(sentence.text))
    edges = sorted({*ends, *(edge for _, span in spans for edge in (span.start, span.end))})
    segments: dict[int, Segment] = {}
    left = MARGIN
    for start, end in pairwise(edges):
        roles = list(dict.fromkeys(role for role, span in spans if span.start <= start < span.end))
        text = drawable(sentence.text[start - sentence.start : end - sentence.start])
        if not text and not roles:
            continue
        text = _shortened(text, MAX_PHRASE if roles else MAX_GAP)
        caption = " + ".join(roles).upper() + (", NEGATED" if relation.negated and INDICATOR in roles else "")
        width = max(text_width(text), text_width(caption, size=ROLE_SIZE)) + (2 * PADDING if roles else 0)
        segments[start] = Segment(text, caption, ROLE_COLOURS[roles[0]] if roles else "", left, left + width)
        left += width + SPACING
    indicator = segments[relation.indicator.start]
    return list(segments.values()), indicator, sorted({segments[span.start] for _, span in spans} - {indicator})


def _draw_arcs(axes: Axes, level: float, indicator: Segment, targets: list[Segment]) -> None:
    """Arcs to farther phrases leave nearer the indicator's middle and rise higher, so that none cross."""
    middle, half = (indicator.left + indicator.right) / 2, (indicator.right - indicator.left) / 2
    for side in (-1, 1):
        ends = [end for target in targets if side * ((end := (target.left + target.right) / 2) - middle) > 0]
        for rank, end in enumerate(sorted(ends, key=lambda end: abs(end - middle))):
            start = middle + side * half * (len(ends) - rank) / (len(ends) + 1)
            top = level - (rank + 2) * ARC_STEP
            bend = min(abs(end - start) / 2, level - top) * side
            corners = [(start, level), (start, top), (start + bend, top), (end - bend, top), (end, top), (end, level)]
            path = Path(corners, [Path.MOVETO, Path.CURVE3, Path.CURVE3, Path.LINETO, Path.CURVE3, Path.CURVE3])
            axes.add_patch(FancyArrowPatch(path=path, arrowstyle="-|>", mutation_scale=8, color=GREY, lw=0.9))


def _draw_segments(axes: Axes, baseline: float, segments: list[Segment]) -> None:
    for segment in segments:
        middle = (segment.left + segment.right) / 2
        put(axes, middle, baseline, segment.text, ha="center")
        if segment.roles:
            corner, size = (segment.left, baseline - FONT_SIZE - 2), (segment.right - segment.left, FONT_SIZE + 7)
            axes.add_patch(Rectangle(corner, *size, fc=to_rgba(segment.colour, 0.3), ec=GREY, lw=0.6))
            put(axes, middle, baseline + 14, segment.roles, ha="center", size=ROLE_SIZE)


def relation_diagrams(sentences: Sequence[Sentence], caption: str) -> Figure:
    """A line for each relation. A sentence with two is drawn twice, as in the paper."""
    lines = []
    height = 0.0
    for letter, sentence in zip(ascii_lowercase, sentences, strict=False):
        for number, relation in enumerate(sentence.relations, 1):
            segments, indicator, targets = lay_out(sentence, relation)
            before = sum(target.left < indicator.left for target in targets)
            baseline = height + (max(before, len(targets) - before) + 1) * ARC_STEP + FONT_SIZE + 4
            name = f"({letter}-{number})" if len(sentence.relations) > 1 else f"({letter})"
            lines.append((name, baseline, segments, indicator, targets))
            height = baseline + BELOW
    caption = drawable(caption)
    width = max(text_width(caption), *(segments[-1].right for _, _, segments, _, _ in lines)) + SPACING
    figure, axes = sheet(width, height + 12)
    for name, baseline, segments, indicator, targets in lines:
        put(axes, 0, baseline, name, bold=True)
        _draw_segments(axes, baseline, segments)
        _draw_arcs(axes, baseline - FONT_SIZE - 2, indicator, targets)
    put(axes, 0, height + 8, caption, color=GREY, size=FONT_SIZE - 1)
    return figure
