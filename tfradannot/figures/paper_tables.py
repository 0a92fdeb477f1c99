"""The layouts of the two papers' tables, and the one builder that fills them, from any source of scores."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tfradannot.evaluation.display import SEQUENCE_ROWS, SET_COLUMNS
from tfradannot.figures.tables import MISSING, Table
from tfradannot.records import ROLES


class Line(NamedTuple):
    """One model's scores."""

    names: Sequence[str]  # the leading cells
    cell: Callable[[str], str | None]  # by the name of a score, as `evaluate` gives it


class Layout(NamedTuple):
    title: str
    columns: Mapping[str, str]  # a score's suffix, with its title
    parts: Mapping[str, str]  # a score's prefix, with its title. Each is a row for every line
    part_column: str = ""  # shown where there are several parts

    def table(self, name_columns: Sequence[str], lines: Iterable[Line], note: str) -> Table:
        """A line leaves out the parts of which it knows nothing."""
        shown = len(self.parts) > 1
        rows = []
        for line in lines:
            for prefix, part in self.parts.items():
                if any(cells := [line.cell(f"{prefix}_{suffix}") for suffix in self.columns]):
                    rows.append([*line.names, *[part] * shown, *(cell or MISSING for cell in cells)])
        return Table(self.title, [*name_columns, *[self.part_column] * shown, *self.columns.values()], rows, note)

    def printed(self, names: Sequence[str], cells: Sequence[str | None]) -> Line:
        """A line that a paper prints, part by part, in the order of the columns."""
        keys = (f"{prefix}_{suffix}" for prefix in self.parts for suffix in self.columns)
        return Line(names, dict(zip(keys, cells, strict=True)).get)


def with_margin(value: float | None, margin: float | None = None) -> str:
    if value is None:
        return MISSING
    return f"{value:.1f}" if margin is None else f"{value:.1f} ± {margin:.1f}"


_WITHOUT_M_ROUGE = {key: title for key, title in SEQUENCE_ROWS.items() if key != "m_rouge"}
HUANG_1 = Layout("Normal against abnormal", {"accuracy": "Accuracy", **SET_COLUMNS}, {"abnormal": ""})
HUANG_2 = Layout("Disease terms", SET_COLUMNS, {"disease": ""})
HUANG_3 = Layout("Disease terms as a sequence", _WITHOUT_M_ROUGE, {"disease": ""})
HUANG_FIGURE_4 = Layout("Complete annotation, all reports", SEQUENCE_ROWS, {"complete": "all"})
HUANG_FIGURE_5 = Layout("Complete annotation, abnormal reports", SEQUENCE_ROWS, {"complete_abnormal": "abnormal"})
HUANG_COMPLETE = Layout(
    "Complete annotation", SEQUENCE_ROWS, {**HUANG_FIGURE_4.parts, **HUANG_FIGURE_5.parts}, "Reports"
)

_ROLE_PARTS = {**{role: role.capitalize() for role in ROLES}, "role": "Overall"}
DATTA_6 = Layout("Spatial indicators", SET_COLUMNS, {"indicator": ""})
DATTA_7 = Layout("Spatial roles, with gold indicators", SET_COLUMNS, _ROLE_PARTS, "Role")
DATTA_8 = Layout("Spatial roles, with predicted indicators", SET_COLUMNS, _ROLE_PARTS, "Role")


def corpus_table(counts: Mapping[str, int], note: str) -> Table:
    """Datta's table 5, from counts by their titles."""
    rows = [[title, f"{count:,}"] for title, count in counts.items()]
    return Table("The reference relations", ["Parameter", "Frequency"], rows, note)
