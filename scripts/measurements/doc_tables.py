"""Keeps the tables in README.md and docs/ equal to the results files in docs/results."""

import re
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

_OPENING = re.compile(r"<!--\s*table:")
_BLOCK = re.compile(r"(<!-- table: ([\w-]+) -->)(?:(?!<!--\s*table:).)*?(<!-- /table -->)", re.DOTALL)


def _filled(page: Path, text: str, results: Path, tables: Mapping[str, TableMaker]) -> str:
    def fill(block: re.Match[str]) -> str:
        opening, name, closing = block.groups()
        if name not in tables:
            raise TfradannotError(f"{page} asks for the table '{name}'. The tables are: {', '.join(tables)}.")
        return f"{opening}\n\n{tables[name](results).markdown()}\n\n{closing}"

    if len(_BLOCK.findall(text)) != len(_OPENING.findall(text)):
        raise TfradannotError(f"{page} has a table that is not between <!-- table: NAME --> and <!-- /table -->.")
    return _BLOCK.sub(fill, text)


def stale_pages(root: Path, tables: Mapping[str, TableMaker] = TABLES) -> dict[Path, str]:
    """The pages of the repository at `root` whose tables are out of date, with the text that they should have."""
    stale = {}
    for page in (root / "README.md", *sorted(root.glob("docs/*.md"))):
        text = page.read_text(encoding="utf-8")
        if (current := _filled(page, text, root / "docs" / "results", tables)) != text:
            stale[page] = current
    return stale
