"""The paper's tables 5 to 8, from the datta.json in a folder."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tfradannot.experiments.datta import published
from tfradannot.figures.paper_tables import DATTA_6, DATTA_7, DATTA_8, Layout, Line, corpus_table, with_margin
from tfradannot.figures.tables import MISSING, Table

RESULTS = "datta.json"
RAD_SPRL = "Rad-SpRL"
STATISTICS = {
    "reports": "Reports",
    "sentence_length": "Mean tokens in a sentence with a relation",
    "indicator": "Spatial indicators",
    "trajector": "Trajectors",
    "landmark": "Landmarks",
    "diagnosis": "Diagnoses",
    "hedge": "Hedges",
    "sentences": "Sentences with an indicator",
    "most_indicators": "Most indicators in a sentence",
    "only_tl": "Relations with only trajector and landmark",
    "only_tld": "Relations with only trajector, landmark and diagnosis",
    "only_tlh": "Relations with only trajector, landmark and hedge",
    "only_tldh": "Relations with all four roles",
    "several_diagnoses": "Relations with more than one diagnosis",
    "most_diagnoses": "Most diagnoses in a relation",
    "negated": "Negated relations",
    "discontinuous": "Discontinuous mentions",
    "overlapping": "Mentions that overlap another in their relation",
    "untaggable": "Mentions that no tag sequence holds, scored as missed",
}


def _read(folder: Path) -> Any:
    return json.loads((folder / RESULTS).read_bytes())


def _data_note(results: Mapping[str, Any]) -> str:
    caveat = "" if results["data"] == RAD_SPRL else " These figures cannot be compared with the paper's."
    return f"Data: {results['data']}.{caveat}"


def _score_note(results: Mapping[str, Any]) -> str:
    return f"Exact match, in percent: the mean over test folds, ± its 95% interval. {_data_note(results)}"


def _name(name: str, model: Mapping[str, Any]) -> str:
    return f"`{name}`, {model['runs']} fold{'s' * (model['runs'] > 1)}"


def _cell(scores: Mapping[str, Any], key: str) -> str:
    return with_margin(scores[key]["mean"], scores[key]["margin"] if key.endswith("_f1") else None)


def statistics_table(folder: Path) -> Table:
    results = _read(folder)
    return corpus_table({title: results["statistics"][key] for key, title in STATISTICS.items()}, _data_note(results))


def score_table(layout: Layout, indicators: str, theirs: Mapping[str, Sequence[float | None]], folder: Path) -> Table:
    """`indicators` is gold or predicted. The published figures stand only beside scores on the paper's corpus."""
    results = _read(folder)
    lines = [Line([_name(name, model)], partial(_cell, model[indicators])) for name, model in results["models"].items()]
    if results["data"] == RAD_SPRL:
        for name, (*scores, f1, margin) in theirs.items():
            cells = [*map(with_margin, scores), with_margin(f1, margin)]
            lines.append(layout.printed([f"{name} (published)"], cells))
    return layout.table(["Model"], lines, _score_note(results))


def runs_table(folder: Path) -> Table:
    rows = [
        [
            f"`{name}`",
            f"{model['runs']}, of a {model['folds']}-fold split",
            " ".join(f"`{setting}`" for setting in model["settings"]) or MISSING,
            f"{model['training_cpu_seconds'] / 60:.1f}",
        ]
        for name, model in _read(folder)["models"].items()
    ]
    return Table("What was run", ["Config", "Folds run", "Changed settings", "CPU-minutes of epochs"], rows)


def negatives_table(folder: Path) -> Table:
    """Section 4.4's sweep, for which the paper prints no figures."""
    results = _read(folder)
    lines = [
        Line([_name(name, run), ratio], partial(_cell, run["predicted"]))
        for name, sweep in results.get("negatives", {}).items()
        for ratio, run in sweep.items()
    ]
    layout = DATTA_6._replace(title="Spatial indicators, by negative sentences for each positive one")
    return layout.table(["Model", "Negatives"], lines, _score_note(results))


TABLES: dict[str, Callable[[Path], Table]] = {
    "datta-runs": runs_table,
    "datta-negatives": negatives_table,
    "datta-table5": statistics_table,
    "datta-table6": partial(score_table, DATTA_6, "predicted", published.INDICATORS),
    "datta-table7": partial(score_table, DATTA_7, "gold", published.ROLES["gold"]),
    "datta-table8": partial(score_table, DATTA_8, "predicted", published.ROLES["predicted"]),
}
