"""Statements with all their details, from the grammar in bundled/statements/. statement.yaml explains its marks."""

import re
from dataclasses import dataclass, field
from random import Random

from tfradannot.corpora.notation import JOIN, KINDS, CorpusFinding, Line, corpus_finding
from tfradannot.knowledge.names import LEARNED_NAMES
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS
from tfradannot.models.folder import BUNDLED
from tfradannot.records import SentenceKind, Span
from tfradannot.text.grammar import expand, read_rules
from tfradannot.training.findings.composing import PHRASING

_MARK = re.compile(r"(«=»|«[^:»]+:|»|\[[^\]]*\]|¦)")
_INNER = "; "  # as the reader joins sentences


@dataclass
class Clause:
    mentions: list[tuple[str, Span]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    spans: dict[str, Span] = field(default_factory=dict)


def templated_line(random: Random, rule: str = "statement") -> Line:
    side, other = random.sample(SIDES[:2], 2)
    marked = expand(f"{{{rule}}}", random, read_rules(BUNDLED / "statements"))
    text, clauses, joins = _parse(marked.replace("SIDE", side).replace("OTHER", other))
    findings = [finding for clause in clauses if "x" not in clause.marks for finding in _findings(clause)]
    marks = [mark for clause in clauses for mark in clause.marks]
    kind: SentenceKind | None = None if findings else next((KINDS[mark] for mark in marks if mark in KINDS), "aside")
    sentences = [
        text[start : stop - len(_INNER)] for start, stop in zip([0, *joins], [*joins, len(text) + 2], strict=True)
    ]
    return Line("F", sentences, text, findings, kind, "followup" in marks)


def _parse(marked: str) -> tuple[str, list[Clause], list[int]]:
    """The text, its clauses, and where each sentence but the first begins."""
    text, clauses, joins = "", [Clause()], []
    opened: list[tuple[str, int]] = []
    for part in _MARK.split(marked):
        clause = clauses[-1]
        if part == "¦":
            clauses.append(Clause())
        elif part == "«=»":
            clause.mentions.append(next(each.mentions[-1] for each in reversed(clauses) if each.mentions))
        elif part.startswith("«"):
            opened.append((part[1:-1], len(text)))
        elif part == "»":
            label, start = opened.pop()
            if label in "#~>^":
                clause.spans[label] = Span(start, len(text))
            else:
                clause.mentions.append((label, Span(start, len(text))))
        elif part.startswith("["):
            clause.marks.append(part[1:-1])
        else:
            first, *rest = part.split(JOIN)
            text += first
            for sentence in rest:
                joins.append(len(text + _INNER))
                text += _INNER + sentence
    return text, clauses, joins


def _findings(clause: Clause) -> list[CorpusFinding]:
    status = next((mark for mark in reversed(clause.marks) if mark in ("+", "?", "-")), "+")
    shared = [qualifier for mark in clause.marks if mark.startswith("/") for qualifier in mark[1:].split("/")]
    flags = {mark[1:] for mark in clause.marks if mark.startswith("!")}
    findings = []
    for labels, span in clause.mentions:
        for label in labels.split(";"):
            sign = label[0] if label[0] in "+?-" else status
            name, *own = label.lstrip("+?-").split("/")
            qualifiers = [*own, *shared, *["lung"] * (name in (*PHRASING["in the lung"], "Scar"))]
            if name in (*LEARNED_NAMES, "Other"):
                qualifiers = [each for each in qualifiers if each in SIDES]
            elif sign == "-":
                qualifiers = [
                    each for each in qualifiers if each in (*SIDES, *NAMING_QUALIFIERS, "pleura", "mediastinum")
                ]
            elif name in ("Effusion", "Costophrenic Angle"):
                qualifiers = [each for each in qualifiers if each in (*SIDES, *PHRASING["sizes"], "blunted")]
            if "bilateral" in qualifiers:
                qualifiers = [each for each in qualifiers if each not in SIDES[:2]]
            findings.append(
                corpus_finding(sign, [name, *dict.fromkeys(qualifiers)], flags, {"@": span, **clause.spans})
            )
    return findings
