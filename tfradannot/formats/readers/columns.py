"""Which columns, or JSON keys, hold a report's id and text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.rows import ENCODING_HINT, Row, is_undecoded

# Names are compared in lower case, without spaces or punctuation. Of several id columns, the first here is taken.
ID_NAMES = (
    *("id", "reportid", "noteid", "accession", "accessionnumber", "accessionno", "accessionnum", "accessionid"),
    *("accno", "accnum", "acc", "studyid", "examid", "uid", "studyinstanceuid", "studyuid", "study", "documentid"),
    *("docid", "rowid", "recordid", "caseid"),
)
TEXT_NAMES = (
    *("text", "report", "reports", "reporttext", "reporttxt", "reportbody", "reportcontent", "fullreport"),
    *("fulltext", "radiologyreport", "radreport", "notetext", "resulttext", "narrative", "reportimpression"),
)
SECTION_NAMES = {  # in the order in which they are joined
    "comparison": ("comparison", "comparisons"),
    "indication": ("indication", "indications", "clinicalindication", "history", "clinicalhistory", "reasonforexam"),
    "findings": ("findings", "finding", "findingstext", "reportfindings", "sectionfindings"),
    "impression": ("impression", "impressions", "impressiontext", "conclusion", "conclusions", "sectionimpression"),
    "addendum": ("addendum", "addenda"),
}
EXAM_NAMES = (
    *("modality", "modalities", "modalitiesinstudy"),
    *(
        thing + kind
        for thing in ("exam", "examination", "procedure", "proc", "study", "order", "test", "cpt", "requestedprocedure")
        for kind in ("", "name", "description", "desc", "type", "title")
    ),
    *("bodypart", "bodypartexamined", "bodyregion"),
)
_USUAL_NAMES = frozenset((*ID_NAMES, *TEXT_NAMES, *(name for names in SECTION_NAMES.values() for name in names)))
_PUNCTUATION = re.compile(r"[\W_]+")
_COLUMN_NAME = re.compile(r"[^\W\d][\w#()/-]*(?:[ .][\w#()/-]+){0,3}")


@dataclass(frozen=True)
class Columns:
    """The user's choices. Whatever is None is recognised by its usual names."""

    id: str | None = None
    text: str | None = None
    indication: str | None = None
    findings: str | None = None
    impression: str | None = None
    exam: str | None = None
    header: bool = True  # False: the first row is a report, and the columns are named 1, 2, 3...
    bare_column: bool = False  # a single column with no usual name has no header, as in CheXpert's input
    sheet: str | None = None

    def known(self, names: Iterable[str]) -> int:
        """How many of these are usual or chosen column names: the row with the most is a table's header."""
        chosen = {plain(name) for name in (self.id, self.text, self.indication, self.findings, self.impression) if name}
        return sum(name in _USUAL_NAMES or name in chosen for name in map(plain, names))

    def layout(self, names: Sequence[str]) -> "Layout":
        """Find the report among these columns, or raise a UsageError that lists them."""
        layout = self._report_layout(names)
        if not self.exam:
            taken = (layout.id, *layout.text_columns)
            return replace(layout, exams=tuple(name for name in _matching(names, EXAM_NAMES) if name not in taken))
        if (exam := find_column(self.exam, names)) in layout.text_columns:
            raise UsageError(f"'{exam}' holds the report, so it cannot also name the examination")
        return replace(layout, exams=(exam,), exam_is_chosen=True)

    def _report_layout(self, names: Sequence[str]) -> "Layout":
        usual_ids = _matching(names, ID_NAMES)
        id_column = find_column(self.id, names) if self.id else next(iter(usual_ids), None)
        if self.text:
            return Layout(id_column, find_column(self.text, names), ())
        sections: list[tuple[str, str]] = []
        for section, usual in SECTION_NAMES.items():
            chosen = getattr(self, section, None)
            found = [find_column(chosen, names)] if chosen else _matching(names, usual)
            sections += [(section, name) for name in found]
        bodies = [name for section, name in sections if section in ("findings", "impression")]
        wholes = [] if self.findings or self.impression else _matching(names, TEXT_NAMES)
        wholes = [name for name in wholes if name != id_column]
        if len(wholes) == 1 and not bodies:
            beside = [
                (section, name)
                for section, name in sections
                if section == "addendum" or (section == "indication" and self.indication)
            ]
            return Layout(id_column, wholes[0], tuple(beside))
        if bodies and not wholes and len(set(bodies)) == len(bodies):
            return Layout(id_column, None, tuple(sections))
        cause = "more than one column could hold the report" if wholes or bodies else "no column is named as a report"
        raise UsageError(
            f"{cause}. {describe(names)} Choose with --text-column, or --findings-column and --impression-column"
        )


