"""Lays a draft out in one of the many ways that people and their systems do."""

import html
import re
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, TypeVar

from tfradannot.models.reader.classes import Role
from tfradannot.training.findings.composing import made_up_word
from tfradannot.training.reader.drafts import Draft, Part
from tfradannot.training.reader.pools import SOUNDS_CLINICAL, Statement
from tfradannot.training.reader.wording import phrase
from tfradannot.training.slips import cut_short, mistyped

Choice = TypeVar("Choice")
LAYOUT = (Role.LAYOUT, Role.ASIDE)
HEADERS = {
    Role.FINDING: "findings_header",
    Role.IMPRESSION: "impression_header",
    Role.CORRECTION: "correction_header",
    Role.ADVICE: "advice_header",
    Role.HISTORY: "history_header",
}
# Each with its weight. In a mark, 1, a and i count up.
CASES: dict[Callable[[str], str], int] = {str: 82, str.upper: 12, str.lower: 6}
HEADER_CASES: dict[Callable[[str], str], int] = {str.upper: 50, str: 40, str.title: 10}
HEADER_FORMS = {"{}:": 70, "{}": 10, "{} -": 4, "**{}:**": 2, "**{}**": 2, "[{}]": 2, "## {}": 2, "*** {} ***": 1}
HEADER_FORMS |= {"{}.": 2, "<{}>": 1, "== {} ==": 1, "{} :": 2, "{};": 1, "<b>{}:</b>": 1}
MARKS = {"1. ": 30, "- ": 20, "* ": 8, "• ": 8, "1) ": 6, "(1) ": 2, "(a) ": 3, "a. ": 2, "a) ": 2, "i. ": 1, "> ": 2}
MARKS |= {"-": 3, "1.": 2, "#1 ": 1, "· ": 1, "o ": 1, "– ": 2}
MARKS |= {"1- ": 2, "→ ": 1, "■ ": 1, "-- ": 1, "+ ": 1, "1/ ": 1}
GAPS = {" ": 50, "\n": 28, "  ": 5, " \n": 5, "\n\n": 4, "": 2, "\t": 1, "    ": 2}
DIVIDERS = {" | ": 3, " / ": 2, " - ": 3, " // ": 1, " -- ": 1, " period ": 1, " ~ ": 1, " full stop new line ": 1}
LINE_BREAKS = {"\n": 70, "\r\n": 10, " ": 7, "  ": 3, "\\n": 3, "<br>": 2, "</p><p>": 1, "_x000D_\n": 1, "\n ": 3}


class Segment(NamedTuple):
    text: str
    roles: tuple[Role, ...] = ()  # none for the space between sentences
    side: int = 0
    joins: bool = False


