"""A misspelt label would be scored as a miss and trained as a new finding, so unknown terms must be declared."""

import re
from collections.abc import Iterable, Sequence

from tfradannot.corpora.fields import nearest, shown
from tfradannot.corpora.options import ANY_LABEL
from tfradannot.errors import UsageError
from tfradannot.knowledge.topics import TOPICS, labels_of
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIERS, split_label
from tfradannot.records import LabelledReport

_OPENI_ID = re.compile(r"CXR\d+")


def declared_terms(new_labels: Iterable[str]) -> list[str]:
    return [term.strip() for label in new_labels for term in label.split("/") if label != ANY_LABEL]


def check_terms(report: LabelledReport, new_labels: Sequence[str]) -> None:
    """Raises ValueError. Open-i's own coders need no declaration."""
    if ANY_LABEL in new_labels or _OPENI_ID.fullmatch(str(report.id)):
        return
    declared = {term.lower() for term in declared_terms(new_labels)}
    for label in [*(report.labels or []), *(finding.label for finding in report.findings or [])]:
        heading, qualifiers = split_label(label)
        if heading not in HEADINGS and heading.lower() not in declared:
            topic = nearest(heading, [*TOPICS, *declared_terms(new_labels)]) or ""
            raise ValueError(unknown_term(heading, "heading", labels_of(topic)[0]))
        for qualifier in qualifiers:
            if qualifier not in QUALIFIERS and qualifier not in declared:
                raise ValueError(unknown_term(qualifier, "qualifier", nearest(qualifier, QUALIFIERS)))


def unknown_term(term: str, kind: str, suggestion: str | None) -> str:
    return (
        f"{shown(term)} is not a known {kind}. The nearest is '{suggestion}'. "
        f"If it is a new one, declare it with --new-label {shown(term).replace('a term', 'NAME')}"
    )


def topics_named(names: Iterable[str], new_labels: Sequence[str]) -> list[str]:
    """As we spell them. Raises UsageError."""
    known = {topic.lower(): topic for topic in (*declared_terms(new_labels), *TOPICS)}
    for name in names:
        if name.strip().lower() not in known:
            raise UsageError(f"--only: {unknown_term(name, 'finding', nearest(name, known.values()))}.")
    return [known[name.strip().lower()] for name in names]
