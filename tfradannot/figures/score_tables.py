"""Tables of the scores of some models on one data set, laid out as in the papers."""

from collections.abc import Sequence
from itertools import starmap

from tfradannot.evaluation.display import with_interval
from tfradannot.figures.headings import gold_headings, heading_estimate
from tfradannot.figures.paper_tables import Layout, Line, with_margin
from tfradannot.figures.runs import Estimate, Models, Run, score_estimate, spread_note
from tfradannot.figures.tables import MISSING, Table

GOLD_INDICATORS = "gold_indicators_"  # before a role's score, if the tagger was given the indicators


def _cell(score: Estimate | None, runs: Sequence[Run]) -> str:
    if score is None:
        return MISSING
    if len(runs) > 1:
        return with_margin(score.value, score.high - score.value)
    return with_interval(score.value, (score.low, score.high))


def _note(models: Models, more: str = "") -> str:
    reports = next(iter(models.values()))[0].scores["reports"]
    return f"Percentages, with {spread_note(models)}. Reports scored: {reports:,}. {more}".strip()


def model_table(layout: Layout, models: Models, note: str = "", prefix: str = "") -> Table:
    """`prefix` stands before the names of the scores."""

    def line(name: str, runs: Sequence[Run]) -> Line:
        return Line([name], lambda key: _cell(score_estimate(runs, prefix + key), runs))

    return layout.table(["Model"], starmap(line, models.items()), _note(models, note))


def heading_table(models: Models) -> Table:
    rows = [
        [heading, str(count), *(_cell(heading_estimate(runs, heading), runs) for runs in models.values())]
        for heading, count in gold_headings(models).items()
    ]
    return Table("F1 for each heading", ["Heading", "Reports", *models], rows, _note(models))
