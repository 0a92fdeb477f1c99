"""FHIR R4 DiagnosticReports and DocumentReferences, alone or in Bundles."""

import base64
from collections.abc import Iterator, Mapping
from email.message import Message
from typing import Any

import msgspec

from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.markup import MAX_MARKUP_CHARACTERS, UnreadableError, document_text, page_text
from tfradannot.formats.readers.names import section_named
from tfradannot.formats.readers.parts import join_lines, join_sections, repeats
from tfradannot.formats.readers.rows import Row

REPORT_TYPES = ("DiagnosticReport", "DocumentReference")
_WITHDRAWN = ("entered-in-error", "cancelled")

Resource = dict[str, Any]


class _Element(msgspec.Struct, rename="camel", frozen=True):
    pass


class _Coding(_Element, frozen=True):
    code: str = ""
    display: str = ""


class _Concept(_Element, frozen=True):
    text: str = ""
    coding: tuple[_Coding, ...] = ()

    @property
    def names(self) -> list[str]:
        return [name for name in (self.text, *(coding.display for coding in self.coding)) if name]


class _Attachment(_Element, frozen=True):  # or a Binary
    content_type: str = ""
    data: str = ""
    url: str = ""


class _Content(_Element, frozen=True):
    attachment: _Attachment


class _Reference(_Element, frozen=True):
    reference: str = ""


class _Text(_Element, frozen=True):  # a Narrative or an Annotation
    status: str = ""
    div: str = ""
    text: str = ""


class _Observation(_Element, frozen=True):  # or one of its components
    status: str = ""
    code: _Concept = _Concept()
    value_string: str = ""
    value_codeable_concept: _Concept | None = None
    value_boolean: bool | None = None
    value_quantity: dict[str, Any] = {}
    body_site: _Concept = _Concept()
    note: tuple[_Text, ...] = ()
    component: "tuple[_Observation, ...]" = ()
    has_member: tuple[_Reference, ...] = ()


class _Report(_Element, frozen=True):
    status: str = ""
    text: _Text = _Text()
    contained: tuple[Resource, ...] = ()
    # DiagnosticReport
    code: _Concept = _Concept()
    result: tuple[_Reference, ...] = ()
    conclusion: str = ""
    conclusion_code: tuple[_Concept, ...] = ()
    presented_form: tuple[_Attachment, ...] = ()
    # DocumentReference
    doc_status: str = ""
    type: _Concept = _Concept()
    content: tuple[_Content, ...] = ()


def read_resource(
    file: str, position: str, resource: Resource, bundled: Mapping[str, Resource] | None = None
) -> Iterator[Row]:
    """A row for each report. Other resources, such as a Bundle's Patients, are read only if a report refers to them."""
    kind = resource.get("resourceType")
    if kind in REPORT_TYPES:
        row = Row(file, position, resource.get("id", msgspec.UNSET), fields=resource)
        try:
            report = msgspec.convert(resource, _Report)
            row.exam = exam_name([*report.code.names, *report.type.names])
            row.text = _Reader(report, bundled or {}).text()
        except msgspec.ValidationError as error:
            row.refuse(f"not a valid {kind}: {error}")
        except UnreadableError as error:
            row.refuse(f"the {kind} cannot be read: {error}")
        except RecursionError:
            row.refuse(f"the {kind}'s results are nested too deeply")
        yield row
    elif kind == "Bundle":
        yield from _read_bundle(file, position, resource.get("entry", []))


def _read_bundle(file: str, position: str, entries: Any) -> Iterator[Row]:
    resources: list[Resource | None] = []
    bundled: dict[str, Resource] = {}
    for entry in entries if isinstance(entries, list) else [None]:
        if not isinstance(entry, dict) or not isinstance(resource := entry.get("resource", {}), dict):
            resources.append(None)
            continue
        if isinstance(url := entry.get("fullUrl"), str):
            resource.setdefault("fullUrl", url)  # the only name that a resource without an id has
            bundled[url] = resource
        bundled[f"{resource.get('resourceType')}/{resource.get('id')}"] = resource
        resources.append(resource)
    for number, each in enumerate(resources, 1):
        place = f"{position}, entry {number}"
        if each is None:
            yield Row(file, place, problem="not a valid Bundle entry")
        else:
            yield from read_resource(file, place, each, bundled)


