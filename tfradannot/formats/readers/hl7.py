"""HL7 v2 results (ORU) and documents (MDM): one report for each order (OBR), from its observations (OBX)."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.hl7_syntax import Message, messages
from tfradannot.formats.readers.markup import UnreadableError, document_text, page_text
from tfradannot.formats.readers.names import section_named
from tfradannot.formats.readers.parts import join_lines
from tfradannot.formats.readers.rows import Row
from tfradannot.formats.readers.source import Source

_WITHDRAWN = ("D", "W", "X")  # deleted, posted in error, or not obtained
_CODED = ("CE", "CWE", "CNE", "CF")
_STATUSES = frozenset("CFPRS")
_TECHNICIANS_NOTE = re.compile(r"(?<![^\W_])TCM\b")
_UID = re.compile(r"\d+(\.\d+){4,}")
_ANSWER = re.compile(r"(yes|no|y|n|present|absent|positive|negative|true|false)\.?", re.IGNORECASE)
_FINDING_CODES = re.compile(r"SCT|SNM|SNOMED|I9|I10|ICD|RADLEX|ACR", re.IGNORECASE)
_PAGE = re.compile(r"<(?:!doctype )?html\b.*?(?:</html>|\Z)", re.IGNORECASE | re.DOTALL)
_HEADERS = [re.compile(rf"\b({names})s?\s*:", re.IGNORECASE) for names in ("finding", "impression|conclusion")]


@dataclass
class _Order:
    patient: str
    request: list[str]  # the fields of OBR
    results: list[list[str]] = field(default_factory=list)  # of each OBX and NTE


def read_hl7(source: Source) -> Iterator[Row]:
    for number, message in enumerate(messages(source), 1):
        yield from _read_message(source.name, f"message {number}", message)


def _read_message(file: str, position: str, message: Message) -> Iterator[Row]:
    message_id = message.first(message.header[10])
    if message.first(message.header[9]) not in ("ORU", "MDM"):
        yield Row(file, position, message_id, problem="the message is not a result (ORU) or a document (MDM)")
        return
    document = message.split(next((each for each in message.segments if each.startswith("TXA")), ""))
    problem = _problem_of_message(message, document)
    for order in _orders(message):
        request = order.request
        name = message.first(request[3]) or message.first(request[2]) or message.first(document[12])
        fields = {
            "message_id": message_id,
            "patient_id": order.patient,
            "accession": message.first(request[18]) or name,
            "procedure": message.text(request[4]),
            "observed": message.first(request[7]),
            "result_status": request[25],
        }
        row = Row(file, position, name or message_id, problem=problem, fields=fields)
        names = request[4].split(message.component)
        row.exam = exam_name(map(message.text, names[1::3] or names))
        try:
            row.text = _report(order, message)
        except UnreadableError as error:
            row.refuse(str(error))
        yield row


def _problem_of_message(message: Message, document: list[str]) -> str | None:
    continues = (each for each in message.segments if each.startswith("DSC"))
    if message.first(message.header[14]).strip() or any(message.split(each)[1].strip() for each in continues):
        return "the message is incomplete: it is one part of several (DSC or MSH-14)"
    if "T11" in message.header[9] or document[19] == "CA":
        return "the document was cancelled"
    last = message.segments[-1]
    if last.startswith("OBX") and last.count(message.field) < 6:
        earlier = [each for each in message.segments[:-1] if each.startswith("OBX")]
        if earlier and all(message.split(each)[11] for each in earlier):
            return "the message is cut short: its last OBX segment lacks the status that the others have"
    return None


def _orders(message: Message) -> list[_Order]:
    patient = ""
    orders: list[_Order] = []
    for segment in message.segments:
        if segment.startswith("PID"):
            patient = message.first(message.split(segment)[3])
        elif segment.startswith("OBR"):
            orders.append(_Order(patient, message.split(segment)))
        elif segment.startswith("OBX") or (segment.startswith("NTE") and orders):
            if not orders:
                orders.append(_Order(patient, message.split("")))
            orders[-1].results.append(message.split(segment))
    return orders or [_Order(patient, message.split(""))]


def _report(order: _Order, message: Message) -> str:
    if message.first(order.request[25]).upper() in ("X", "CANCELLED", "CANCELED"):
        raise UnreadableError("the order was cancelled (OBR-25)")
    remarks: list[str] = []
    lines: list[tuple[str, str]] = []
    unread: list[str] = []  # the section of each attachment that is not text
    follows_result = is_left_out = False
    for fields in order.results:
        if fields[0] == "NTE":
            _check_overflow(fields[4:6], message)
            if not follows_result:
                remarks.append(message.text(fields[3]))
            elif not is_left_out:
                lines.append(("", message.text(fields[3])))
            continue
        follows_result = True
        section = _section(fields[3])
        if is_left_out := fields[11] in _WITHDRAWN or section is None:
            continue
        if (texts := _values(fields, message)) is None:
            unread.append(section or "")
        else:
            lines += [(section or "", text) for text in texts]
    # A note before the first result is about the order, unless there is nothing else.
    has_results = any(text.strip() for _, text in lines)
    text = join_lines([*(("indication" if has_results else "", remark) for remark in remarks), *lines])
    text = _PAGE.sub(lambda page: page_text(page[0]), text)
    is_copy = "addendum" not in unread and all(header.search(text) for header in _HEADERS) if unread else True
    if not is_copy:
        raise UnreadableError("a part of the report is a PDF or another attachment that cannot be read")
    if not text.strip():
        raise UnreadableError("the order has no OBX segment with text")
    return text


@lru_cache(maxsize=256)
def _section(identifier: str) -> str | None:
    """The section that OBX-3 names, or None for what is no part of the report."""
    return None if _TECHNICIANS_NOTE.search(identifier) else section_named(*re.split(r"[^\w -]", identifier))


def _values(fields: list[str], message: Message) -> list[str] | None:
    """An observation's lines. An image, a link to one or an identifier has none; an unreadable document gives None."""
    kind, value = fields[2].upper(), "" if fields[5] == '""' else fields[5]
    if kind == "ED":
        documents = [_document(each, message) for each in _documents(value, message)]
        return None if None in documents else [text for text in documents if text]
    if kind == "RP":
        return None if "pdf" in value.lower() else []
    if kind in _CODED:
        texts = [text for each in value.split(message.repeat) for text in _coded(each, fields[3], message)]
    elif kind in ("TX", "FT", "ST", "") and not _UID.fullmatch(value):
        texts = [message.text(value)]
    else:
        return []
    units = message.first(fields[6]).strip().strip('"')
    is_measure = len(units) <= 8 and any(map(str.isdigit, value)) and len(value) < 20 if units else False
    is_shifted = kind not in _CODED and not fields[11] and not _STATUSES.isdisjoint(fields[12:15])
    _check_overflow(fields[7:11], message, is_shifted or bool(units and not is_measure))
    if len(texts) == 1 and (is_measure or _ANSWER.fullmatch(texts[0])) and not _section(fields[3]):
        name = message.first(fields[3].partition(message.component)[2])  # the finding, where the value only grades it
        if name and (is_measure or kind not in ("TX", "FT")):
            return [f"{name}: {texts[0]}"]
    return texts