class Typesetter:
    """One report's habits, which hold from its first line to its last."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.header_rate = self._pick({0.0: 25, 0.6: 25, 1.0: 50})
        self.header_form = self._pick(HEADER_FORMS)
        self.header_case = self._pick(HEADER_CASES)
        self.after_header = self._pick({" ": 50, "\n": 35, "  ": 5, "\n\n": 7, "": 3})
        self.gap = self._pick(GAPS)
        self.part_gap = self._pick({"\n": 40, "\n\n": 35, self.gap or " ": 25})
        self.stop_rate = self._pick({1.0: 72, 0.7: 10, 0.0: 18 if self.gap else 0})
        self.divider = self._pick(DIVIDERS) if self.stop_rate == 0 and random.random() < 0.15 else None
        self.slip_rate = self._pick({0.0: 65, 0.03: 25, 0.15: 10})
        self.lower_rate = self._pick({0.0: 85, 0.5: 10, 1.0: 5})
        self.keeps_commas = random.random() < 0.93

    def typeset(self, draft: Draft) -> list[Segment]:
        headers = [self._header(part) for part in draft.parts]
        segments: list[Segment] = []
        for index, (part, header) in enumerate(zip(draft.parts, headers, strict=True)):
            is_closed = index + 1 < len(headers) and headers[index + 1] and draft.parts[index + 1].role == Role.FINDING
            if part.role == Role.HISTORY and header and is_closed and self.random.random() < 0.1:
                # Up to the findings' own header, even what sounds like a finding is history.
                part = part._replace(
                    statements=[*part.statements, self.random.choice(draft.parts[index + 1].statements)]
                )
            elif part.role == Role.HISTORY and not is_closed:
                # With no header to end it, a history goes on only as long as it sounds like one.
                first, *rest = part.statements
                part = part._replace(statements=[first, *(s for s in rest if SOUNDS_CLINICAL.search(s.sentences[0]))])
            elif (
                header
                and part.role <= Role.HISTORY
                and len(draft.parts) > 3
                and any(headers[index + 1 : index + 2])
                and self.random.random() < 0.03
            ):
                part = part._replace(statements=[])
            previous = draft.parts[index - 1].role if index else Role.FINDING
            segments += self._part(part, header, previous)
            segments.append(Segment(self.part_gap))
        return self._finished(segments[:-1])

    def _header(self, part: Part) -> str | None:
        if part.header is not None or part.role not in HEADERS:
            return part.header
        needs_one = part.role == Role.HISTORY and not all(
            SOUNDS_CLINICAL.search(s.sentences[0]) for s in part.statements
        )
        if not needs_one and self.random.random() >= self.header_rate * (0.75 if part.role == Role.FINDING else 1):
            return None
        header = phrase(HEADERS[part.role], self.random)
        return mistyped(header, self.random) if len(header) > 6 and self.random.random() < 0.07 else header

    def _part(self, part: Part, header: str | None, previous: Role) -> Iterator[Segment]:
        roles: tuple[Role, ...] = LAYOUT if part.role == Role.ASIDE else (part.role,)
        if header:
            yield Segment(self.header_form.format(self.header_case(header)), LAYOUT)
            yield Segment(self.after_header or " " * self.header_form.endswith("}"))
        elif part.role <= Role.ADVICE and (part.role != Role.FINDING or previous <= Role.ADVICE):
            roles += (Role.FINDING, previous) if previous <= Role.ADVICE else (Role.FINDING,)
        listed = self.random.random() < {Role.FINDING: 0.15, Role.IMPRESSION: 0.35}.get(part.role, 0.03)
        mark = self._pick(MARKS) if listed else ""
        gap = self._pick({"\n": 6, " ": 4}) if listed else self.gap
        for number, statement in enumerate(part.statements):
            if number:
                is_divided = self.divider and not listed
                yield Segment(self.divider or "", LAYOUT) if is_divided else Segment(gap)
            if mark:
                counted = mark.replace("1", str(number + 1)).replace("i", "i" * (number % 3 + 1))
                yield Segment(counted.replace("a", "abcdefgh"[number % 8]), LAYOUT)
            yield from self._statement(statement, roles, " " if listed else gap or " ")

    def _statement(self, statement: Statement, roles: tuple[Role, ...], gap: str) -> Iterator[Segment]:
        for index, sentence in enumerate(statement.sentences):
            text = re.sub(r"\b[A-Za-z]{4,}\b|\b[A-Z]{2,3}\b", self._slipped, sentence) if self.slip_rate else sentence
            if self.random.random() < self.lower_rate:
                text = text[0].lower() + text[1:] if text[1:2].islower() else text
            text = text if self.keeps_commas else text.replace(", ", " ")
            if self.random.random() < 0.15:
                text = re.sub(
                    r"(?<=[a-z]): ", self.random.choice([":\n", ":\n  ", ":  ", "\n", " .... ", ":\n- "]), text, count=1
                )
            if self.random.random() < 0.04 and text.startswith("No "):  # dictation's stray stop
                text = re.sub(r", ([a-z])(?=.* or )", lambda found: f". {found[1].upper()}", text, count=1)
            if self.random.random() < 0.02:
                text = self.random.choice(["[{}]", "({})", '"{}"', "**{}**", "<i>{}</i>"]).format(text)
            if self.random.random() >= self.stop_rate:
                text = text.removesuffix(".")
            elif text[-1].isalnum() and roles != LAYOUT and self.random.random() < 0.8:
                text += "."
            if index:
                yield Segment(gap)
            yield Segment(text, roles + statement.also, statement.side, index > 0 and roles[0] <= Role.ADVICE)

    def _slipped(self, word: re.Match[str]) -> str:
        if self.random.random() >= self.slip_rate * 3:
            return word[0]
        if word[0].isupper() and len(word[0]) < 5:
            return ".".join(word[0]) + "."
        if (short := cut_short(word[0])) and word.end() < len(word.string) - 1:
            return f"{short}."
        slips = [
            mistyped(word[0], self.random),
            "XXXX",
            "XXXX",
            "___",
            word[0].capitalize(),
            word[0].capitalize(),
            made_up_word(self.random),
        ]
        return self.random.choice(slips) if self.random.random() < 0.33 else word[0]

    def _finished(self, segments: list[Segment]) -> list[Segment]:
        """What the system that stores the report does to it."""
        if self.random.random() < 0.2:
            segments = list(_wrapped(segments, self.random.randint(28, 90)))
        case = self._pick(CASES)
        line_break = self._pick(LINE_BREAKS)
        escape = self.random.random() < 0.02
        spaced = self.random.random() < 0.02

        def finish(text: str) -> str:
            text = html.escape(case(text)) if escape else case(text)
            return (re.sub(r"(?<=\w)([.,:])(?!\d)", r" \1", text) if spaced else text).replace("\n", line_break)

        return [segment._replace(text=finish(segment.text)) for segment in segments]

    def _pick(self, weights: dict[Choice, int]) -> Choice:
        return self.random.choices(list(weights), list(weights.values()))[0]


def _wrapped(segments: list[Segment], width: int) -> Iterator[Segment]:
    words = re.split(r"(?<=\s)", "".join(segment.text for segment in segments))
    column = 0
    for index, word in enumerate(words):
        if index and column + len(word) > width and words[index - 1].endswith(" "):
            words[index - 1], column = words[index - 1][:-1] + "\n", 0
        column = 0 if word.endswith("\n") else column + len(word)
    text, start = "".join(words), 0
    for segment in segments:
        yield segment._replace(text=text[start : start + len(segment.text)])
        start += len(segment.text)
