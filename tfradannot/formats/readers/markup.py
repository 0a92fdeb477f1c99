"""The text of RTF, HTML and CDA documents."""

import re
import warnings
from contextlib import suppress

from tfradannot.records import MAX_REPORT_CHARACTERS

MAX_MARKUP_CHARACTERS = 20 * MAX_REPORT_CHARACTERS  # room for markup, a logo and base64
RTF_START = "{\\rtf"
_RTF_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_BREAK = "\u2029"  # stands for the end of a block while other white space is collapsed
_BLOCKS = {
    *("p", "div", "br", "hr", "li", "tr", "dt", "dd", "pre", "section", "article", "header", "footer", "blockquote"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "table", "ul", "ol", "caption"),
    *("paragraph", "item", "text", "title"),  # CDA's
}


class UnreadableError(ValueError):
    """A part of a report cannot be read. The message is its row's problem."""


def without_rtf(text: str) -> str:
    """Each RTF document in the text gives way to its words. What stands between and after them stays."""
    from striprtf.striprtf import rtf_to_text

    parts, end = [], 0
    while (start := text.find(RTF_START, end)) >= 0:
        parts.append(text[end:start])
        end = _end_of_group(text, start)
        try:
            words = rtf_to_text(text[start:end])
            parts.append(words.encode("utf-16", "surrogatepass").decode("utf-16").strip())  # RTF writes UTF-16 units
        except (ValueError, LookupError, TypeError, OverflowError):
            raise UnreadableError("the RTF is damaged, or has characters that are not in its code page") from None
        if text[end : end + 1].strip():
            parts.append("\n")
    return "".join([*parts, text[end:]]).strip()


def _end_of_group(text: str, start: int) -> int:
    depth = 0
    for mark in _RTF_BRACE.finditer(text, start):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if not depth:
            return mark.end()
    raise UnreadableError("the RTF is cut short")


def page_text(page: str) -> str:
    """What a browser would show of HTML, or of a CDA document's sections, with a line for each block."""
    import bs4

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", bs4.UnusualUsageWarning)
            document = bs4.BeautifulSoup(page, "html.parser")
    except bs4.ParserRejectedMarkup:
        raise UnreadableError("the HTML is damaged") from None
    if document.find("nonxmlbody"):
        raise UnreadableError("the CDA document wraps a file, which cannot be read")
    sections = document.find("structuredbody")
    root = sections or document
    for hidden in root.find_all("entry" if sections else "title"):  # CDA's entries repeat its narrative in codes
        hidden.extract()
    for tag in root.find_all(True):
        if tag.name == "pre":
            for lines in list(tag.strings):
                lines.replace_with(re.sub(r"\r\n?|\n", _BREAK, lines))
        if tag.name in _BLOCKS:
            tag.insert(0, _BREAK)
            tag.append(":" + _BREAK if tag.name == "title" else _BREAK)
        elif tag.name in ("td", "th"):
            tag.insert(0, " ")
    return "\n".join(filter(None, (" ".join(line.split()) for line in root.get_text().split(_BREAK))))


def document_text(data: bytes, kind: str, charset: str | None, default_charset: str = "utf-8-sig") -> str | None:
    """The text of an attachment of this media type, or None if it is of a type that is not read, such as PDF."""
    from bs4.dammit import EncodingDetector

    kind = kind.lower()
    is_page = "html" in kind or (("xml" in kind or "cda" in kind) and b"ClinicalDocument" in data)
    if data.startswith(b"%PDF-") or not (is_page or kind.endswith(("rtf", "plain", "txt", "text", "markdown"))):
        return None
    if is_page and not charset:
        charset = EncodingDetector.find_declared_encoding(data, is_html=True)
    with suppress(UnicodeError, LookupError):
        text = data.decode(charset or default_charset)
        return page_text(text) if is_page else without_rtf(text) if RTF_START in text else text
    raise UnreadableError("an attachment is not text in its stated character set")
