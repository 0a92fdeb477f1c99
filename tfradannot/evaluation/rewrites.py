"""Ways to set out a report differently without changing what it says. Their choices are seeded by the text."""

import html
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from random import Random

Rewrite = Callable[[str], str]

RESULT_HEADERS = ("FINDINGS", "IMPRESSION")
OTHER_HEADERS = {
    "COMPARISON": ("Prior studies", "Compared with", "PREVIOUS EXAMS"),
    "INDICATION": ("Clinical details", "Reason for exam", "HISTORY", "Clinical information"),
    "FINDINGS": ("Report", "Observations", "RESULT", "Description"),
    "IMPRESSION": ("Conclusion", "Opinion", "SUMMARY", "Comment"),
}
MADE_UP_HEADERS = {
    "COMPARISON": ("Older pictures", "LOOKBACK", "Tessarol"),
    "INDICATION": ("Why ordered", "REFERRER SAYS", "Quenmark"),
    "FINDINGS": ("What is shown", "READOUT", "Vorbelin"),
    "IMPRESSION": ("Bottom line", "UPSHOT", "Maldrene"),
}
LIST_MARKS = ("-", "*", "•", ">", "–", "{number})", "({number})", "{number}.")
ABBREVIATIONS = {
    "approximately": "approx.",
    "bilateral": "bilat.",
    "cm": "cm.",
    "copd": "C.O.P.D.",
    "lateral": "lat.",
    "left": "lt.",
    "mm": "mm.",
    "pa": "P.A.",
    "patient": "pt.",
    "pulmonary": "pulm.",
    "right": "rt.",
    "svc": "S.V.C.",
    "versus": "vs.",
}
ESCAPED_BREAKS = (r"\n", r"\r\n", "\\.br\\", "_x000D_")
SECTION_MARKUP = (
    "<p><b>{header}:</b> {body}</p>",
    "<strong>{header}:</strong><br/>{body}<br/>",
    '<div class="section"><h3>{header}</h3><span>{body}</span></div>',
    "**{header}:** {body}\n",
    "## {header}\n{body}\n",
)
_SECTION = re.compile(rf"^({'|'.join(OTHER_HEADERS)}): *(.*)(\n?)", re.MULTILINE)
_SENTENCE_GAP = re.compile(r"(?:^|(?<=\. ))\d\. +|(?<=[A-Za-z)]\.) +(?=[A-Z])")  # an old list number goes with it
_ABBREVIATED = re.compile(rf"\b({'|'.join(ABBREVIATIONS)})\b\.?", re.IGNORECASE)


def wrapped(text: str) -> str:
    wrapper = textwrap.TextWrapper(60, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


def _by_section(text: str, rewrite: Callable[[str, str], str]) -> str:
    return _SECTION.sub(lambda section: rewrite(section[1], section[2]) + section[3], text)


def _renamed(headers: Mapping[str, Sequence[str]], text: str) -> str:
    random = Random(text)
    return _by_section(text, lambda header, body: f"{random.choice(headers[header])}: {body}")


def _misspellings(word: str) -> list[str]:
    """With an inner letter dropped, doubled, or swapped with the next."""
    cuts = [(word[:at], word[at], word[at + 1 :]) for at in range(1, len(word) - 1)]
    slips = [slip for a, b, c in cuts for slip in (a + c, a + b + b + c, a + c[0] + b + c[1:])]
    return [slip for slip in slips if slip != word]


def listed(text: str) -> str:
    """Each result is an item with no full stop, on a line of its own or run in."""
    random = Random(text)
    mark, gap = random.choice(LIST_MARKS), random.choice("\n ")

    def as_list(header: str, body: str) -> str:
        if header not in RESULT_HEADERS:
            return f"{header}: {body}"
        items, numbers = filter(None, (part.strip(" .") for part in _SENTENCE_GAP.split(body))), count(1)
        return gap.join([f"{header}:", *(f"{mark.format(number=next(numbers))} {item}" for item in items)])

    return _by_section(text, as_list)


def abbreviated(text: str) -> str:
    def shorten(word: re.Match[str]) -> str:
        short = ABBREVIATIONS[word[1].lower()]
        return short[0].upper() + short[1:] if word[1][0].isupper() else short

    return _ABBREVIATED.sub(shorten, text)


def with_entities(text: str) -> str:
    escaped = html.escape(text).replace("/", "&#47;").replace("\n", Random(text).choice(["&#10;", "&#xD;&#xA;"]))
    return re.sub(r"(?<=[.:,]) ", "&nbsp;", escaped)


def marked_up(text: str) -> str:
    template = Random(text).choice(SECTION_MARKUP)
    return _SECTION.sub(lambda section: template.format(header=section[1], body=section[2]), text)


# These keep every word as it is.
REWRITES: dict[str, Rewrite] = {
    "capitals": str.upper,
    "wrapped": wrapped,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "no_last_full_stop": lambda text: text.rstrip().removesuffix("."),
}
# Those that touch sections need Open-i's form: a line for each, under its header.
MANGLINGS: dict[str, Rewrite] = {
    "other_headers": partial(_renamed, OTHER_HEADERS),
    "made_up_headers": partial(_renamed, MADE_UP_HEADERS),
    "misspelt_headers": partial(_renamed, {header: _misspellings(header) for header in OTHER_HEADERS}),
    "no_headers": lambda text: _by_section(text, lambda _, body: body),
    "one_line": lambda text: " ".join(text.split()),
    "list_marks": listed,
    "dotted_abbreviations": abbreviated,
    "escaped_line_breaks": lambda text: wrapped(text).replace("\n", Random(text).choice(ESCAPED_BREAKS)),
    "entities": with_entities,
    "markup": marked_up,
}
