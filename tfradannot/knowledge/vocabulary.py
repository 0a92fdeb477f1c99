"""Open-i's closed vocabulary. A label is a heading and its qualifiers, joined by slashes."""

import csv
from typing import Any

from tfradannot.knowledge.files import FOLDER, read_knowledge
from tfradannot.records import Record

_TERMS = list(csv.DictReader((FOLDER / "terms.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"))

HEADINGS = tuple(row["term"] for row in _TERMS if row["kind"] == "heading")
QUALIFIERS = tuple(row["term"] for row in _TERMS if row["kind"] == "qualifier")
OTHER_ABNORMALITY = "Other Abnormality"
OBSERVATIONS = tuple(read_knowledge("observations")["observations"])
HEADING_CODES = {
    row["term"]: {system: row[system] for system in ("mesh", "radlex") if row[system]}
    for row in _TERMS
    if row["kind"] == "heading"
}
QUALIFIER_GROUPS: dict[str, dict[str, str]] = read_knowledge("qualifiers")
QUALIFIER_PATTERNS = {term: pattern for group in QUALIFIER_GROUPS.values() for term, pattern in group.items()}
# Under an organ's heading these are the finding itself: Lung/hypoinflation is no detail of Lung/hyperdistention.
NAMING_QUALIFIERS = (
    "hypoinflation",
    "hyperdistention",
    "enlarged",
    "degenerative",
    "tortuous",
    "elevated",
    "flattened",
    "blunted",
)
# The record of a report that could not be read. Nothing in it says normal.
UNREAD: dict[str, Any] = {name: [] for name in Record.__struct_fields__ if name != "id"}
UNREAD |= {"normal": None, "problem": None, "observations": dict.fromkeys(OBSERVATIONS)}

_SPELLING = {heading.lower(): heading for heading in HEADINGS}


def split_label(label: str) -> tuple[str, list[str]]:
    """A label's heading and qualifiers in Open-i's usual case and spacing. An unknown heading keeps its case."""
    heading, *qualifiers = (" ".join(term.split()) for term in label.split("/"))
    return _SPELLING.get(heading.lower(), heading), [qualifier.lower() for qualifier in qualifiers if qualifier]
