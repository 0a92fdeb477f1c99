"""The decoder's vocabulary. An annotation is a sequence of whole terms: heading, qualifiers, `;`, heading, ..."""

from collections.abc import Iterable, Sequence

from tfradannot.errors import TfradannotError
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import LabelledReport

# UNKNOWN is never written. It pads, stands for a copied word as the next input, and is what punctuation copies to.
UNKNOWN, START, END, SEPARATOR, NORMAL = range(5)
SPECIAL = ("<unk>", "<sos>", "<eos>", ";", "normal")

Label = tuple[int, ...]  # the ids of a heading and its qualifiers


class Terms:
    """A term such as "lung" has one id, whether it serves as a heading or as a qualifier."""

    def __init__(self, headings: Sequence[str], qualifiers: Sequence[str]) -> None:
        spelling = {heading.lower(): heading for heading in headings}
        terms = sorted(spelling.keys() | set(qualifiers))
        self.ids = {term: index for index, term in enumerate(terms, len(SPECIAL))}
        self.as_qualifier = [*SPECIAL, *terms]
        self.as_heading = [*SPECIAL, *(spelling.get(term, term) for term in terms)]
        self.is_heading = [False] * len(SPECIAL) + [term in spelling for term in terms]
        self.is_qualifier = [False] * len(SPECIAL) + [term in qualifiers for term in terms]

    def __len__(self) -> int:
        return len(self.as_heading)

    def encode(self, label: str) -> Label:
        heading, qualifiers = split_label(label)
        return tuple(self.ids[term] for term in (heading.lower(), *qualifiers))


def output_sequence(labels: Iterable[Label]) -> list[int]:
    ids = [term for label in labels for term in (*label, SEPARATOR)]
    return [*ids[:-1], END] if ids else [NORMAL]


def collect_terms(reports: Iterable[LabelledReport]) -> dict[str, list[str]]:
    """The arguments of `Terms` for these reports' labels."""
    headings: set[str] = set()
    qualifiers: set[str] = set()
    for report in reports:
        for label in report.labels or []:
            heading, rest = split_label(label)
            if not heading or ";" in label:
                raise TfradannotError(f"Report {report.id} has a label with no heading, or with a ';' inside it.")
            headings.add(heading)
            qualifiers.update(rest)
    if not headings:
        raise TfradannotError("This model learns from whole reports with `labels`, and no training report has a label.")
    return {"headings": sorted(headings), "qualifiers": sorted(qualifiers)}
