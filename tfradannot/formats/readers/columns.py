"""Which columns, or JSON keys, hold a report's id, text and examination."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.exams import exam_name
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
    is_column_name,
    matching,
    plain,
)
from tfradannot.formats.readers.parts import join_pieces, join_sections, repeats
from tfradannot.formats.readers.rows import Row, is_missing

_BODY_SECTIONS = ("findings", "impression")
_PROSE = re.compile(r"[^\W\d]{2} +[^\W\d]{2}|[^\W\d]{4}\.\s*$")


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

    def layout(self, names: Sequence[str], preferred: str | None = None) -> "Layout":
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

    def _chosen_texts(self, names: Sequence[str]) -> "list[Part]":
        assert self.text
        wanted = [self.text] if self.text in names else self.text.split(",")
        return [("", tuple(find_column(name.strip(), names) for name in wanted))]

    def _usual_parts(self, names: Sequence[str], id_column: str | None, preferred: str | None) -> "list[Part]":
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


Part = tuple[str, tuple[str, ...]]  # a section, or "" for the whole report, and the columns that hold it


@dataclass(frozen=True)
class Layout:
    """Where the reports of one table are."""

    id: str | None
    parts: tuple[Part, ...]
    exams: tuple[str, ...] = ()
    exam_is_chosen: bool = False
    line: str | None = None  # numbers the rows of one report
    rivals: tuple[str, ...] = ()  # not read, though named as if they might hold some of the report

    @cached_property
    def text_columns(self) -> list[str]:
        return [name for _, names in self.parts for name in names]

    def row(self, file: str, position: str, fields: Mapping[str, Any]) -> Row:
        row = Row(file, position, fields=fields, layout=self)
        if self.id is not None:
            row.id = fields[self.id]
        if self.exams:
            values = [fields[name] for name in self.exams if not is_missing(fields[name])]
            row.exam = str(values[0]).strip() if self.exam_is_chosen and values else exam_name(values)
        texts = [(section, _text_of(row, section, names)) for section, names in self.parts]
        row.text = texts[0][1] if len(texts) == 1 and not texts[0][0] else join_sections(texts)
        for name in self.rivals:
            self._check_rival(row, name)
        return row

    def _check_rival(self, row: Row, name: str) -> None:
        value = _joined(row.fields[name])
        if not isinstance(value, str) or is_missing(value) or row.problem:
            return
        if (plain(name) in USUAL_NAMES or _PROSE.search(value)) and not repeats(value, row.text):
            read = ",".join(self.text_columns)
            shown = name if is_column_name(name) else "NAME"
            raise UsageError(
                f"in {row.position}, '{shown}' holds text that is not in '{read}'. "
                f"To read both, give --text-column '{read},{shown}', and to leave it out, --text-column '{read}'"
            )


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


def _joined(value: Any) -> Any:
    """A list of lines, as JSON and Parquet may have, is a text."""
    return "\n".join(value) if isinstance(value, list) and all(isinstance(line, str) for line in value) else value


def _text_of(row: Row, section: str, columns: tuple[str, ...]) -> str:
    pieces = []
    for column in columns:
        value = _joined(row.fields[column])
        if section in ("comparison", "indication") and value in ("None", "none", "NONE", "N/A", "NA"):
            pieces.append(value)  # here it is what the radiologist wrote
        elif is_missing(value):
            continue
        elif isinstance(value, str):
            pieces.append(value)
        else:
            row.refuse(f"'{column}' holds {type(value).__name__} data, not text")
    return join_pieces(pieces) if len(pieces) > 1 else "".join(pieces)
