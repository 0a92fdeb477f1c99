"""From labelled reports and model folders to a folder of figures and tables."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.evaluation.scoring import evaluate
from tfradannot.figures.catalogue import FIGURE_FORMATS, Material, Outcome, select, write_outputs
from tfradannot.figures.examples import choose_examples
from tfradannot.figures.relations import Sentence
from tfradannot.figures.runs import Run
from tfradannot.figures.score_tables import GOLD_INDICATORS
from tfradannot.figures.sources import ModelFolders
from tfradannot.figures.style import DPI
from tfradannot.files import atomic_write
from tfradannot.metrics.labels import Labelled
from tfradannot.metrics.measure import intervals, values
from tfradannot.metrics.spatial import spatial_measures, with_relations
from tfradannot.metrics.summary import summary_measures
from tfradannot.models.folder import BUNDLED_MODELS, load_model
from tfradannot.records import ROLES, LabelledReport, Record
from tfradannot.runtime import import_tensorflow_quietly

if TYPE_CHECKING:
    from tfradannot.models.base import Model

SEARCHED_REPORTS = 1000  # for sentences to diagram
VALUES_FILE = "figure_values.json"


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
    examples: Sequence[LabelledReport] | None = None,
    bundled: bool | None = False,
    formats: Collection[str] = FIGURE_FORMATS,
    dpi: int = DPI,
) -> Outcome:
    """Score each model on `reports`, and write to `out` every figure and table that this allows.

    `only` holds names or shell patterns: `catalogue.FIGURES` gives the figures and no table. `examples` are the reports
    to quote, by default some of `reports`. `bundled` adds both bundled models, or if None, those of a kind not given.
    """
    names = select(only)
    out.mkdir(parents=True, exist_ok=True)  # a folder that cannot be made should not have to wait for the models
    import_tensorflow_quietly()
    runs: dict[str, list[Run]] = {}
    shown = choose_examples(reports) if examples is None else [each for each in examples if each.labels is not None]
    material = Material(runs, shown)
    kinds = set()

    def add(name: str, folder: Path) -> None:
        from tfradannot.pipeline.annotator import Annotator

        model = load_model(folder)
        annotate = Annotator([model]).annotate
        scores = _scores(model, reports, annotate(report.text for report in reports))
        runs.setdefault(name, []).append(Run(scores, _history(folder), model.config.training.metric))
        kinds.add(model.kind)
        if len(runs[name]) > 1:
            return
        if model.kind == "labels":
            material.predictions[name] = records = annotate(report.text for report in shown)
            readable = [report.text for report, record in zip(shown, records, strict=True) if not record.problem]
            if readable and hasattr(model, "explain"):
                material.explained = model.explain(readable[-1]), name
        else:
            texts = [report.text for report in examples or reports[:SEARCHED_REPORTS]]
            material.sentences = sentences_with_relations(texts, annotate(texts))
            material.sentences_caption = f"Relations found by {name}."

    for name, folders in models.items():
        for folder in folders:
            add(name, folder)
    for kind, folder in BUNDLED_MODELS.items():
        if bundled or (bundled is None and kind not in kinds):
            if (name := f"Bundled {folder.name} model") in runs:
                raise UsageError(f"The name '{name}' is taken. Choose another.")
            add(name, folder)

    outcome = write_outputs(material, out, names, formats, dpi)
    if outcome.written:
        with atomic_write(out / VALUES_FILE) as path:
            path.write_bytes(msgspec.json.encode(runs) + b"\n")
    return outcome


def sentences_with_relations(texts: Sequence[str], labelled: Sequence[Labelled]) -> list[Sentence]:
    """Each sentence that wholly holds a relation of its report."""
    from tfradannot.text.reports import as_tensor, read_reports

    read = read_reports(as_tensor(texts)).sentences
    sentences = []
    for encoded, row, start in zip(read.text.numpy(), read.report.numpy(), read.start.numpy().tolist(), strict=True):
        text = encoded.decode()
        relations = [
            relation
            for relation in labelled[row].relations or []
            if all(
                start <= span.start < span.end <= start + len(text)
                for span in (relation.indicator, *(span for role in ROLES for span in getattr(relation, role)))
            )
        ]
        if relations:
            sentences.append(Sentence(text, start, relations))
    return sentences


def _scores(model: "Model", reports: Sequence[LabelledReport], records: Sequence[Record]) -> dict[str, Any]:
    if not summary_measures(reports, records):
        return {}  # the data have no gold of this model's kind
    scores = evaluate(reports, records)
    if model.kind == "spatial":
        from tfradannot.models.spatial.gold_indicators import annotate_with_gold_indicators

        guided = annotate_with_gold_indicators(model, reports)  # type: ignore[arg-type]
        measures = {
            GOLD_INDICATORS + key: each for key, each in spatial_measures(with_relations(reports, guided)).items()
        }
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
