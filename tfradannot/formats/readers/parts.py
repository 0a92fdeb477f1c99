"""One text from the parts of a report: its sections, its pieces, and forms of it that may repeat one another."""

import re
from collections.abc import Iterable
from itertools import accumulate

_CLAUSE_END = re.compile(r"[.:;!?]|\n(?=\s*[A-Z\d])")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_FIELD_WIDTHS = (254, 255, 256, 512, 1024, 2048, 4096, 8192)


def join_sections(sections: Iterable[tuple[str, str]]) -> str:
    """One report from (header, text) pairs: a line for each that has text, as in "FINDINGS: ..."."""
    stripped = ((section, text.strip()) for section, text in sections)
    return "\n".join(f"{section.upper()}: {text}" if section else text for section, text in stripped if text)


def join_lines(lines: Iterable[tuple[str, str]]) -> str:
    """One report from (section, line) pairs, with a header wherever the section changes."""
    joined, current = [], ""
    for section, line in lines:
        if not section and current in ("comparison", "indication", "recommendation"):
            section = "findings"  # or the last header would go on, and hide these lines from the models
        if section and section != current and line.strip():
            current = section
            if not line.lstrip().lower().startswith(section):
                joined.append(f"{section.upper()}:")
        joined.append(line)
    return "\n".join(joined)


def join_pieces(pieces: list[str]) -> str:
    """A line for each piece, except after one that fills a database field, since that cut may fall inside a word."""
    ends = ["" if len(each) in _FIELD_WIDTHS or (each and len(each) % 1000 == 0) else "\n" for each in pieces[:-1]]
    return "".join(piece + end for piece, end in zip(pieces, [*ends, ""], strict=True))


def repeats(part: str, whole: str) -> bool:
    """Whether the whole already says this, in whole clauses: "No effusion." does not repeat "Effusion."."""
    clauses = [_letters(clause) for clause in _CLAUSE_END.split(whole)]
    wanted, letters = _letters(part), "".join(clauses)
    bounds = {0, *accumulate(map(len, clauses))}
    return any(start + len(wanted) in bounds and letters.startswith(wanted, start) for start in bounds)


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).lower()
