"""The usual names of columns and of sections, and which names an error may show."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tfradannot.errors import UsageError
from tfradannot.formats.readers.rows import ENCODING_HINT, is_undecoded

MAX_NAME_CHARACTERS = 64
# Names are compared in lower case, without spaces or punctuation. Of several id columns, the first here is taken.
ID_NAMES = (
    *("id", "reportid", "noteid", "accession", "accessionnumber", "accessionno", "accessionnum", "accessionid"),
    *("accno", "accnum", "acc", "studyid", "examid", "uid", "studyinstanceuid", "studyuid", "study", "documentid"),
    *("docid", "rowid", "recordid", "caseid", "accessionnbr", "orderprocid", "notecsnid", "orderid"),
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
    "addendum": ("addendum", "addenda", "addendumtext", "addendumtxt"),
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
LINE_NAMES = tuple(
    owner + thing + kind
    for thing in ("line", "seq", "sequence")
    for owner in (("", "report", "text", "note", "result", "narrative") if thing == "line" else ("", "line", "text"))
    for kind in ("", "number", "num", "no", "nbr", "nr", "id", "index")
)
USUAL_NAMES = frozenset((*ID_NAMES, *TEXT_NAMES, *(name for names in SECTION_NAMES.values() for name in names)))
# What follows a column's name where its text goes on in another, as in report_text_2.
CONTINUED = re.compile(r"(?:part|cont|contd|continued|continuation|overflow)?(\d{0,2})")
# A column with such a name may hold more of the report.
REPORT_LIKE = re.compile(
    r"(?:report|text|txt|narrative|findings?|impressions?|conclusions?|addend(?:um|a)|opinion|interpretation|unnamed"
    rf"|assessment|^results?|^body|^summary)(?:text|txt|section|body)?{CONTINUED.pattern}$"
)

# HL7, FHIR and DICOM say which section a text is by name, by HL7's suffix, or by a LOINC or DICOM code.
_SECTION_CODES = {
    "comparison": ("18834-2", "55114-3", "121068"),
    "indication": ("11329-0", "18785-6", "55752-0", "59768-2", "55115-0", "121060", "121062", "121109"),
    "findings": ("59776-5", "859776-5", "18782-3", "121070", "121071"),
    "impression": ("imp", "19005-8", "55110-1", "121072", "121073", "121076", "121077"),
    "recommendation": ("rec", "recommendation", "recommendations", "18783-1", "121074", "121075"),
    "addendum": ("adt", "55107-7", "121078"),
}
_SECTIONS = {
    name.replace("-", ""): section
    for table in (SECTION_NAMES, _SECTION_CODES)
    for section, names in table.items()
    for name in names
}
_HEADER_WORDS = re.compile(
    r"(?:id|uid|nr|num|number|mrn|acc|accession|date|time|dob|name|pat|patient|subject|study|exam|order|proc|line"
    r"|report|result|text|txt|note|body|type|status|code|description|findings|impression|labels?|age|sex)+"
)
_PUNCTUATION = re.compile(r"[\W_]+")
_COLUMN_NAME = re.compile(r"[^\W\d][\w#()/-]*(?:[ .][\w#()/-]+){0,3}")


def without_byte_order_mark(text: str) -> str:
    return text.removeprefix("\ufeff").removeprefix("ï»¿")  # the second is the first, read or saved as cp1252


def plain(name: str) -> str:
    return _PUNCTUATION.sub("", without_byte_order_mark(name)).lower()


@lru_cache(maxsize=256)
def section_named(*identifiers: str) -> str:
    """The section that the first of these codes or names stands for, or the empty string."""
    return next((_SECTIONS[name] for name in map(plain, identifiers) if name in _SECTIONS), "")


def matching(names: Sequence[str], wanted: Sequence[str]) -> list[str]:
    order = {name: rank for rank, name in enumerate(wanted)}
    return sorted((name for name in names if plain(name) in order), key=lambda name: order[plain(name)])


def find_column(wanted: str, names: Sequence[str]) -> str:
    """The one column of this name, in any letter case or spacing if none is spelled exactly so."""
    found = [name for name in names if name == wanted] or matching(names, [plain(wanted)])
    if len(found) != 1:
        raise UsageError(f"there is {'more than one' if found else 'no'} column '{wanted}'. {describe(names)[:-1]}")
    return found[0]


def is_column_name(cell: str) -> bool:
    return len(cell) <= MAX_NAME_CHARACTERS and _COLUMN_NAME.fullmatch(cell.strip()) is not None


def describe(names: Sequence[str]) -> str:
    """List the columns. A first row or a key may be a patient's data, so all are shown only if plainly a header."""
    if any("\0" in name or is_undecoded(name) for name in names):
        return f"The column names have unreadable bytes: {ENCODING_HINT}."
    given = [name for name in names if name]
    sure = [name for name in given if plain(name) in USUAL_NAMES or _HEADER_WORDS.fullmatch(plain(name))]
    # A lone "Report" or "Note" could be the value of a column of document types.
    is_header = len(sure) > 1 or any(plain(name).endswith(("id", "nr", "mrn", "number", "accession")) for name in sure)
    look_like_names = all(is_column_name(name) and not re.search(r"\d{3}", name) for name in given)
    if list(names) == numbered(len(names)) or len(sure) == len(given) or (is_header and look_like_names):
        return f"The columns are: {', '.join(given)}."
    if sure:
        return f"The {len(names)} columns include: {', '.join(sure)}."
    return (
        f"None of the {len(names)} names is a usual one, so they may be data and are not shown. "
        "In a table with no header, --no-header numbers the columns from 1."
    )


def numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]
