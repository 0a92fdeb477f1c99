"""Open-i's XML: one report a file, with its coders' index as `labels`."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from tfradannot.formats.readers.parts import join_sections
from tfradannot.formats.readers.rows import UNREADABLE_BYTES, Row
from tfradannot.formats.readers.source import Source

MAX_XML_CHARACTERS = 1_000_000  # with entities refused, this bounds depth and expansion too


def read_openi(source: Source) -> Iterator[Row]:
    row = Row(source.name, id=source.name)
    document = source.text().read(MAX_XML_CHARACTERS + 1)
    if len(document) > MAX_XML_CHARACTERS:
        row.refuse(f"the XML is over the limit of {MAX_XML_CHARACTERS:,} characters")
    elif "<!ENTITY" in document:
        row.refuse("the XML declares entities, which are not expanded")
    else:
        try:
            _read_citation(row, ElementTree.fromstring(document))
        except ElementTree.ParseError as error:
            row.refuse(f"not valid XML (line {error.position[0]}, column {error.position[1]})")
        except ValueError:
            row.refuse(UNREADABLE_BYTES)
    yield row


def _read_citation(row: Row, root: ElementTree.Element) -> None:
    if root.tag != "eCitation":
        row.refuse("the XML is not an Open-i report (eCitation)")
        return
    if (uid := root.find("uId")) is not None:
        row.id = uid.get("id", row.id)
    sections = [(part.get("Label", "").lower(), "".join(part.itertext())) for part in root.iter("AbstractText")]
    row.text = join_sections(sections)
    row.fields = {**dict(sections), "labels": index_labels(term.text or "" for term in root.iter("major"))}


def index_labels(terms: Iterable[str]) -> list[str] | None:
    """MeSH major terms as labels: an empty list for a normal report, and None for one that was never indexed."""
    labels = ["/".join(" ".join(part.split()) for part in term.split("/")) for term in terms if term.strip()]
    if not labels or "No Indexing" in labels:
        return None
    return [label for label in labels if label != "normal"]
