"""What a training report says, part by part, before it is laid out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from tfradannot.corpora.notation import Document
from tfradannot.knowledge.sides import SIDES
from tfradannot.models.reader.classes import Exam, Role
from tfradannot.training.findings.composing import Composer, made_up_word
from tfradannot.training.findings.templates import templated_line
from tfradannot.training.reader.headers import Headers
from tfradannot.training.reader.pools import NAMES_CHEST, SOUNDS_CLINICAL, Statement, pools_of, statement
from tfradannot.training.reader.wording import phrase

ROLES = dict(zip("FICRHTXL", Role, strict=True))
GRAMMAR_RULES = ("statement", "narrated", "embedded")  # of bundled/statements/


class Part(NamedTuple):
    role: Role
    statements: list[Statement]
    header: str | None = None  # one that must be shown; or "" for none; otherwise the layout may add one


class Draft(NamedTuple):
    parts: list[Part]
    exams: tuple[Exam, ...]


class Drafter:
    def __init__(self, documents: Sequence[Document], fallback: "Drafter | None" = None) -> None:
        """`fallback` supplies the kinds of text of which `documents` has none."""
        self.documents: dict[str, list[Document]] = defaultdict(list)
        self.pools: dict[str, list[Statement]] = defaultdict(list)
        for document in documents:
            self.documents[document.kind].append(document)
            for line in document.lines:
                for pool in pools_of(line, document):
                    self.pools[pool].append(statement(line))
        if fallback:
            self.documents, self.pools = fallback.documents | self.documents, fallback.pools | self.pools
        self.headers = Headers([each for kind in ("chest", "other") for each in self.documents[kind]])
        self.elsewhere = [
            [statement(line) for line in document.lines if line.role == "X"]
            for document in self.documents["other"]
            if not any(NAMES_CHEST.search(line.text) for line in document.lines)
        ]

    def draft(self, random: Random) -> Draft:
        self.random = random
        kinds = {
            self._written: 18,
            self._assembled: 30,
            self._short: 30,
            self._history_then_verdict: 10,
            self._combined: 6,
            self._other: 22,
            self._other_by_title: 7,
            self._other_in_fields: 2,
            self._foreign: 3,
            self._name: 5,
        }
        draft = random.choices(list(kinds), list(kinds.values()))[0]()
        return draft._replace(parts=[self._oddly_headed(part) for part in draft.parts]) if self._chance(0.12) else draft

    def _oddly_headed(self, part: Part) -> Part:
        if part.header is not None or part.role not in (Role.FINDING, Role.IMPRESSION, Role.HISTORY):
            return part
        header = self.headers.draw("FICRH"[part.role], self.random)
        # Under a header that tells nothing, a history is known only by its sound.
        is_known = part.role != Role.HISTORY or all(SOUNDS_CLINICAL.search(s.sentences[0]) for s in part.statements)
        return part._replace(header=self.headers.unheard_of(self.random) if is_known and self._chance(0.6) else header)

    def _written(self) -> Draft:
        parts = self._as_written(self.random.choice(self.documents["chest"]))
        return Draft(self._surrounded(parts, 0.3), (Exam.CHEST_RADIOGRAPH,))

    def _assembled(self) -> Draft:
        chance = self._chance
        before = [self._title("chest_title")] * chance(0.35) + [self._history()] * chance(0.7)
        before += [self._comparison()] * chance(0.5) + [Part(Role.ASIDE, self._draw("T", 1))] * chance(0.2)
        if chance(0.6):
            self.random.shuffle(before)
        body = [self._findings(self.random.choice([1, 1, 2, 3, 3, 4, 5, 6, 8, 14]))] * chance(0.95)
        if body and chance(0.03):
            body = [body[0]._replace(header=phrase("preliminary_header", self.random))]
            body.append(Part(Role.CORRECTION, self._corrections(), phrase("final_header", self.random)))
        elif chance(0.55):
            body.append(Part(Role.IMPRESSION, self._results(self.random.choice([1, 1, 2, 3]))))
            if chance(0.08):
                body = [
                    part._replace(
                        header=phrase(f"{part.role.name.lower()}_header".replace("finding", "findings"), self.random)
                    )
                    for part in reversed(body)
                ]
        after = [Part(Role.ADVICE, self._draw("R", 1) if chance(0.8) else self._results(1))] * chance(0.15)
        after += [Part(Role.ASIDE, self._draw("T", 1) + self._draw("none", 1))] * chance(0.15)
        after += [Part(Role.CORRECTION, self._corrections())] * chance(0.1)
        after += [self._history()._replace(header=phrase("history_header", self.random))] * chance(0.04)
        parts = before + body + after * bool(body)
        return Draft(self._surrounded(parts or [self._history()], 0.5), (Exam.CHEST_RADIOGRAPH,))

    def _short(self) -> Draft:
        if self._chance(0.15):
            return Draft([self._title("chest_title"), self._verdict()], (Exam.CHEST_RADIOGRAPH,))
        count = self.random.choice([1, 1, 1, 2, 2, 3])
        pools = ["brief", "brief", "narrative", *GRAMMAR_RULES[1:], "joined", "bones", "aorta", *[None] * 4]
        pool = self.random.choice(pools)
        statements = [self._result(pool) for _ in range(count)] if pool else self._results(count)
        if pool == "narrative" and self._chance(0.4):  # clinical matter in the same sentence hides no result
            clause = self._draw("clinical", 1)[0].sentences[0].rstrip(".") + phrase("narrative_link", self.random)
            first, *rest = statements[0].sentences
            statements[0] = Statement([clause + first[0].lower() + first[1:], *rest])
        if self._chance(0.15):
            statements = [self._field() for _ in range(count + 1)]
        if self._chance(0.04):  # with no word of the chest, these could be of any part
            return Draft([Part(Role.FINDING, self._draw("anywhere", self.random.randint(2, 3)))], (Exam.OTHER,))
        return Draft(
            [Part(self.random.choice([Role.FINDING] * 5 + [Role.IMPRESSION]), statements)], (Exam.CHEST_RADIOGRAPH,)
        )

    def _history_then_verdict(self) -> Draft:
        """Where a history ends is hardest to tell before a finding of a word or two."""
        impression = [Part(Role.IMPRESSION, self._draw("brief", 1))] * self._chance(0.4)
        history = self._history()
        if self._chance(0.3):  # a word that a full stop could also be abbreviating
            complaint = Statement([phrase("complaint", self.random)], (Role.FINDING,))
            history = Part(Role.HISTORY, [complaint], self.random.choice([None, "", "", "Findings"]))
        return Draft([history, self._verdict()._replace(header=""), *impression], (Exam.CHEST_RADIOGRAPH,))

    def _combined(self) -> Draft:
        other = [Statement([phrase("film_title", self.random) + ":"], (Role.ASIDE, Role.LAYOUT))]
        exams = [
            [
                self._title("chest_title"),
                self._findings(self.random.randint(1, 6)) if self._chance(0.8) else self._verdict(),
            ],
            [Part(Role.OTHER_EXAM, other + self.random.choice(self.elsewhere)[:6])],
        ]
        if self._chance(0.15):  # the ribs are part of the chest radiograph
            exams[1] = [self._title("rib_title"), Part(Role.FINDING, self._draw("ribs", self.random.randint(1, 2)))]
        elif self._chance(0.25):
            below = self._draw("abdomen", self.random.randint(0, 2))
            findings = Part(Role.FINDING, self._results(self.random.randint(1, 3)) + below)
            return Draft([self._title("combined_title"), findings], (Exam.CHEST_RADIOGRAPH,))
        self.random.shuffle(exams)
        parts = [self._history()] * self._chance(0.3) + exams[0] + exams[1]
        if self._chance(0.35):  # one impression closes both examinations, and is read whichever came last
            verdict = self._results(1) if self._chance(0.6) else self._draw("abdomen", 1)
            parts.append(Part(Role.IMPRESSION, verdict, phrase("impression_header", self.random)))
        return Draft(parts, (Exam.CHEST_RADIOGRAPH,))

    def _other(self) -> Draft:
        documents = self.random.choices(self.documents["other"], k=self.random.choice([1, 1, 1, 2, 3]))
        parts = [part for document in documents for part in self._as_written(document)]
        if self._chance(0.4):
            parts = [part for part in parts if part.role != Role.ASIDE] or parts
        if self._chance(0.1):
            parts = [self._title("other_title"), Part(Role.FINDING, self.random.choice(self.elsewhere)[:1])]
        elif self._chance(0.08):  # only the title says which bones these are
            said = self._draw("anywhere", self.random.randint(1, 2)) + self._draw("brief", self._chance(0.5))
            parts = [self._title(self.random.choice(["film_title", "part"])), Part(Role.FINDING, said)]
        if self._chance(0.3):  # sentences that any examination's report might have
            parts.insert(
                self.random.randint(0, len(parts)),
                Part(Role.FINDING, self._draw("anywhere", self.random.randint(1, 4))),
            )
        if self._chance(0.3):  # most words of other examinations are ones that training never sees
            parts = [part._replace(statements=[self._obscured(each) for each in part.statements]) for part in parts]
        # Alone, a report of another examination is laid out as any is, so that --any-exam can read it.
        parts = [part._replace(role=Role.FINDING) if part.role == Role.OTHER_EXAM else part for part in parts]
        front = [self._comparison()] * self._chance(0.15) + [self._history()] * self._chance(0.15)
        return Draft(self._surrounded(front + parts, 0.4), (Exam.OTHER,))

    def _obscured(self, statement: Statement) -> Statement:
        def swap(word: re.Match[str]) -> str:
            return made_up_word(self.random) if self._chance(0.5) else word[0]

        return statement._replace(sentences=[re.sub("[a-z]{6,}", swap, each) for each in statement.sentences])

    def _other_by_title(self) -> Draft:
        title = self._title(self.random.choice(["chest_scan_title", "chest_scan_title", "film_title"]))
        findings = self._findings(self.random.choice([1, 2, 3, 4, 8, 14]))
        if self._chance(0.3):
            findings = Part(Role.FINDING, self._draw("brief", self.random.randint(1, 5)), "")
        parts = [title, *[self._history()] * self._chance(0.3), findings]
        if self._chance(0.3):  # with no title, only a few sentences give a CT away
            for each in self._draw("scan", 2 + len(findings.statements) // 4):
                findings.statements.insert(self.random.randint(0, len(findings.statements)), each)
            parts = parts[1:]
        return Draft(self._surrounded(parts, 0.2), (Exam.OTHER,))

    def _other_in_fields(self) -> Draft:
        """A template in which all is normal looks the same for every part of the body."""
        fields = [self._field("other_field") for _ in range(self.random.randint(3, 9))]
        verdict = Part(Role.IMPRESSION, [Statement([self.random.choice(["Normal.", "Unremarkable study."])])])
        return Draft([Part(Role.FINDING, fields), *[verdict] * self._chance(0.5)], (Exam.OTHER,))

    def _foreign(self) -> Draft:
        if self._chance(0.5):
            return Draft(self._as_written(self.random.choice(self.documents["foreign"])), (Exam.NO_REPORT,))
        statements = self._draw("foreign", self.random.randint(1, 3))
        return Draft([Part(Role.FINDING, statements)], (Exam.NO_REPORT, Exam.OTHER))

    def _name(self) -> Draft:
        rules = {"chest_title": Exam.CHEST_RADIOGRAPH, "other_title": Exam.OTHER, "untold_name": Exam.UNTOLD}
        rules["combined_title"] = Exam.CHEST_RADIOGRAPH
        rule = self.random.choices(list(rules), [3, 5, 2, 1])[0]
        name = phrase(rule, self.random)
        name = self.random.choice([name] * 4 + [name.replace(" ", "_"), f"{phrase('untold_name', self.random)} {name}"])
        return Draft([Part(Role.ASIDE, [Statement([name])])], (rules[rule],))

    def _as_written(self, document: Document) -> list[Part]:
        lines = [line for line in document.lines if line.role in "LT" or self._chance(0.9)] or document.lines
        parts: list[Part] = []
        header = None
        keeps_headers = self._chance(0.6)
        for role, run in groupby(lines, lambda line: line.role):
            if role == "L":
                header = next(run).text.rstrip(": ") if keeps_headers else None
                continue
            statements = [statement(line) for line in run]
            if role == "T" and document.kind != "chest":  # strange words alone are no reason to skip a line
                statements = [each._replace(also=(Role.FINDING,)) for each in statements]
            if parts and not header and parts[-1].role < Role.ADVICE and role in "RT" and self._chance(0.7):
                also = (ROLES[role],)
                parts[-1].statements.extend(each._replace(also=each.also + also) for each in statements)
            else:
                parts.append(Part(ROLES[role], statements, header))
            header = None
        return parts

    def _surrounded(self, parts: list[Part], rate: float) -> list[Part]:
        if not self._chance(rate):
            return parts
        front, back = (
            [self._aside(rule) for _ in range(self.random.choice([0, 0, 1, 1, 3]))] for rule in ("front", "back")
        )
        return front + parts + back

    def _findings(self, count: int) -> Part:
        statements = self._results(count)
        if count > 1 and self._chance(0.16):  # a finding may be in words that training never sees
            statements.insert(self.random.randint(0, count), self._obscured(self._result("loose")))
        if self._chance(0.12):
            sided = [
                each for side in self.random.sample([1, 2], self.random.choice([1, 2, 2])) for each in self._side(side)
            ]
            # A topic such as "Heart:" ends the side's reach.
            return Part(
                Role.FINDING, statements[:1] * self._chance(0.4) + sided + self._draw("central", self._chance(0.5))
            )
        if self._chance(0.2):
            statements.insert(self.random.randint(1, count), *self._draw(self.random.choice(["R", "none"]), 1))
        return Part(Role.FINDING, statements)

    def _side(self, side: int) -> list[Statement]:
        first, *rest = self._draw("sideless", self.random.randint(1, 4))
        header = phrase("side_header", self.random).replace("SIDE", SIDES[side - 1])
        header = self.random.choice([header.upper(), header.capitalize()]) + self.random.choice(
            [", "] if header.startswith("On") else [": ", ": ", ": ", ":\n", ":\n- ", "\n", " - "]
        )
        return [
            each._replace(side=side) for each in (Statement([header + first.sentences[0], *first.sentences[1:]]), *rest)
        ]

    def _results(self, count: int) -> list[Statement]:
        pools = self.random.choices(
            ["F", "loose", "brief", "joined", "grammar", "statement", "list"], [32, 22, 14, 8, 7, 16, 1], k=count
        )
        return [self._result(pool) for pool in pools]

    def _result(self, pool: str) -> Statement:
        if pool in GRAMMAR_RULES:
            line = templated_line(self.random, pool)
            sentences = [each.strip() for each in line.sentences]
            return statement(line._replace(sentences=[f"{each[:1].upper()}{each[1:]}." for each in sentences]))
        if pool == "grammar":
            composed = Composer(self.random).sentence()
            if composed.findings and not composed.text.startswith("["):
                return Statement([composed.text[0].upper() + composed.text[1:] + "."])
            return Statement([composed.text]) if composed.findings else self._result("brief")
        if pool == "list":
            mark = self.random.choice(["\n- ", "\n* ", "\n  ", "\n• "])
            items = [each.sentences[0].rstrip(".").lower() for each in self._draw("term", self.random.randint(2, 4))]
            return Statement([phrase("list_lead", self.random) + ":" + "".join(mark + item for item in items)])
        return self._draw(pool, 1)[0]

    def _verdict(self) -> Part:
        """A word or two, which only its place tells from a history."""
        return Part(
            Role.FINDING, self._draw(self.random.choice(["term", "brief"]), 1) + self._draw("brief", self._chance(0.5))
        )

    def _field(self, rule: str = "field") -> Statement:
        return Statement([phrase(rule, self.random)])

    def _corrections(self) -> list[Statement]:
        return self._draw("C", self._chance(0.7)) + self._results(self.random.randint(0, 2)) or self._results(1)

    def _history(self) -> Part:
        pool = self.random.choices(["H", "clinical", "term", "indication"], [40, 10, 10, 40])[0]
        first = [self._indication()] if pool == "indication" else self._draw(pool, 1)
        return Part(Role.HISTORY, first + self._draw("clinical", self.random.choice([0, 0, 0, 1, 2])))

    def _indication(self) -> Statement:
        def condition(_: re.Match[str]) -> str:
            return self._draw("term", 1)[0].sentences[0].rstrip(".").lower()

        return Statement([re.sub("CONDITION", condition, phrase("indication", self.random))])

    def _comparison(self) -> Part:
        if self._chance(0.55):
            return self._aside("comparison")
        header = self.headers.unheard_of(self.random) if self._chance(0.3) else None
        return self._aside("bare_comparison")._replace(header=header)

    def _title(self, rule: str) -> Part:
        label = f"{phrase('exam_label', self.random)}: " * self._chance(0.25)
        title = label + phrase(rule, self.random)
        title = title.upper() if self._chance(0.33) else title
        return Part(Role.ASIDE, [Statement([title + self.random.choice(["", "", ":", ":", "."])])])

    def _aside(self, rule: str) -> Part:
        return Part(Role.ASIDE, [Statement([phrase(rule, self.random)])])

    def _draw(self, pool: str, count: int) -> list[Statement]:
        return self.random.choices(self.pools[pool], k=count)

    def _chance(self, rate: float) -> bool:
        return self.random.random() < rate
