"""Keeps the tables in README.md and docs/ equal to the results files in docs/results."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from measurements.benchmark.tables import SPEED_TABLES, speed_table
from measurements.bundled_tables import (
    default_headline,
    default_robustness,
    default_scores,
    default_sets,
    default_training,
)
from measurements.bundled_tagger import bundled_costs_table, bundled_scores_table
from measurements.doc_pages import with_blocks
from tfradannot.errors import TfradannotError
from tfradannot.experiments.datta.tables import TABLES as DATTA_TABLES
from tfradannot.experiments.huang.tables import TABLES as HUANG_TABLES
from tfradannot.figures.tables import Table

TableMaker = Callable[[Path], Table]

# The name in a page's `<!-- table: NAME -->` line, and the function that makes its table from the results folder.
TABLES: dict[str, TableMaker] = {
    "default-headline": default_headline,
    "default-robustness": default_robustness,
    "default-scores": default_scores,
    "default-sets": default_sets,
    "spatial-costs": bundled_costs_table,
    "spatial-scores": bundled_scores_table,
    **DATTA_TABLES,
    **HUANG_TABLES,
    "default-training": default_training,
    **{name: partial(speed_table, name) for name in SPEED_TABLES},
}


def with_current_tables(page: Path, text: str, results: Path, tables: Mapping[str, TableMaker] = TABLES) -> str:
    def table(name: str) -> str:
        if name not in tables:
            raise TfradannotError(f"{page} asks for the table '{name}'. The tables are: {', '.join(tables)}.")
        return tables[name](results).markdown()

    return with_blocks(page, text, "table", table)