@dataclass(frozen=True)
class Layout:
    """Where the reports of one table are: in a column of whole texts, in (section, column) pairs, or both."""

    id: str | None
    text: str | None
    sections: tuple[tuple[str, str], ...]
    exams: tuple[str, ...] = ()
    exam_is_chosen: bool = False

    @property
    def text_columns(self) -> list[str]:
        return [name for _, name in self.sections] + ([self.text] if self.text else [])

    def row(self, file: str, position: str, fields: dict[str, Any]) -> Row:
        row = Row(file, position, fields=fields)
        if self.id is not None:
            row.id = fields[self.id]
        if self.exams:
            values = [fields[name] for name in self.exams]
            row.exam = values[0].strip() if self.exam_is_chosen and isinstance(values[0], str) else exam_name(values)
        row.text = _text_of(row, self.text) if self.text else ""
        if self.sections and (row.text or not self.text):
            parts = [(section, _text_of(row, name)) for section, name in self.sections]
            row.text = join_sections([("", row.text), *parts])
        return row


def _text_of(row: Row, column: str) -> str:
    value = row.fields[column]
    if isinstance(value, str):
        return value
    if value is not None and value == value:  # pandas writes a missing value as NaN
        row.refuse(f"'{column}' holds {type(value).__name__} data, not text")
    return ""


def join_sections(sections: Iterable[tuple[str, str]]) -> str:
    """One report from (header, text) pairs: a line for each that has text, as in "FINDINGS: ..."."""
    stripped = ((section, text.strip()) for section, text in sections)
    return "\n".join(f"{section.upper()}: {text}" if section else text for section, text in stripped if text)


def plain(name: str) -> str:
    return _PUNCTUATION.sub("", name).lower()


def _matching(names: Sequence[str], wanted: Sequence[str]) -> list[str]:
    order: Mapping[str, int] = {name: rank for rank, name in enumerate(wanted)}
    return sorted((name for name in names if plain(name) in order), key=lambda name: order[plain(name)])


def find_column(wanted: str, names: Sequence[str]) -> str:
    """The one column of this name, in any letter case or spacing if none is spelled exactly so."""
    found = [name for name in names if name == wanted] or _matching(names, [plain(wanted)])
    if len(found) != 1:
        raise UsageError(f"there is {'more than one' if found else 'no'} column '{wanted}'. {describe(names)[:-1]}")
    return found[0]


def is_column_name(cell: str) -> bool:
    return len(cell) <= 64 and _COLUMN_NAME.fullmatch(cell.strip()) is not None


def describe(names: Sequence[str]) -> str:
    """List the columns. A first row that is data is patient data, so only cells that look like names are shown."""
    if any("\0" in name or is_undecoded(name) for name in names):
        return f"The column names have unreadable bytes: {ENCODING_HINT}."
    if list(names) == numbered(len(names)) or all(is_column_name(name) for name in names if name):
        return f"The columns are: {', '.join(name for name in names if name)}."
    if known := [name for name in names if plain(name) in _USUAL_NAMES]:
        return f"The {len(names)} columns include: {', '.join(known)}."
    return f"The first row has {len(names)} cells that do not all look like names; --no-header numbers them from 1."


def numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]
