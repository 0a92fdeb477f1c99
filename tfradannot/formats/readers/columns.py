"""Which columns, or JSON keys, hold a report's id, text and examination."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tfradannot.errors import UsageError
from tfradannot.formats.readers.layout import Layout, Part
from tfradannot.formats.readers.names import (
    CONTINUED,
    EXAM_NAMES,
    ID_NAMES,
    LINE_NAMES,
    REPORT_LIKE,
    SECTION_NAMES,
    TEXT_NAMES,
    USUAL_NAMES,
    describe,
    find_column,
    matching,
    plain,
)

_BODY_SECTIONS = ("findings", "impression")


@dataclass(frozen=True)
class Columns:
    """The user's choices. Whatever is None is recognised by its usual names."""

    id: str | None = None
    text: str | None = None  # or several names with commas between them
    indication: str | None = None
    findings: str | None = None
    impression: str | None = None
    exam: str | None = None
    line: str | None = None
    header: bool = True  # False: the first row is a report, and the columns are named 1, 2, 3...
    bare_column: bool = False  # a single column with no usual name has no header, as in CheXpert's input
    sheet: str | None = None

    def known(self, names: Iterable[str]) -> int:
        """How many of these are usual or chosen column names: the row with the most is a table's header."""
        given = (self.id, self.text, *(self.text or "").split(","), self.indication, self.findings, self.impression)
        chosen = {plain(name) for name in given if name}
        return sum(name in USUAL_NAMES or name in chosen for name in map(plain, names))

    def layout(self, names: Sequence[str], preferred: str | None = None) -> Layout:
        """Find the report among these columns, or raise a UsageError that lists them.

        The `preferred` column is taken for the whole report even if others have a usual name too.
        """
        id_column = _chosen_or_usual(self.id, names, ID_NAMES)
        parts = self._chosen_texts(names) if self.text else self._usual_parts(names, id_column, preferred)
        layout = Layout(id_column, tuple(parts))
        free = [name for name in names if name != id_column and name not in layout.text_columns]
        if self.exam and find_column(self.exam, names) in layout.text_columns:
            raise UsageError(f"'{self.exam}' holds the report, so it cannot also name the examination")
        is_chosen = self.text or self.findings or self.impression
        return replace(
            layout,
            exams=(find_column(self.exam, names),) if self.exam else tuple(matching(free, EXAM_NAMES)),
            exam_is_chosen=bool(self.exam),
            line=_chosen_or_usual(self.line, names if self.line else free, LINE_NAMES),
            rivals=() if is_chosen else tuple(name for name in free if _is_report_like(name)),
        )

    def _chosen_texts(self, names: Sequence[str]) -> list[Part]:
        assert self.text
        wanted = [self.text] if self.text in names else self.text.split(",")
        return [("", tuple(find_column(name.strip(), names) for name in wanted))]

    def _usual_parts(self, names: Sequence[str], id_column: str | None, preferred: str | None) -> list[Part]:
        sections: list[tuple[str, str]] = []
        for section, usual in SECTION_NAMES.items():
            chosen = getattr(self, section, None)
            sections += [
                (section, name) for name in ([find_column(chosen, names)] if chosen else matching(names, usual))
            ]
        bodies = [name for section, name in sections if section in _BODY_SECTIONS]
        wholes = [name for name in matching(names, TEXT_NAMES) if name != id_column]
        if self.findings or self.impression:
            wholes = []
        elif preferred in wholes:
            wholes, bodies = [preferred], []
        if len(wholes) == 1 and not bodies:
            beside = ("addendum", "indication") if self.indication else ("addendum",)
            sections = [("", wholes[0]), *(pair for pair in sections if pair[0] in beside)]
        elif wholes or not bodies or len(set(bodies)) < len(bodies):
            cause = (
                "more than one column could hold the report" if wholes or bodies else "no column is named as a report"
            )
            raise UsageError(
                f"{cause}. {describe(names)} Choose with --text-column, or --findings-column and --impression-column"
            )
        return [(section, (name, *_continuations(name, names))) for section, name in sections]


def _chosen_or_usual(chosen: str | None, names: Sequence[str], usual: Sequence[str]) -> str | None:
    return find_column(chosen, names) if chosen else next(iter(matching(names, usual)), None)


def _is_report_like(name: str) -> bool:
    spelled = plain(name)
    is_context = spelled.startswith(("indication", "history", "clinical", "reason", "comparison", "order", "has"))
    return spelled in TEXT_NAMES or (not is_context and REPORT_LIKE.search(spelled) is not None)


def _continuations(column: str, names: Sequence[str]) -> list[str]:
    stem = plain(column)
    endings = {name: CONTINUED.fullmatch(plain(name), len(stem)) for name in names if plain(name).startswith(stem)}
    numbers = {name: int(ending[1] or 0) for name, ending in endings.items() if ending and ending[0]}
    return sorted(numbers, key=numbers.__getitem__)
