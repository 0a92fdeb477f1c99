"""HL7 v2 ORU^R01: one report for each order (OBR), from the text of its observations (OBX).

Only a few fields are needed, so segments are split directly: building a full tree of each message would take longer
than annotating it.
"""

import base64
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.columns import SECTION_NAMES, plain
from tfradannot.formats.readers.exams import exam_name
from tfradannot.formats.readers.rows import ENCODING_HINT, Row
from tfradannot.formats.readers.source import MAX_LINE_CHARACTERS, Source

_FRAMING = "\x0b\x1c\n\ufeff"  # MLLP's marks, and the end of the line
_ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
_SEGMENT_NAME = re.compile(r"[A-Z][A-Z0-9]{2}")
_LINE_BREAK = re.compile(r"\.(br|sp|ce) ?\d*")
_FORMATTING = re.compile(r"[HN]|\.(fi|nf|in|ti) ?[+-]?\d*")
# OBX-3 may say which section its lines are: by name, by HL7's suffix or by LOINC code.
_SECTIONS = {name: section for section, names in SECTION_NAMES.items() for name in names} | {
    "imp": "impression",
    "190058": "impression",
    "597765": "findings",
    "adt": "addendum",
}


def read_hl7(source: Source) -> Iterator[Row]:
    for number, segments in enumerate(_messages(source), 1):
        yield from _read_message(source, f"message {number}", segments)


def _messages(source: Source) -> Iterator[list[str]]:
    segments: list[str] = []
    size = 0
    for line in source.lines(source.text()):
        line = line.strip(_FRAMING)
        if line.startswith("MSH") and len(line) > 8 and not line[3].isalnum() and line[3] != " ":
            if segments:
                yield segments
            segments, size = [line], 0
        elif not segments:
            if line.strip() and not line.startswith(_ENVELOPE):
                raise TfradannotError(
                    f"{source.name} does not start with an MSH segment. If it is HL7, {ENCODING_HINT}."
                )
        elif line[3:4] == segments[0][3] and _SEGMENT_NAME.match(line):
            segments.append(line)
        elif line:
            segments[-1] += "\n" + line  # a raw line break inside a field
        if (size := size + len(line)) > MAX_LINE_CHARACTERS:
            raise TfradannotError(f"{source.name} has a message over the limit of {MAX_LINE_CHARACTERS:,} characters.")
    if segments:
        yield segments


class _Syntax:
    """The separators that a message declares in MSH-1 and MSH-2."""

    def __init__(self, header: str, encoding: str) -> None:
        self.field, self.component, self.repeat, self.escape, self.subcomponent = list(header[3:8])
        self.encoding = encoding

    def split(self, segment: str) -> list[str]:
        return segment.split(self.field) + [""] * 25  # trailing empty fields may be left out

    def first(self, field: str) -> str:
        return self.text(field.partition(self.repeat)[0].partition(self.component)[0])

    def text(self, field: str) -> str:
        field = field.replace(self.repeat, "\n")
        if self.escape not in field:
            return field
        mark = re.escape(self.escape)
        return re.sub(rf"{mark}([FSRETHN]|X(?:[0-9A-Fa-f]{{2}})+|\.[a-z]{{2}} ?[+-]?\d*){mark}", self._unescape, field)

    def _unescape(self, match: re.Match[str]) -> str:
        code = match[1]
        if code[0] == "X":
            return bytes.fromhex(code[1:]).decode(self.encoding, "surrogateescape")
        if _LINE_BREAK.fullmatch(code):
            return "\n"
        if _FORMATTING.fullmatch(code):
            return ""
        marks = {"F": self.field, "S": self.component, "R": self.repeat, "E": self.escape, "T": self.subcomponent}
        return marks.get(code, " ")


def _read_message(source: Source, position: str, segments: list[str]) -> Iterator[Row]:
    syntax = _Syntax(segments[0], source.encoding)
    header = syntax.split(segments[0])
    message_id = syntax.first(header[9])
    if syntax.first(header[8]) != "ORU":
        yield Row(source.name, position, message_id, problem="the message is not a result (ORU)")
        return
    patient = ""
    orders: list[tuple[str, list[str], list[list[str]]]] = []
    for segment in segments[1:]:
        if segment.startswith("PID"):
            patient = syntax.first(syntax.split(segment)[3])
        elif segment.startswith("OBR"):
            orders.append((patient, syntax.split(segment), []))
        elif segment.startswith("OBX") or (segment.startswith("NTE") and orders):
            if not orders:
                orders.append((patient, syntax.split(""), []))
            orders[-1][2].append(syntax.split(segment))
    for patient_id, order, observations in orders or [(patient, syntax.split(""), [])]:
        accession = syntax.first(order[3]) or syntax.first(order[2])
        fields = {
            "message_id": message_id,
            "patient_id": patient_id,
            "accession": accession,
            "procedure": syntax.text(order[4]),
            "observed": syntax.first(order[7]),
            "result_status": order[25],
        }
        row = Row(source.name, position, accession or message_id, fields=fields)
        names = order[4].split(syntax.component)
        row.exam = exam_name(map(syntax.text, names[1::3] or names))
        row.text = "\n".join(_lines(row, observations, syntax))
        if not row.text.strip():
            row.refuse("the order has no OBX segment with text")
        yield row


def _lines(row: Row, observations: Iterable[list[str]], syntax: _Syntax) -> Iterator[str]:
    section = ""
    for fields in observations:
        if fields[0] == "NTE":
            yield syntax.text(fields[3])
            continue
        if fields[11] in ("D", "W") or (text := _value(row, fields, syntax)) is None:  # deleted, or posted in error
            continue
        if fields[6].count(" ") > 1 and fields[6].strip():  # units are never prose
            row.refuse("an OBX segment's text holds a field separator that is not escaped")
        named = _section(fields[3])
        if not named and section in ("comparison", "indication"):
            named = "findings"  # or the last header would go on, and hide these lines from the models
        if named and named != section and text.strip():
            section = named
            if not plain(text[:40]).startswith(SECTION_NAMES[section]):
                yield f"{section.upper()}:"
        yield text


@lru_cache(maxsize=256)
def _section(identifier: str) -> str:
    return next((_SECTIONS[name] for name in map(plain, re.split(r"[^\w -]", identifier)) if name in _SECTIONS), "")


def _value(row: Row, fields: list[str], syntax: _Syntax) -> str | None:
    """An observation's text, or None for a number, an image or a link."""
    if fields[2] in ("TX", "FT", "ST", ""):
        return "" if fields[5] == '""' else syntax.text(fields[5])
    parts = fields[5].split(syntax.component) + [""] * 4
    if fields[2] in ("CE", "CWE"):
        return syntax.text(parts[1]) or None
    if fields[2] == "ED" and parts[1].lower() in ("text", "tx") and parts[2].lower() in ("", "plain", "txt"):
        try:
            if parts[3].lower() == "base64":
                return base64.b64decode(parts[4], validate=True).decode(syntax.encoding)
            return bytes.fromhex(parts[4]).decode(syntax.encoding) if parts[3] == "Hex" else syntax.text(parts[4])
        except ValueError:
            row.refuse("an OBX segment's encapsulated text cannot be decoded")
    return None
