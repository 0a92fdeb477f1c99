"""The papers' architecture figures, as this package builds the networks: Huang's Figure 2, Datta's 4 and 5."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, Rectangle

from tfradannot.figures.style import FONT_SIZE, GREY, ORANGE, SKY
from tfradannot.figures.text import put, sheet
from tfradannot.models.families import load_config

COLUMN, ROW, GAP, TITLE = 168.0, 58.0, 22.0, 26.0  # in points


class Box(NamedTuple):
    """On a grid whose row 0 is at the bottom. Boxes in that row and in the top one are data, and the rest layers."""

    name: str
    detail: str
    row: int
    column: int
    columns: int = 1

    @property
    def sides(self) -> tuple[float, float]:
        return self.column * COLUMN + GAP / 2, (self.column + self.columns) * COLUMN - GAP / 2


def _diagram(title: str, boxes: Mapping[str, Box], paths: Sequence[Sequence[str]]) -> Figure:
    """Arrows join the boxes of each path. They go straight up, or to the right within a row."""
    last = max(box.row for box in boxes.values())
    width, height = max(box.sides[1] for box in boxes.values()) + GAP / 2, ROW - GAP
    figure, axes = sheet(width, TITLE + ROW * (last + 1) - GAP / 2)
    put(axes, width / 2, TITLE / 2, title, ha="center", size=FONT_SIZE + 2)

    def top(box: Box) -> float:
        return TITLE + ROW * (last - box.row)

    for box in boxes.values():
        left, right = box.sides
        colour, line = (ORANGE, "--") if box.row in (0, last) else (SKY, "-")
        axes.add_patch(Rectangle((left, top(box)), right - left, height, fc=to_rgba(colour, 0.25), ec=GREY, ls=line))
        put(axes, (left + right) / 2, top(box) + 15, box.name, bold=True, ha="center")
        put(axes, (left + right) / 2, top(box) + 28, box.detail, ha="center", size=FONT_SIZE - 1)
    for source, target in ((boxes[one], boxes[other]) for path in paths for one, other in pairwise(path)):
        if source.row == target.row:
            ends = (source.sides[1], top(source) + height / 2), (target.sides[0], top(target) + height / 2)
        else:
            middle = (max(source.sides[0], target.sides[0]) + min(source.sides[1], target.sides[1])) / 2
            ends = (middle, top(source)), (middle, top(target) + height)
        axes.add_patch(FancyArrowPatch(*ends, arrowstyle="-|>", mutation_scale=9, color=GREY, shrinkA=0, shrinkB=0))
    return figure


def huang_architecture() -> Figure:
    sizes = load_config("paper-as-printed").model_dump()
    boxes = {
        "report": Box("Findings and impression", "<sos> left opacity … <eos>", 0, 0),
        "previous": Box("The previous output", "Opacity", 0, 1),
        "indication": Box("Indication", "chest pain", 0, 2),
        "words": Box("Word vectors", f"word2vec, {sizes['word_size']}", 1, 0),
        "terms": Box("Term vector y", str(sizes["word_size"]), 1, 1),
        "sentence": Box("Sentence embedding se", f"Doc2Vec, {sizes['indication_size']}; eq. 9", 1, 2),
        "encoder": Box("Bi-LSTM encoder h", f"{sizes['encoder_units']} each way; eq. 1", 2, 0),
        "decoder": Box(
            "LSTM decoder s, with no bias",
            f"{2 * sizes['encoder_units']}, from the encoder's last states; eq. 10-12",
            2,
            1,
            2,
        ),
        "attention": Box("Attention", "weights a over the words, and their context h*; eq. 3-5", 3, 0, 2),
        "copy": Box("Copy a word", "with its attention a", 4, 0),
        "generate": Box("Generate a term, and the gate", "from s and h*, the gate also from y; eq. 6-7", 4, 1, 2),
        "mix": Box("Final distribution", "gate × generating + (1 − gate) × copying; eq. 8", 5, 0, 3),
        "output": Box("Outputs, one a step", "Opacity / lung / base / left", 6, 1),
    }
    paths = (
        ("report", "words", "encoder", "attention", "copy", "mix", "output"),
        ("previous", "terms", "decoder", "attention", "generate", "mix"),
        ("indication", "sentence", "decoder"),
        ("encoder", "decoder"),
    )
    return _diagram("Huang's annotator", boxes, paths)


def bilstm_crf_architecture() -> Figure:
    sizes = load_config("bilstm-crf").model_dump()
    boxes = {
        "words": Box("Words", "scarring near the apex", 0, 0),
        "characters": Box("Each word's characters", "s c a r r i n g", 0, 1),
        "marks": Box("Indicator marks", "0 1 0 0", 0, 2),
        "vectors": Box("Word vectors", f"{sizes['word_size']}, fixed", 1, 0),
        "spelling": Box("Character Bi-LSTM", str(sizes["character_size"]), 1, 1),
        "indicator": Box("Indicator embedding", f"{sizes['indicator_size']}; for roles only", 1, 2),
        "lstm": Box("Bi-LSTM", f"over the three joined, {sizes['units']} each way", 2, 0, 3),
        "crf": Box("CRF", "each word's tag scores, and the transitions between tags", 3, 0, 3),
        "tags": _tags(4),
    }
    paths = (
        ("words", "vectors", "lstm", "crf", "tags"),
        ("characters", "spelling", "lstm"),
        ("marks", "indicator", "lstm"),
    )
    return _diagram("Datta's Bi-LSTM-CRF", boxes, paths)


def transformer_architecture() -> Figure:
    sizes = load_config("bert").model_dump()
    boxes = {
        "words": Box("Sub-words, with the indicator masked", "[CLS] scar ##ring $spin$ the apex [SEP]", 0, 0, 2),
        "marks": Box("Indicator marks", "0 1 0 0", 0, 2),
        "encoder": Box("BERT or XLNet", "a word's vector is its first sub-word's", 1, 0, 2),
        "indicator": Box("Indicator embedding", f"{sizes['indicator_size']}; for roles only", 1, 2),
        "head": Box("Linear layer", "over the two joined, for each word", 2, 0, 3),
        "tags": _tags(3),
    }
    return _diagram(
        "Datta's BERT and XLNet taggers", boxes, (("words", "encoder", "head", "tags"), ("marks", "indicator", "head"))
    )


def _tags(row: int) -> Box:
    return Box("Tags", "B-trajector   B-indicator   O   B-landmark", row, 0, 3)
