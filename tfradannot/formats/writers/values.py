"""Values as cells. Users' become text that a spreadsheet or terminal will only show."""

import re
from typing import Any

import msgspec

from tfradannot.records import Status

STATUS_NUMBERS: dict[Status, int] = {"present": 1, "uncertain": -1, "absent": 0}  # CheXpert's
encode_json = msgspec.json.Encoder(enc_hook=str).encode
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return encode_json(value).decode() if isinstance(value, list | dict) else str(value)


def printable(text: str) -> str:
    """Without control codes, which could move a terminal's cursor or reverse its text. Tabs and line feeds stay."""
    if text.isprintable():
        return text
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def csv_cell(text: str | None) -> str:
    """With an apostrophe before whatever a spreadsheet would run as a formula."""
    if not text:
        return ""
    if "\r" in text and "\n" not in text:
        text = text.replace("\r", "\n")  # csv.writer leaves a lone carriage return unquoted, which would split the row
    if text.lstrip().startswith(_FORMULA_STARTS) and not _NEGATIVE_NUMBER.fullmatch(text):
        return "'" + text
    return text
