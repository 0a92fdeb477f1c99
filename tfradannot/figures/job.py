"""From labelled reports and model folders to a folder of figures and tables."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tfradannot.corpora.openi import bundled_relations
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.scoring import evaluate
from tfradannot.figures.catalogue import FIGURE_FORMATS, Material, Outcome, select, write_outputs
from tfradannot.figures.confusion import summed
from tfradannot.figures.examples import choose_examples
from tfradannot.figures.relations import Sentence
from tfradannot.figures.runs import Run
from tfradannot.figures.score_tables import GOLD_INDICATORS
from tfradannot.figures.sources import ModelFolders, invented_reports
from tfradannot.figures.style import DPI
from tfradannot.files import atomic_write
from tfradannot.metrics.labels import Labelled
from tfradannot.metrics.measure import intervals, values
from tfradannot.metrics.spatial import spatial_measures
from tfradannot.models.folder import load_model
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly

if TYPE_CHECKING:
    from tfradannot.pipeline.annotator import Annotator

SEARCHED_REPORTS = 1000  # for sentences to diagram
VALUES_FILE = "figure_values.json"
INVENTED_NOTE = "The reports are invented, and their reference is model-labelled."


class Epoch(msgspec.Struct):
    epoch: int
    loss: float
    score: float


def draw_figures(
    reports: Sequence[LabelledReport],
    models: ModelFolders,
    out: Path,
    *,
    only: Collection[str] = (),
    examples: Sequence[LabelledReport] = (),
    corpus_counts: Mapping[str, int] | None = None,
    formats: Collection[str] = FIGURE_FORMATS,
    dpi: int = DPI,
) -> Outcome:
    """Score each model on `reports`, and write to `out` every figure and table that this allows.

    `only` holds names or shell patterns: `catalogue.FIGURES` gives the figures and no table. `examples` are the reports
    to quote, by default some of `reports`. `corpus_counts` are the rows of Datta's Table 5.
    """
    names = select(only)
    out.mkdir(parents=True, exist_ok=True)  # a folder that cannot be made should not have to wait for the models
    import_tensorflow_quietly()
    from tfradannot.pipeline.annotator import Annotator

    material = Material(
        examples=[report for report in examples if report.labels is not None] or choose_examples(reports),
        corpus_counts=corpus_counts or {},
        examples_note=INVENTED_NOTE if list(examples) == invented_reports() else "",
        relations_note=_relations_note(reports),
    )
    for name, folders in models.items():
        runs: list[Run] = []
        material.models[name] = runs
        for number, folder in enumerate(folders):
            model = load_model(folder)
            annotator = Annotator([model])
            runs.append(Run(_scores(annotator, reports), _history(folder), model.config.training.metric))
            if number == 0 and model.kind == "labels":
                _add_predictions(material, name, annotator)
            elif number == 0:
                texts = [report.text for report in examples or reports[:SEARCHED_REPORTS]]
                material.sentences = sentences_with_relations(texts, annotator.annotate(texts))
                material.sentences_note = f"Relations predicted by: {name}"

    outcome = write_outputs(material, out, names, formats, dpi)
    if outcome.written:
        with atomic_write(out / VALUES_FILE) as path:
            path.write_bytes(msgspec.json.encode(material.models) + b"\n")
    return outcome


def draw_fold_figures(reports: Sequence[LabelledReport], taggers: Mapping[str, Sequence[Run]], out: Path) -> Outcome:
    """The figures of a cross-validation, which keeps no weights. Each fold's scores need only its `role_confusion`.

    The confusion matrix is the sum over the folds, and the diagrams show the reference relations.
    """
    import_tensorflow_quietly()
    searched, note = reports[:SEARCHED_REPORTS], _relations_note(reports)
    material = Material(
        {
            name: [Run({"role_confusion": summed([fold.scores["role_confusion"] for fold in folds])})]
            for name, folds in taggers.items()
        },
        sentences=sentences_with_relations([report.text for report in searched], searched),
        sentences_note=note or "Reference relations.",
        relations_note=f"Summed over folds. {note}",
    )
    pooled = write_outputs(material, out, select(["role_confusion", "datta_figure*"]))
    curves = write_outputs(Material(dict(taggers)), out, ["training_curves"])
    return Outcome(pooled.written | curves.written, pooled.left_out | curves.left_out)


def sentences_with_relations(texts: Sequence[str], labelled: Sequence[Labelled]) -> list[Sentence]:
    """Each sentence that wholly holds a relation of its report."""
    from tfradannot.models.reader.reading import read_reports
    from tfradannot.text.reports import as_tensor

    read = read_reports(as_tensor(texts)).sentences
    sentences = []
    for encoded, row, start in zip(read.text.numpy(), read.report.numpy(), read.start.numpy().tolist(), strict=True):
        text = encoded.decode()
        relations = [
            relation
            for relation in labelled[row].relations or []
            if all(start <= span.start < span.end <= start + len(text) for span in relation.spans())
        ]
        if relations:
            sentences.append(Sentence(text, start, relations))
    return sentences


def _relations_note(reports: Sequence[LabelledReport]) -> str:
    ours = any(report.relations and report.relations == bundled_relations(report) for report in reports)
    return "The reference relations are model-labelled." if ours else ""


def _add_predictions(material: Material, name: str, annotator: "Annotator") -> None:
    material.predictions[name] = records = annotator.annotate(report.text for report in material.examples)
    readable = [report.text for report, record in zip(material.examples, records, strict=True) if not record.problem]
    if readable and (explain := getattr(annotator.models[0], "explain", None)):
        material.explained = explain(readable[-1]), name


def _scores(annotator: "Annotator", reports: Sequence[LabelledReport]) -> dict[str, Any]:
    """On the reports that have gold of the model's kind."""
    model: Any = annotator.models[0]
    is_spatial = model.kind == "spatial"
    gold = [report for report in reports if (report.relations if is_spatial else report.labels) is not None]
    if not gold:
        return {}
    scores = evaluate(gold, annotator.annotate(report.text for report in gold))
    if is_spatial:
        from tfradannot.evaluation.gold_indicators import annotate_with_gold_indicators

        guided = spatial_measures(list(zip(gold, annotate_with_gold_indicators(model, gold), strict=True)))
        measures = {GOLD_INDICATORS + key: measure for key, measure in guided.items()}
        scores |= values(measures)
        scores["intervals"] |= intervals(measures)
    return scores


def _history(folder: Path) -> list[dict[str, float]]:
    path = folder / "history.json"
    if not path.exists():
        return []
    try:
        return [msgspec.structs.asdict(row) for row in msgspec.json.decode(path.read_bytes(), type=list[Epoch])]
    except ValueError as error:
        raise TfradannotError(f"{path} is damaged: {error}") from None
