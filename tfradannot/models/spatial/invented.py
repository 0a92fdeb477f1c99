"""Invented sentences with their relations, drawn from the grammar in bundled/relations."""

import re
from collections import defaultdict
from random import Random

from tfradannot.models.folder import BUNDLED
from tfradannot.records import ROLES, LabelledReport, Relation, Span
from tfradannot.text.grammar import expand, read_rules

GRAMMAR = BUNDLED / "relations" / "grammar.yaml"
ROLE_LETTERS = {role[0].upper(): role for role in ROLES}
_BRACKET = re.compile(r"\[((?:[A-Z]\d)+) ([^\]]*)\]")


def invent(count: int, random: Random) -> list[LabelledReport]:
    markups = (" ".join(expand("{sentence}", random, read_rules(GRAMMAR)).split()) for _ in range(count))
    return [parse_markup(markup, f"invented-{number}") for number, markup in enumerate(markups)]


def parse_markup(markup: str, name: str = "") -> LabelledReport:
    """Read a sentence such as `[T1 Scar] [I1 in] the [L1 apex]`. The grammar's header explains the notation."""
    text, position = "", 0
    marked: dict[str, list[tuple[str, Span]]] = defaultdict(list)
    for bracket in _BRACKET.finditer(markup):
        text += markup[position : bracket.start()]
        position = bracket.end()
        for index, piece in enumerate(bracket[2].split("~")):
            if index % 2 == 0 and (phrase := piece.strip()):
                start = len(text) + piece.index(phrase)
                for letter, number in re.findall(r"(\D)(\d)", bracket[1]):
                    marked[number].append((letter, Span(start, start + len(phrase), phrase)))
            text += piece

    relations = []
    for spans in marked.values():
        ((letter, indicator),) = (item for item in spans if item[0] in "IN")
        roles = {role: [span for its, span in spans if its == initial] for initial, role in ROLE_LETTERS.items()}
        relations.append(Relation(indicator, letter == "N", **roles))
    relations.sort(key=lambda relation: relation.indicator.start)
    return LabelledReport(name, text + markup[position:], relations=relations)
