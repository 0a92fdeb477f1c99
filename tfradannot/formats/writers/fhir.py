"""FHIR R4 Observations: one for each report as a whole, and one for each of its findings."""

import re
import uuid
from collections.abc import Iterator
from typing import Any

from tfradannot.formats.readers import Row
from tfradannot.formats.readers.fhir import REPORT_TYPES
from tfradannot.formats.writers.base import JsonListWriter, Result, Writer
from tfradannot.formats.writers.values import as_text, encode_json, printable
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import HEADING_CODES, split_label
from tfradannot.records import Finding, Record

Resource = dict[str, Any]

METHOD = "Extracted from the report's text by tfradannot"
_TERMINOLOGY = "http://terminology.hl7.org/CodeSystem"
_SYSTEMS = {"mesh": "https://www.nlm.nih.gov/mesh", "radlex": "http://radlex.org"}
_SNOMED = {
    "present": ("52101004", "Present"),
    "uncertain": ("82334004", "Indeterminate"),
    "absent": ("2667000", "Absent"),
    "normal": ("17621005", "Normal"),
    "abnormal": ("263654008", "Abnormal"),
    "left": ("7771000", "Left"),
    "right": ("24028007", "Right"),
    "bilateral": ("51440002", "Right and left"),
}
_MILLIMETRES = {"unit": "mm", "system": "http://unitsofmeasure.org", "code": "mm"}
_FHIR_ID = re.compile(r"[A-Za-z0-9.-]{1,64}")
_COPIED_FROM_REPORT = ("subject", "encounter", "effectiveDateTime", "effectivePeriod")


class FhirLinesWriter(Writer):
    """One Observation a line, as FHIR's bulk data has them."""

    carries = relations = False

    def write(self, results: list[Result]) -> None:
        self.stream.write(b"".join(encode_json(each) + b"\n" for result in results for each in _observations(result)))


class FhirBundleWriter(JsonListWriter):
    carries = relations = False
    opening = b'{"resourceType":"Bundle","type":"collection","entry":[\n'
    closing = b"\n]}\n"

    def items(self, results: list[Result]) -> list[bytes]:
        resources = (each for result in results for each in _observations(result))
        return [encode_json({"fullUrl": f"urn:uuid:{each['id']}", "resource": each}) for each in resources]


def _observations(result: Result) -> Iterator[Resource]:
    record, row = result.record(), result.row
    common = {
        "status": "preliminary",  # no person has verified it
        "category": [_concept(f"{_TERMINOLOGY}/observation-category", "imaging", "Imaging")],
        "method": {"text": METHOD},
        **_source(row),
    }
    if isinstance(record.findings, list):
        findings = [_finding(finding) for finding in record.findings]
    else:
        findings = [_label(label) for label in record.labels or []]
    # Named by their report, so that running again gives the same ids.
    report = uuid.uuid5(uuid.NAMESPACE_OID, f"{row.id}\n{row.position}\n{row.text}")
    for number, body in enumerate([_overall(record), *findings]):
        yield {"resourceType": "Observation", "id": str(uuid.uuid5(report, str(number))), **common, **body}


def _source(row: Row) -> Resource:
    """The link is in `focus`, since R4 does not allow a DiagnosticReport in `derivedFrom`."""
    name = printable(as_text(row.id) or "").strip()
    link: Resource = {"identifier": {"value": name}} if name else {"display": "A report with no id"}
    kind, copied = "DiagnosticReport", {}
    if row.fields.get("resourceType") in REPORT_TYPES:
        kind = row.fields["resourceType"]
        copied = {key: row.decoded(_standalone(row, key)) for key in _COPIED_FROM_REPORT if key in row.fields}
        if "id" in row.fields and _FHIR_ID.fullmatch(name):
            link = {"reference": f"{kind}/{name}"}
        elif url := as_text(row.fields.get("fullUrl")):
            link = {"reference": printable(url)}
    return {"focus": [{"type": kind, **link}], **copied}


def _standalone(row: Row, key: str) -> Any:
    """A resource that the report contains is not copied, so a reference to it gives way to its identifier."""
    value = row.fields[key]
    if not isinstance(value, dict) or not str(value.get("reference")).startswith("#"):
        return value
    link = {"display": "Contained in the source report"}
    contained = row.fields.get("contained")
    for each in contained if isinstance(contained, list) else []:
        if isinstance(each, dict) and f"#{each.get('id')}" == value["reference"]:
            identifiers = each.get("identifier")
            if identifiers and isinstance(identifiers, list):
                link["identifier"] = identifiers[0]
    return link | {name: part for name, part in value.items() if name != "reference"}


def _overall(record: Record) -> Resource:
    code: Resource = {"code": {"text": "Overall result of the chest X-ray report"}}
    if record.problem:
        reason = _concept(f"{_TERMINOLOGY}/data-absent-reason", "error", "Error")
        return code | {"dataAbsentReason": reason | {"text": printable(record.problem)}}
    if record.follow_up:
        advice = [{"code": {"text": "Follow-up"}, "valueString": printable(span.text)} for span in record.follow_up]
        code["component"] = advice
    return code | {"valueCodeableConcept": _snomed("normal" if record.normal is True else "abnormal")}


def _finding(finding: Finding) -> Resource:
    body = _coded(finding.label, finding.codes)
    body["valueCodeableConcept"] = _snomed(finding.status)
    confidence = {"code": {"text": "Confidence"}, "valueQuantity": {"value": finding.confidence}}
    body["component"] = [*body.get("component", []), confidence, *_details(finding)]
    if finding.evidence:
        body["note"] = [{"text": printable(span.text)} for span in finding.evidence]
    return body


def _details(finding: Finding) -> Iterator[Resource]:
    device = finding.device or None
    details = {
        "Name": finding.name or None,
        "Change": finding.change or None,
        "Size": finding.size_mm or None,
        "Device": device and device.kind,
        "Tip": device and device.tip and device.tip.text,
        "Distance above the carina": device and device.carina_mm,
        "Misplaced": device and device.misplaced,
    }
    for title, value in details.items():
        if isinstance(value, bool):
            yield {"code": {"text": title}, "valueBoolean": value}
        elif isinstance(value, str):
            yield {"code": {"text": title}, "valueString": printable(value)}
        elif value is not None:
            yield {"code": {"text": title}, "valueQuantity": {"value": value, **_MILLIMETRES}}


def _label(label: str) -> Resource:
    """An index label says that the report mentions a finding, but not how surely."""
    unknown = _concept(f"{_TERMINOLOGY}/data-absent-reason", "unsupported", "Unsupported")
    return _coded(label, HEADING_CODES.get(split_label(label)[0], {})) | {"dataAbsentReason": unknown}


def _coded(label: str, codes: dict[str, str]) -> Resource:
    body: Resource = {"code": {"text": label}}
    if codes:
        body["code"]["coding"] = [{"system": _SYSTEMS[system], "code": code} for system, code in codes.items()]
    if side := side_of(split_label(label)[1]):
        body["component"] = [{"code": {"text": "Side"}, "valueCodeableConcept": _snomed(side)}]
    return body


def _snomed(term: str) -> Resource:
    return _concept("http://snomed.info/sct", *_SNOMED[term]) | {"text": term}


def _concept(system: str, code: str, display: str) -> Resource:
    return {"coding": [{"system": system, "code": code, "display": display}]}
