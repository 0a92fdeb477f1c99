"""Patterns for section headers, built from knowledge/layout.yaml."""

from itertools import chain

from tfradannot.knowledge.files import read_knowledge
from tfradannot.ops.strings import SPACE, any_of

LAYOUT = read_knowledge("layout")
HEADER_KINDS = tuple(LAYOUT["headers"])
ANY_HEADER = any_of(chain.from_iterable(LAYOUT["headers"].values()))
UNREAD_HEADER = any_of(chain.from_iterable(LAYOUT["headers"][kind] for kind in ("indication", "advice", "preamble")))

DECORATION = rf"[{SPACE}*#=_\[<>-]*"  # as in "*** ADDENDUM ***"
COLON = r"[ \t\x{a0}*_\]]*[:：]"
# What makes a header of a header word: a colon, a dash, or the end of the line.
HEADER_END = rf"(?:{COLON}|[ \t]*[-–—]+\s|\]|[ \t*#=_>\]-]*(?:[\r\n]|$))"
BARE_HEADER = rf"{any_of(LAYOUT['bare_headers'])}[ \t]+"
HEADER_WORD_IN_PROSE = rf"{DECORATION}{any_of(LAYOUT['bare_headers'])}\s+{any_of(LAYOUT['not_after_header'])}\b"
