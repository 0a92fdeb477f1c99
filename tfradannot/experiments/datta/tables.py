"""The paper's tables 5 to 8, from the datta.json in a folder."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from tfradannot.experiments.datta import published
from tfradannot.figures.tables import MISSING, Table
from tfradannot.records import ROLES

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


def _cells(scores: Mapping[str, Any], prefix: str) -> list[str]:
    precision, recall, f1 = (scores[f"{prefix}_{key}"] for key in ("precision", "recall", "f1"))
    return _formatted(precision["mean"], recall["mean"], f1["mean"], f1["margin"])


def _formatted(precision: float | None, recall: float | None, f1: float | None, margin: float | None) -> list[str]:
    cells = [MISSING if value is None else f"{value:.1f}" for value in (precision, recall, f1)]
    return [*cells[:2], cells[2] + ("" if margin is None else f" ± {margin:.1f}")]


def corpus_table(folder: Path) -> Table:
    results = _read(folder)
    rows = [[name, f"{results['statistics'][key]:,}"] for key, name in STATISTICS.items()]
    return Table("Table 5. The annotations", ["Parameter", "Frequency"], rows, _data_note(results))


def indicator_table(folder: Path) -> Table:
    results = _read(folder)
    rows = [[_name(name, model), *_cells(model["predicted"], "indicator")] for name, model in results["models"].items()]
    if results["data"] == RAD_SPRL:
        rows += [[f"{name} (published)", *_formatted(*scores)] for name, scores in published.INDICATORS.items()]
    return Table("Table 6. Spatial indicators", ["Model", "P", "R", "F1"], rows, _score_note(results))


def role_table(number: int, source: str, folder: Path) -> Table:
    results = _read(folder)
    rows = [
        [_name(name, model), "Overall" if role == "role" else role.capitalize(), *_cells(model[source], role)]
        for name, model in results["models"].items()
        for role in (*ROLES, "role")
    ]
    if results["data"] == RAD_SPRL:
        theirs = published.ROLES_OVERALL[source]
        rows += [[f"{name} (published)", "Overall", *_formatted(*scores)] for name, scores in theirs.items()]
    title = f"Table {number}. Spatial roles, with {source} indicators"
    return Table(title, ["Model", "Role", "P", "R", "F1"], rows, _score_note(results))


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


TABLES: dict[str, Callable[[Path], Table]] = {
    "datta-runs": runs_table,
    "datta-table5": corpus_table,
    "datta-table6": indicator_table,
    "datta-table7": partial(role_table, 7, "gold"),
    "datta-table8": partial(role_table, 8, "predicted"),
}
