"""Tables of the scores of some models on one data set, laid out as in the papers."""

from collections.abc import Mapping, Sequence

from tfradannot.evaluation.display import SEQUENCE_ROWS, SET_COLUMNS, with_interval
from tfradannot.figures.headings import gold_headings, heading_estimate
from tfradannot.figures.runs import Estimate, Models, Run, score_estimate, spread_note
from tfradannot.figures.tables import MISSING, Table
from tfradannot.records import ROLES

GOLD_INDICATORS = "gold_indicators_"  # before a role's score, if the tagger was given the indicators


def set_columns(prefix: str) -> dict[str, str]:
    return {f"{prefix}_{key}": name for key, name in SET_COLUMNS.items()}


def sequence_columns(task: str) -> dict[str, str]:
    return {f"{task}_{key}": name for key, name in SEQUENCE_ROWS.items() if task != "disease" or key != "m_rouge"}


def _cell(score: Estimate | None, runs: Sequence[Run]) -> str:
    if score is None:
        return MISSING
    if len(runs) > 1:
        return f"{score.value:.1f} ± {score.high - score.value:.1f}"
    return with_interval(score.value, (score.low, score.high))


def _note(models: Models, more: str = "") -> str:
    reports = next(iter(models.values()))[0].scores["reports"]
    return f"Percentages, with {spread_note(models)}. Reports scored: {reports:,}. {more}".strip()


def model_table(models: Models, title: str, columns: Mapping[str, str], note: str = "") -> Table:
    """A row a model. `columns` has the name of each score, with its title."""
    rows = [[name, *(_cell(score_estimate(runs, key), runs) for key in columns)] for name, runs in models.items()]
    return Table(title, ["Model", *columns.values()], rows, _note(models, note))


def role_table(models: Models, title: str, note: str, prefix: str = "") -> Table:
    rows = [
        [name, role_name, *(_cell(score_estimate(runs, key), runs) for key in set_columns(prefix + role))]
        for name, runs in models.items()
        for role, role_name in {**{role: role.capitalize() for role in ROLES}, "role": "Overall"}.items()
    ]
    return Table(title, ["Model", "Role", *SET_COLUMNS.values()], rows, _note(models, note))


def heading_table(models: Models) -> Table:
    rows = [
        [heading, str(count), *(_cell(heading_estimate(runs, heading), runs) for runs in models.values())]
        for heading, count in gold_headings(models).items()
    ]
    return Table("F1 for each heading", ["Heading", "Reports", *models], rows, _note(models))