class _Reader:
    """Gathers a report's text from everywhere that FHIR allows it, and says each thing once."""

    def __init__(self, report: _Report, bundled: Mapping[str, Resource]) -> None:
        self._report = report
        self._contained = {f"#{each.get('id')}": each for each in report.contained}
        self._bundled = bundled
        self._visited: set[str] = set()
        self._lacks_results = False

    def text(self) -> str:
        report = self._report
        for status in (report.status, report.doc_status):
            if status in _WITHDRAWN:
                raise UnreadableError(f"it is marked {status}")
        attachments = [*report.presented_form, *(content.attachment for content in report.content)]
        forms = [text for text in map(self._form, attachments) if text and text.strip()]
        results = join_lines(line for reference in report.result for line in self._result(reference))
        narrative = page_text(report.text.div) if report.text.div and report.text.status != "empty" else ""
        if narrative.startswith("Generated Narrative"):  # a tool's listing of the other elements
            narrative = ""
        # FHIR has every form say the same, so one that is readable stands in for a PDF and for missing results.
        if not forms and any(each.data or each.url for each in attachments):
            raise UnreadableError("its text is in a PDF, behind a link, or in another form that is not read")
        if not forms and not narrative and self._lacks_results:
            raise UnreadableError("its results are in Observations that it does not contain. Export them in one Bundle")
        text = ""
        for part in (*forms, results, narrative):  # they usually repeat one report, but one may be an addendum
            if part and not (text and repeats(part, text)):
                text = f"{text}\n\n{part}" if text and not repeats(text, part) else part
        for conclusion in (report.conclusion, *(name for code in report.conclusion_code for name in code.names[:1])):
            if not text:
                text = conclusion
            elif not repeats(conclusion, text):
                text += "\n" + join_sections([("impression", conclusion)])
        if not text:
            raise UnreadableError("it has no conclusion, result, narrative or attached text")
        return text

    def _find(self, reference: str) -> Resource | None:
        relative = "/".join(reference.partition("/_history/")[0].split("/")[-2:])
        return self._contained.get(reference) or self._bundled.get(reference) or self._bundled.get(relative)

    def _form(self, attachment: _Attachment) -> str | None:
        if not attachment.data and (binary := self._find(attachment.url)):
            attachment = msgspec.convert(binary, _Attachment)
        header = Message()
        header["content-type"] = attachment.content_type  # text/plain where none is stated
        if not attachment.data or header.get_content_subtype() == "pdf":
            return None
        if len(attachment.data) > MAX_MARKUP_CHARACTERS:
            raise UnreadableError(f"an attachment is over the limit of {MAX_MARKUP_CHARACTERS:,} characters")
        try:
            data = base64.b64decode("".join(attachment.data.split()), validate=True)
        except ValueError:
            raise UnreadableError("an attachment is not valid base64") from None
        return document_text(data, header.get_content_type(), header.get_content_charset())

    def _result(self, reference: _Reference) -> Iterator[tuple[str, str]]:
        if (resource := self._find(reference.reference)) is None:
            self._lacks_results = True
        elif reference.reference not in self._visited:
            self._visited.add(reference.reference)
            yield from self._lines(msgspec.convert(resource, _Observation), "")

    def _lines(self, observation: _Observation, outer: str) -> Iterator[tuple[str, str]]:
        if observation.status in _WITHDRAWN:
            return
        code = observation.code
        named = section_named(*(coding.code for coding in code.coding), *code.names)
        if value := _value(observation):
            subject = "" if named else ", ".join([*code.names[:1], *observation.body_site.names[:1]])
            yield named or outer, f"{subject}: {value}" if subject else value
        yield from ((named or outer, note.text) for note in observation.note)
        for component in observation.component:
            yield from self._lines(component, named or outer)
        for member in observation.has_member:
            yield from self._result(member)


def _value(observation: _Observation) -> str:
    if (concept := observation.value_codeable_concept) is not None:
        if not concept.names:
            raise UnreadableError("a result is given only as a code, with no text")
        return concept.names[0]
    if observation.value_boolean is not None:
        return "present" if observation.value_boolean else "absent"
    quantity = observation.value_quantity
    return observation.value_string or f"{quantity.get('value', '')} {quantity.get('unit', '')}".strip()