def _check_overflow(later: list[str], message: Message, is_certain: bool = False) -> None:
    """The fields after a text hold codes. Words there are the rest of the text."""
    codes = (each.partition(message.component)[0].strip() for each in later if each)
    if is_certain or any(" " in code or code.endswith(".") or len(code) > 10 for code in codes):
        raise UnreadableError("a segment's text holds a field separator that is not escaped")


def _coded(value: str, identifier: str, message: Message) -> list[str]:
    code, text, system, _, alternative, _, _, _, original, *_ = value.split(message.component) + [""] * 9
    texts = [each for each in dict.fromkeys((text or alternative, original)) if each]
    if not texts and (" " in code.strip() or (code.isalpha() and len(code) > 4 and not system)):
        texts = [code]
    if code and not texts and (_FINDING_CODES.match(system) or _section(identifier) in ("findings", "impression")):
        raise UnreadableError("a finding is given only as a code, with no text")
    return list(map(message.text, texts))


def _documents(value: str, message: Message) -> list[list[str]]:
    """The source, type, subtype, encoding and data of each repeat. Unescaped separators stay in the data."""
    documents: list[list[str]] = []
    for each in value.split(message.repeat) if value else []:
        parts = each.split(message.component, 4)
        if len(parts) == 5 or not documents:
            documents.append([""] * (5 - len(parts)) + parts)
        else:
            documents[-1][4] += message.repeat + each
    return documents


def _document(parts: list[str], message: Message) -> str | None:
    kind, subtype, encoding = (part.lower() for part in parts[1:4])
    if kind in ("im", "image", "si", "ns") and "tif" not in subtype and "pdf" not in subtype:  # TIFF is for scans
        return ""
    media_type = subtype or ("text" if kind in ("tx", "text") else kind)
    if encoding not in ("base64", "hex"):
        return document_text(message.text(parts[4]).encode(errors="surrogatepass"), media_type, "utf-8")
    digits = "".join(message.text(parts[4]).split())
    try:
        data = base64.b64decode(digits, validate=True) if encoding == "base64" else bytes.fromhex(digits)
    except ValueError:
        if "pdf" in media_type:
            return None
        raise UnreadableError("an OBX segment's encapsulated text cannot be decoded") from None
    return document_text(data, media_type, None, message.encoding)
