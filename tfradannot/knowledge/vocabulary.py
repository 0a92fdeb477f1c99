"""Open-i's closed vocabulary. A label is a heading and its qualifiers, joined by slashes."""

import csv

from tfradannot.knowledge.files import FOLDER, read_knowledge

_TERMS = list(csv.DictReader((FOLDER / "terms.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"))

HEADINGS = tuple(row["term"] for row in _TERMS if row["kind"] == "heading")
QUALIFIERS = tuple(row["term"] for row in _TERMS if row["kind"] == "qualifier")
OTHER_ABNORMALITY = "Other Abnormality"
SIDES = ("left", "right", "bilateral")
ONE_SIDED_LOBES = {"lingula": "left", "middle lobe": "right"}
OBSERVATIONS = tuple(read_knowledge("observations")["observations"])
HEADING_CODES = {
    row["term"]: {system: row[system] for system in ("mesh", "radlex") if row[system]}
    for row in _TERMS
    if row["kind"] == "heading"
}

_SPELLING = {heading.lower(): heading for heading in HEADINGS}


def split_label(label: str) -> tuple[str, list[str]]:
    """A label's heading and qualifiers in Open-i's usual case and spacing. An unknown heading keeps its case."""
    heading, *qualifiers = (" ".join(term.split()) for term in label.split("/"))
    return _SPELLING.get(heading.lower(), heading), [qualifier.lower() for qualifier in qualifiers if qualifier]
