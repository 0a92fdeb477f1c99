"""HL7 v2's framing, continuations, character sets and escapes.

python-hl7 is the reference in the tests, and is not used here: its `unescape` drops what follows a lone backslash and
logs the text of fields, and its parser takes longer than annotating does.
"""

import re
from collections.abc import Iterator

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.rows import ENCODING_HINT
from tfradannot.formats.readers.source import MAX_LINE_CHARACTERS, Source

_FRAMING = "\x0b\x1c\n\ufeff"  # MLLP's marks, and the end of the line
_ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
_SEGMENT_NAME = re.compile(r"[A-Z][A-Z0-9]{2}")
_ESCAPES = r"[FSRETHN]|X(?:[0-9A-Fa-f]{2})+|[CM][0-9A-Fa-f]{4,6}|Z\w{0,16}|\.[a-z]{2} ?[+-]?\d*"
_LINE_BREAK = re.compile(r"\.(br|sp|ce) ?\d*")
_FORMATTING = re.compile(r"[HN]|[CMZ].*|\.(fi|nf|in|ti) ?[+-]?\d*")
_CHARACTER_SETS = {
    **{f"8859/{part}": f"iso8859-{part}" for part in (2, 3, 4, 5, 6, 7, 8, 9, 15)},
    "8859/1": "cp1252",  # its superset, which Windows sends under that name
    **{"GB 18030-2000": "gb18030", "KS X 1001": "euc-kr", "BIG-5": "big5"},
}


def messages(source: Source) -> Iterator["Message"]:
    segments: list[str] = []
    size = 0
    for line in source.lines(source.text()):
        line = line.strip(_FRAMING)
        start = line.lstrip()
        if start.startswith("MSH") and len(start) > 8 and not start[3].isalnum() and start[3] != " ":
            if segments:
                yield Message(segments, source)
            segments, size = [start], 0
        elif not segments:
            if start and not start.startswith(_ENVELOPE):
                raise TfradannotError(
                    f"{source.name} does not start with an MSH segment. If it is HL7, {ENCODING_HINT}."
                )
        elif (start[3:4] == segments[0][3] and _SEGMENT_NAME.match(start)) or start == "ADD":
            segments.append(start)
        elif start.strip("\x1a"):
            segments[-1] += "\n" + line  # a raw line break inside a field
        if (size := size + len(line)) > MAX_LINE_CHARACTERS:
            raise TfradannotError(f"{source.name} has a message over the limit of {MAX_LINE_CHARACTERS:,} characters.")
    if segments:
        yield Message(segments, source)


class Message:
    """Segments in the character set of MSH-18, with their continuations, and the separators of MSH-1 and MSH-2."""

    def __init__(self, segments: list[str], source: Source) -> None:
        self.field, self.component, self.repeat, self.escape, self.subcomponent = list(segments[0][3:8])
        self.encoding = source.encoding
        self.header = ["MSH", *self.split(segments[0])]  # MSH-1 is the separator itself
        declared = _CHARACTER_SETS.get(self.first(self.header[18]).strip().upper())
        if declared and not source.encoding_is_chosen:
            self.encoding = declared
            segments = [each.encode(errors="surrogateescape").decode(declared, "surrogateescape") for each in segments]
        self.segments: list[str] = []
        for segment in segments:
            if segment.startswith("ADD"):
                self._continue(segment[4:])
            else:
                self.segments.append(segment)

    def _continue(self, addition: str) -> None:
        last = self.segments[-1]
        fields = self.split(last) if last.startswith("OBX") else []
        if not fields or not fields[11]:
            self.segments[-1] += addition
        elif addition.partition(self.field)[0]:  # some senders close the segment, and then go on with its text
            rest = self.split(addition)
            self.segments.append(self.field.join([*fields[:5], *rest[:6], rest[6] or fields[11]]))

    def split(self, segment: str) -> list[str]:
        return segment.split(self.field) + [""] * 25  # trailing empty fields may be left out

    def first(self, field: str) -> str:
        value = field.partition(self.repeat)[0].partition(self.component)[0]
        return "" if value == '""' else self.text(value)

    def text(self, field: str) -> str:
        field = field.replace(self.repeat, "\n")
        if self.escape not in field:
            return field
        mark = re.escape(self.escape)
        return re.sub(f"{mark}({_ESCAPES}){mark}", self._unescape, field)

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
