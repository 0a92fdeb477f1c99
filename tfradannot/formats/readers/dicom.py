"""DICOM structured reports: the text and the coded findings of the content tree."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from typing import Any

from tfradannot.errors import require
from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.markup import UnreadableError
from tfradannot.formats.readers.names import section_named
from tfradannot.formats.readers.parts import join_lines
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source

HEAD_BYTES = 512  # the storage class is among the first elements of the file's meta information
MAX_DICOM_BYTES = 50_000_000
# Basic text, enhanced, comprehensive, 3D and extensible reports, and wrapped PDF and CDA. Not dose or CAD reports.
_REPORT_CLASS = re.compile(rb"1\.2\.840\.10008\.5\.1\.4\.1\.1\.(?:88\.(?:11|22|33|34|35)|104\.[12])(?![\d.])")
_PROCEDURE_REPORTED = "121058"
_FIELDS = {
    "accession": "AccessionNumber",
    "patient_id": "PatientID",
    "study_uid": "StudyInstanceUID",
    "observed": "StudyDate",
    "procedure": "StudyDescription",
    "completion": "CompletionFlag",
    "verification": "VerificationFlag",
}


def is_dicom(head: bytes) -> bool:
    return head[128:132] == b"DICM"


def is_report(head: bytes) -> bool:
    """Whether a DICOM file is a report and not, say, an image. Telling needs no pydicom."""
    return _REPORT_CLASS.search(head, 0, HEAD_BYTES) is not None


def read_dicom(source: Source) -> Iterator[Row]:
    head = source.stream.read(HEAD_BYTES)
    if is_dicom(head) and not is_report(head):
        return
    pydicom = require("pydicom", "dicom")
    row = Row(source.name, id=source.name)
    data = head + source.stream.read(MAX_DICOM_BYTES)
    try:
        if len(data) > MAX_DICOM_BYTES:
            raise UnreadableError(f"the file is over the limit of {MAX_DICOM_BYTES:,} bytes")
        # Its warnings and log lines quote values. Without its checks, odd dates and names are no obstacle.
        with warnings.catch_warnings(), pydicom.config.disable_value_validation():
            warnings.simplefilter("ignore")
            _read_report(row, pydicom.dcmread(io.BytesIO(data)))
    except UnreadableError as error:
        row.refuse(str(error))
    except (
        *(pydicom.errors.InvalidDicomError, pydicom.errors.BytesLengthException, struct.error),
        *(OSError, EOFError, ValueError, LookupError, TypeError, AttributeError, RuntimeError),
    ):
        row.refuse("the file is damaged or not DICOM")
    yield row


def _read_report(row: Row, report: Any) -> None:
    # pydicom reads what there is of an element that the file's end cuts off.
    is_cut = any(
        each.is_raw and each.length != 0xFFFFFFFF and len(each.value or b"") < each.length for each in report.elements()
    )
    row.fields = {name: str(report.get(keyword) or "") for name, keyword in _FIELDS.items()}
    row.id = row.fields["accession"] or row.id
    if is_cut:
        raise UnreadableError("the file is cut short")
    if "EncapsulatedDocument" in report:
        raise UnreadableError("the report is a wrapped PDF or CDA file: export it as text")
    if row.fields["completion"] == "PARTIAL":
        raise UnreadableError("the structured report is marked as partial")
    items = report.get("ContentSequence", [])
    reported = (_value(item) for item in items if _concept(item)[0] == _PROCEDURE_REPORTED)
    procedures = (code.get("CodeMeaning") for code in report.get("ProcedureCodeSequence", []))
    row.exam = exam_name([row.fields["procedure"], *procedures, *reported])
    row.text = join_lines(_lines(items, ""))
    if "\ufffd" in row.text:
        raise UnreadableError("the text is not in the file's stated character set")


def _lines(items: Any, outer: str) -> Iterator[tuple[str, str]]:
    for item in items:
        relationship = item.get("RelationshipType")
        if relationship in ("HAS OBS CONTEXT", "HAS ACQ CONTEXT", "HAS CONCEPT MOD"):
            continue  # observers and languages. A finding's modifiers are read with it
        code, name = _concept(item)
        named = section_named(code, name)
        section = outer if outer and named == "findings" else named or outer  # a history is made of "findings" too
        children = item.get("ContentSequence", [])
        if value := _value(item):
            modifiers = [_value(child) for child in children if child.get("RelationshipType") == "HAS CONCEPT MOD"]
            value = ", ".join(filter(None, [value, *modifiers]))
            yield section, value if named or not name else f"{name}: {value}"
        elif children and name and not named:
            yield section, f"{name}:"
        yield from _lines(children, section)


def _concept(item: Any) -> tuple[str, str]:
    for code in item.get("ConceptNameCodeSequence") or []:
        return str(code.get("CodeValue") or ""), str(code.get("CodeMeaning") or "")
    return "", ""


def _value(item: Any) -> str:
    for code in item.get("ConceptCodeSequence") or []:
        return str(code.CodeMeaning)
    for measured in item.get("MeasuredValueSequence") or []:
        units = (str(code.CodeValue) for code in measured.get("MeasurementUnitsCodeSequence") or [])
        return " ".join([str(measured.get("NumericValue") or ""), *units])
    return str(item.get("TextValue") or "")
