"""Rad-SpRL (Datta et al. 2020, CC BY 4.0): 2,000 Open-i reports with spatial relations, in one XML file."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse

from tfradannot.corpora.download import fetch
from tfradannot.errors import TfradannotError
from tfradannot.records import ROLES, LabelledReport, Relation, Span

URL = "https://raw.githubusercontent.com/krobertslab/datasets/20ad32e595ba12bc0c8d54ecb7fd42c358502ea1/rad-sprl/Rad-SpRL.xml"
SHA256 = "d1a80e6765a6c885720fb030c51616e1b6b3b0b8540f7fcdcf9caa6cbedc173a"


class DiscontinuousSpan(Span, frozen=True, gc=False):
    """A mention with gaps, as the stretch from its first word to its last. Only that whole stretch matches it."""


def download_rad_sprl() -> Path:
    return fetch(URL, SHA256, "Rad-SpRL.xml")


def read_rad_sprl(path: Path) -> list[LabelledReport]:
    """The corpus has its own tokens, so all mentions become character offsets. It has no negation labels."""
    reports: list[LabelledReport] = []
    place = "before the first document"
    try:
        with path.open("rb") as file:
            for event, element in iterparse(file, ("start", "end")):
                if element.tag != "Document":
                    continue
                name = element.get("id", str(len(reports) + 1))
                place = f"in document {name}" if event == "start" else f"after document {name}"
                if event == "end":
                    try:
                        reports.append(_read_document(element, name))
                    except ValueError as error:
                        raise TfradannotError(f"{path}, document {name}: {error}.") from None
                    element.clear()
    except (ParseError, LookupError, ValueError) as error:  # the last two for an encoding that XML cannot have
        raise TfradannotError(f"{path} is not well-formed XML, {place}: {error}.") from None
    if not reports:
        raise TfradannotError(f"{path} has no Document elements, so it is not in the Rad-SpRL format.")
    return reports


def _read_document(document: Element, name: str) -> LabelledReport:
    text = document.findtext("Text")
    if text is None:
        raise ValueError("it has no Text")
    tokens = [_ranges(token, "cs", "cl", len(text))[0] for token in document.iter("Token")]

    def span(mention: Element) -> Span:
        parts = _ranges(mention, "ts", "tl", len(tokens))
        covered = {token for first, stop in parts for token in range(first, stop)}
        start, end = min(tokens[token][0] for token in covered), max(tokens[token][1] for token in covered)
        has_gap = len(covered) <= max(covered) - min(covered)
        return (DiscontinuousSpan if has_gap else Span)(start, end, text[start:end])

    relations = [
        Relation(span(relation), False, *([span(each) for each in relation.findall(role.title())] for role in ROLES))
        for relation in document.iter("RadSpRLRelation")
    ]
    return LabelledReport(name, text, relations=sorted(relations, key=lambda relation: relation.indicator.start))


def _ranges(element: Element, start_key: str, length_key: str, limit: int) -> list[tuple[int, int]]:
    """Starts and stops, from two attributes that each hold one number or a comma list."""
    try:
        starts, lengths = ([int(part) for part in element.get(key, "").split(",")] for key in (start_key, length_key))
        ranges = [(start, start + length) for start, length in zip(starts, lengths, strict=True)]
    except ValueError:
        raise ValueError(f"a {element.tag} needs whole numbers, as many in {start_key} as in {length_key}") from None
    for start, stop in ranges:
        if not 0 <= start < stop <= limit:
            raise ValueError(f"a {element.tag} runs from {start} to {stop}, which is no stretch of 0 to {limit}")
    return ranges
