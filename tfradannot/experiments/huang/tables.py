"""Huang's tables with our figures beside the published ones, from a folder that holds huang.json."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from tfradannot.figures.paper_tables import HUANG_1, HUANG_2, HUANG_3, HUANG_COMPLETE, Layout, Line, with_margin
from tfradannot.figures.tables import MISSING, Table

AS_PRINTED = "-as-printed"  # ends the name of a config that has none of our additions
BASELINE = "pointer-generator-as-printed"
GUIDED = {"embedding": "paper-as-printed", "concatenate": "pointer-generator-concat-as-printed"}
NAMES = {
    "kmedoids": "K-medoids",
    "nlu": "IBM NLU",
    "ner": "Named-entity tagger",
    "pointer-generator": "Pointer-generator",
    "pointer-generator-concat": "Pointer-generator + indication",
    "paper": "Huang's model",
    "default": "tfradannot's bundled model",
}
NAMES |= {name: f"{NAMES[name.removesuffix(AS_PRINTED)]}, as printed" for name in (BASELINE, *GUIDED.values())}
# Few reports have four of the disease terms, so our BLEU-4 of them would rest on a handful.
TABLE_3 = HUANG_3._replace(columns={key: title for key, title in HUANG_3.columns.items() if key != "bleu_4"})

# Tables 1 to 3 of Huang et al. 2019, as printed, less the BLEU-4 of table 3.
PUBLISHED_ABNORMAL = {
    "kmedoids": (82.70, 82.33, 80.11, 81.20),
    "pointer-generator": (95.87, 94.55, 93.13, 93.83),
    "pointer-generator-concat": (93.63, 92.90, 92.06, 92.73),
    "paper": (96.26, 95.12, 93.60, 94.35),
}
PUBLISHED_DISEASES = {
    "nlu": (21.46, 34.55, 26.47),
    "ner": (45.34, 55.51, 49.91),
    "pointer-generator": (51.11, 53.74, 52.19),
    "pointer-generator-concat": (48.54, 49.93, 49.22),
    "paper": (52.87, 55.04, 53.93),
}
PUBLISHED_SEQUENCES = {
    "nlu": (45.05, 3.96, 0.39, None),
    "ner": (49.53, 4.82, 0.48, None),
    "pointer-generator": (61.88, 16.49, 8.21, 51.22),
    "pointer-generator-concat": (59.12, 15.02, 7.77, 46.16),
    "paper": (65.12, 17.13, 9.69, 56.26),
}

HEADLINE_SCORES = {
    "abnormal_accuracy": "Abnormal accuracy",
    "disease_f1": "Disease F1",
    "heading_f1": "Heading F1",
    "exact_label_f1": "Exact label F1",
    "complete_bleu_4": "BLEU-4",
    "complete_rouge_l": "ROUGE-L",
}

Runs = Sequence[Mapping[str, Any]]


def beside_published(layout: Layout, published: Mapping[str, Sequence[float | None]], folder: Path) -> Table:
    results, lines = _read(folder), []
    for model in (*published, "default"):
        if model in published:
            cells = [None if score is None else f"{score:.2f}" for score in published[model]]
            lines.append(layout.printed([NAMES[model], "published"], cells))
        for name, source in ((model + AS_PRINTED, "ours, as printed"), (model, "ours")):
            if runs := results["models"].get(name):
                lines.append(Line([NAMES[model], source], partial(_spread, runs)))
    return layout.table(["Model", "Source"], lines, _method(results))


def complete_table(folder: Path) -> Table:
    results = _read(folder)
    lines = [Line([NAMES[model]], partial(_spread, runs)) for model, runs in _annotators(results).items()]
    return HUANG_COMPLETE.table(["Model"], lines, _method(results))


def label_table(folder: Path) -> Table:
    results = _read(folder)
    scores = {key: HEADLINE_SCORES[key] for key in ("abnormal_accuracy", "heading_f1", "exact_label_f1")}
    models = {NAMES[model]: runs for model, runs in _annotators(results).items()}
    rows = [[name, *(_spread(runs, key) for key in scores), *_cost(runs)] for name, runs in models.items()]
    columns = ["Model", *scores.values(), "Epochs", "CPU-seconds an epoch"]
    return Table("Labels and training time", columns, rows, f"{_method(results)} An epoch includes its validation.")


def indication_table(folder: Path) -> Table:
    indication = _read(folder)["indication"]
    rows = [
        [name, *(cell for way in GUIDED for cell in _gain(**indication["gains"][way][key]))]
        for key, name in HEADLINE_SCORES.items()
    ]
    columns = ["Score", "As an embedding", "95% interval", "Joined to the text", "95% interval"]
    note = f"Points gained over the pointer-generator with no indication, with {indication['method']}."
    return Table("What the indication adds", columns, rows, note)


def split_table(folder: Path) -> Table:
    results = _read(folder)
    grouped, random = results["models"]["paper"], results["random_split"]
    everything, new = random["all"]["reports"], random["new"]["reports"]
    lines = (
        ("Grouped", grouped, grouped[0]["reports"], results["repeated_in_training"]),
        ("Random", [random["all"]], everything, everything - new),
        ("Random, repeats left out", [random["new"]], new, 0),
    )
    rows = [
        [name, str(reports), str(repeats), *(_spread(runs, key) for key in HEADLINE_SCORES)]
        for name, runs, reports, repeats in lines
    ]
    note = (
        "Huang's model. A repeat is a test report whose findings and impression are also a training report's. "
        "The last two rows are one run."
    )
    return Table(
        "Grouped and random splits", ["Split", "Test reports", "Repeats", *HEADLINE_SCORES.values()], rows, note
    )


TABLES: dict[str, Callable[[Path], Table]] = {
    "huang-table-1": partial(beside_published, HUANG_1, PUBLISHED_ABNORMAL),
    "huang-table-2": partial(beside_published, HUANG_2, PUBLISHED_DISEASES),
    "huang-table-3": partial(beside_published, TABLE_3, PUBLISHED_SEQUENCES),
    "huang-complete": complete_table,
    "huang-labels": label_table,
    "huang-indication": indication_table,
    "huang-split": split_table,
}


def _gain(difference: float | None, interval: Sequence[float] | None) -> tuple[str, str]:
    return (
        MISSING if difference is None else f"{difference:+.1f}",
        f"{interval[0]:+.1f} to {interval[1]:+.1f}" if interval else MISSING,
    )


def _annotators(results: dict[str, Any]) -> dict[str, Runs]:
    return {model: runs for model, runs in results["models"].items() if "heading_f1" in runs[0]}


def _values(runs: Runs, key: str) -> list[float]:
    return [run[key] for run in runs if run.get(key) is not None]


def _spread(runs: Runs, key: str) -> str:
    values = _values(runs, key)
    return with_margin(fmean(values), stdev(values) if len(values) > 1 else None) if values else MISSING


def _cost(runs: Runs) -> tuple[str, str]:
    epochs, seconds = _values(runs, "epochs"), _values(runs, "cpu_seconds")
    return (f"{fmean(epochs):.0f}", f"{sum(seconds) / sum(epochs):.1f}") if epochs else (MISSING, MISSING)


def _method(results: dict[str, Any]) -> str:
    data, seeds = results["data"], len(results["seeds"])
    kind = "invented test reports, from a quick run whose scores mean nothing" if data["invented"] else "test reports"
    runs = f"± is the standard deviation over {seeds} seeds" if seeds > 1 else "One seed"
    return f"Percentages on {data['test']:,} {kind}. {runs}."


def _read(folder: Path) -> dict[str, Any]:
    results: dict[str, Any] = json.loads((folder / "huang.json").read_bytes())
    return results
