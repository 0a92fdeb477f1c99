"""Every figure and table by name, and writing those that the material allows."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure

from tfradannot.errors import UsageError
from tfradannot.figures.architecture import bilstm_crf_architecture, huang_architecture, transformer_architecture
from tfradannot.figures.attention import attention_map
from tfradannot.figures.calibration import calibration_plot
from tfradannot.figures.confusion import confusion_matrices
from tfradannot.figures.curves import training_curves
from tfradannot.figures.examples import example_comparison
from tfradannot.figures.headings import heading_f1
from tfradannot.figures.overlap import overlap_bars
from tfradannot.figures.paper_tables import (
    DATTA_6,
    DATTA_7,
    DATTA_8,
    HUANG_1,
    HUANG_2,
    HUANG_3,
    HUANG_FIGURE_4,
    HUANG_FIGURE_5,
    corpus_table,
)
from tfradannot.figures.relations import Sentence, choose_sentences, relation_diagrams
from tfradannot.figures.runs import Models, Run, UnavailableError, having
from tfradannot.figures.score_tables import GOLD_INDICATORS, heading_table, model_table
from tfradannot.figures.style import DPI, save_figure, styled
from tfradannot.figures.tables import Table
from tfradannot.models.huang.explanation import Explanation
from tfradannot.records import LabelledReport, Record


@dataclass
class Material:
    """All that is drawn from. It holds no model."""

    models: dict[str, Sequence[Run]] = field(default_factory=dict)
    examples: Sequence[LabelledReport] = ()
    predictions: dict[str, Sequence[Record]] = field(default_factory=dict)  # for the examples, by labels model
    explained: tuple[Explanation, str] | None = None  # with the model's name
    sentences: Sequence[Sentence] = ()  # those with relations
    corpus_counts: Mapping[str, int] = field(default_factory=dict)  # of the reference relations, by title
    # Where each came from, to be printed with it.
    examples_note: str = ""
    sentences_note: str = ""
    relations_note: str = ""  # of the reference that spatial scores rest on


class Outcome(NamedTuple):
    written: dict[str, list[Path]]
    left_out: dict[str, str]  # with the reason


def _labelled(material: Material) -> Models:
    return having(material.models, "headings", "it needs a labels model, and data with `labels`")


def _abnormal(material: Material) -> Models:
    return having(_labelled(material), "complete_abnormal_rouge_l", "the data have no abnormal report")


def _diseased(material: Material) -> Models:
    return having(_labelled(material), "disease_recall", "the data's labels have none of Huang's disease terms")


def _calibrated(material: Material) -> Models:
    return having(_labelled(material), "calibration", "no model gave a finding with a confidence")


def _spatial(material: Material) -> Models:
    return having(material.models, "role_confusion", "it needs a spatial model, and data with `relations`")


def _examples(material: Material) -> Figure:
    if not material.examples or not material.predictions:
        raise UnavailableError("it needs a labels model, and data with `labels`")
    return example_comparison(material.examples, material.predictions, material.examples_note)


def _attention(material: Material) -> Figure:
    if material.explained is None:
        raise UnavailableError("it needs a pointer-generator (`train --config paper`), and an example that it can read")
    return attention_map(*material.explained)


def _relations(material: Material) -> Figure:
    if not material.sentences:
        raise UnavailableError("no spatial relation was found in the reports")
    return relation_diagrams(choose_sentences(material.sentences), material.sentences_note)


def _corpus(material: Material) -> Table:
    if not material.corpus_counts:
        raise UnavailableError("it needs data with `relations`")
    return corpus_table(material.corpus_counts, material.relations_note)


FIGURES: dict[str, Callable[[Material], Figure]] = {
    "huang_figure2_architecture": lambda _: huang_architecture(),
    "huang_figure3_confusion": lambda m: confusion_matrices(_labelled(m), "abnormal_confusion", "Normal or abnormal"),
    "huang_figure4_complete": lambda m: overlap_bars(_labelled(m), "complete", HUANG_FIGURE_4.title),
    "huang_figure5_abnormal": lambda m: overlap_bars(_abnormal(m), "complete_abnormal", HUANG_FIGURE_5.title),
    "huang_figure6_examples": _examples,
    "datta_figure2_relations": _relations,
    "datta_figure4_architecture": lambda _: bilstm_crf_architecture(),
    "datta_figure5_architecture": lambda _: transformer_architecture(),
    "role_confusion": lambda m: confusion_matrices(
        _spatial(m), "role_confusion", "Roles of exact phrases", m.relations_note
    ),
    "training_curves": lambda m: training_curves(m.models),
    "heading_f1": lambda m: heading_f1(_labelled(m)),
    "calibration": lambda m: calibration_plot(_calibrated(m)),
    "attention": _attention,
}
TABLES: dict[str, Callable[[Material], Table]] = {
    "huang_table1": lambda m: model_table(HUANG_1, _labelled(m)),
    "huang_table2": lambda m: model_table(HUANG_2, _diseased(m)),
    "huang_table3": lambda m: model_table(HUANG_3, _diseased(m)),
    "huang_figure4_values": lambda m: model_table(HUANG_FIGURE_4, _labelled(m)),
    "huang_figure5_values": lambda m: model_table(HUANG_FIGURE_5, _abnormal(m)),
    "heading_f1_values": lambda m: heading_table(_labelled(m)),
    "datta_table5": _corpus,
    "datta_table6": lambda m: model_table(DATTA_6, _spatial(m), m.relations_note),
    "datta_table7": lambda m: model_table(DATTA_7, _spatial(m), m.relations_note, GOLD_INDICATORS),
    "datta_table8": lambda m: model_table(DATTA_8, _spatial(m), m.relations_note),
}
QUOTING = ("huang_figure6_examples", "datta_figure2_relations", "attention")  # these show the words of reports
FIGURE_FORMATS = ("png", "pdf")


def select(patterns: Collection[str]) -> list[str]:
    """The names that match any of these shell patterns, or all if there is none."""
    names = [*FIGURES, *TABLES]
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in names):
            raise UsageError(f"No figure or table is named {pattern}. The names are: {', '.join(names)}.")
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns or ["*"])]


def write_outputs(
    material: Material, out: Path, names: Collection[str], formats: Collection[str] = FIGURE_FORMATS, dpi: int = DPI
) -> Outcome:
    out.mkdir(parents=True, exist_ok=True)
    outcome = Outcome({}, {})
    with styled():
        for name in names:
            try:
                if name in TABLES:
                    outcome.written[name] = TABLES[name](material).save(out, name)
                    continue
                figure = FIGURES[name](material)
            except UnavailableError as reason:
                earlier = " (its files in this folder are from an earlier run)" if any(out.glob(f"{name}.*")) else ""
                outcome.left_out[name] = f"{reason}{earlier}"
                continue
            outcome.written[name] = [out / f"{name}.{extension}" for extension in formats]
            for path in outcome.written[name]:
                save_figure(figure, path, dpi)
    return outcome
