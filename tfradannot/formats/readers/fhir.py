"""FHIR R4 DiagnosticReports, alone or in Bundles."""

import base64
import re
from collections.abc import Iterator
from email.message import Message
from html.parser import HTMLParser
from typing import Any

import msgspec

from tfradannot.formats.readers.columns import join_sections
from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.rows import Row
from tfradannot.records import MAX_REPORT_CHARACTERS

MAX_ATTACHMENT_CHARACTERS = 20 * MAX_REPORT_CHARACTERS  # room for base64 and markup
_HTML_TYPES = ("text/html", "application/xhtml", "application/xhtml+xml")


class _Attachment(msgspec.Struct, rename="camel"):
    content_type: str = ""
    data: str = ""


class _Coding(msgspec.Struct):
    display: str = ""


class _Concept(msgspec.Struct, frozen=True):
    text: str = ""
    coding: tuple[_Coding, ...] = ()


class _Report(msgspec.Struct, rename="camel"):
    status: str = ""
    code: _Concept = _Concept()
    conclusion: str = ""
    presented_form: list[_Attachment] = []


def read_resource(file: str, position: str, resource: dict[str, Any]) -> Iterator[Row]:
    """A row for each DiagnosticReport. Other resources, such as a Bundle's Patients, are not reports."""
    if resource.get("resourceType") == "DiagnosticReport":
        row = Row(file, position, resource.get("id", msgspec.UNSET), fields=resource)
        try:
            _read_text(row, msgspec.convert(resource, _Report))
        except msgspec.ValidationError as error:
            row.refuse(f"not a valid DiagnosticReport: {error}")
        except (ValueError, LookupError, AssertionError):  # html.parser asserts on some broken declarations
            row.refuse("presentedForm is not valid base64 of text or XHTML in its stated character set")
        yield row
    elif resource.get("resourceType") == "Bundle":
        entries = resource.get("entry", [])
        for number, entry in enumerate(entries if isinstance(entries, list) else [None], 1):
            place = f"{position}, entry {number}"
            if not isinstance(entry, dict) or not isinstance(inner := entry.get("resource", {}), dict):
                yield Row(file, place, problem="not a valid Bundle entry")
                continue
            if isinstance(url := entry.get("fullUrl"), str):
                inner.setdefault("fullUrl", url)  # the only name that a resource without an id has
            yield from read_resource(file, place, inner)


def _read_text(row: Row, report: _Report) -> None:
    row.exam = exam_name([report.code.text, *(coding.display for coding in report.code.coding)])
    if report.status == "entered-in-error":
        return row.refuse("the DiagnosticReport is marked entered-in-error")
    plain: list[str] = []
    html: list[str] = []
    for attachment in report.presented_form:
        header = Message()
        header["content-type"] = attachment.content_type  # text/plain where none is stated
        is_html = header.get_content_type() in _HTML_TYPES
        if attachment.data and (is_html or header.get_content_type() == "text/plain"):
            if len(attachment.data) > MAX_ATTACHMENT_CHARACTERS:
                return row.refuse(f"presentedForm is over the limit of {MAX_ATTACHMENT_CHARACTERS:,} characters")
            data = base64.b64decode("".join(attachment.data.split()), validate=True)
            text = data.decode(header.get_content_charset("utf-8-sig"))
            (html if is_html else plain).append(_PageText.of(text) if is_html else text)
    row.text = plain[0] if plain else ""
    for text in (*plain[1:], *html):  # forms usually repeat one report, but one may be an addendum
        if _words(text) not in _words(row.text):
            row.text = f"{row.text}\n\n{text}" if row.text else text
    if not row.text:
        row.text = report.conclusion
    elif _words(report.conclusion) not in _words(row.text):
        row.text += "\n" + join_sections([("impression", report.conclusion)])
    if not row.text:
        row.refuse("the DiagnosticReport has no conclusion, and no presentedForm with text or XHTML data")
    return None


def _words(text: str) -> str:
    return " ".join(text.split())


class _PageText(HTMLParser):
    """The text that a browser would show, with a line for each block."""

    BLOCKS = frozenset(("p", "div", "br", "li", "tr", "dt", "dd", "pre", "section", "h1", "h2", "h3", "h4", "h5", "h6"))
    HIDDEN = frozenset(("title", "script", "style"))

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.hidden = self.preformatted = False

    @classmethod
    def of(cls, page: str) -> str:
        parser = cls()
        parser.feed(page)
        parser.close()
        return "\n".join(filter(None, (line.strip() for line in "".join(parser.parts).split("\n"))))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._boundary(tag, opening=True)

    def handle_endtag(self, tag: str) -> None:
        self._boundary(tag, opening=False)

    def _boundary(self, tag: str, opening: bool) -> None:
        if tag in self.HIDDEN:
            self.hidden = opening
        elif tag == "pre":
            self.preformatted = opening
        self.parts.append("\n" if tag in self.BLOCKS else " " if tag in ("td", "th") else "")

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.parts.append(data if self.preformatted else re.sub(r"\s+", " ", data))

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))
