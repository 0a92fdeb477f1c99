"""Composes labelled sentences from the grammar in knowledge/phrasing.yaml."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, cast

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS, OTHER_ABNORMALITY
from tfradannot.records import LabelledReport, SentenceKind, StatedFinding, Status
from tfradannot.text.grammar import expand

PHRASING: dict[str, Any] = read_knowledge("phrasing")
KIND_WEIGHTS = {
    "lung": 28,
    "pleural": 22,
    "sided": 10,
    "device": 7,
    "midline device": 4,
    "graded": 18,
    "sized": 5,
    "plain": 6,
}
STATUS_WEIGHTS: dict[Status, int] = {"present": 50, "uncertain": 20, "absent": 30}
# The findings behind CheXpert's observations are drawn more often.
COMMON = re.compile(
    r"Opacity/lung$|Consolidation|Pulmonary (Atel|Edema)|Pneumo(nia|thorax)|Pleural Eff"
    r"|Cardiomegaly|Mediastinum|Nodule|Mass/lung"
)
SHADOWS = ("Opacity", "Consolidation", "Density", "Infiltrate", "Airspace Disease")
DIAGNOSES = ("Pneumonia", "Pulmonary Atelectasis", "Cicatrix/lung", "Mass/lung", "Nodule/lung", OTHER_ABNORMALITY)
_SYLLABLES = [start + vowel for start in "b c d f g h l m n p r s t v z ch ph tr st gl".split() for vowel in "aeiouy"]  # noqa: SIM905
_ENDINGS = ("", "", "n", "l", "osis", "oma", "itis", "ia", "ic", "al", "ed", "ine", "cele", "pathy")


class Phrase(NamedTuple):
    text: str
    findings: list[StatedFinding]


def made_up_word(random: Random) -> str:
    return "".join(random.choices(_SYLLABLES, k=random.randint(2, 4))) + random.choice(_ENDINGS)


def spell_out(template: str | list[str], random: Random) -> str:
    """Make every choice in a template, or in one drawn from a list."""
    text = template if isinstance(template, str) else random.choice(template)
    text = expand(text.replace("TITLE", PHRASING["title"]), random)
    return re.sub(r"\bN\b", lambda _: made_up_word(random), text)


class Composer:
    def __init__(self, random: Random) -> None:
        self.random = random

    def sentence(self) -> LabelledReport:
        draw = self.random.random()
        kind: SentenceKind | None = None
        if draw < 0.06:
            phrase, kind = Phrase(self._frame("aside", self._list("present", "or").text), []), "aside"
        elif draw < 0.07:
            phrase, kind = Phrase(spell_out(PHRASING["title"], self.random), []), "aside"
        elif draw < 0.085:
            phrase, kind = Phrase(spell_out(PHRASING["normal"], self.random), []), "normal"
        elif draw < 0.095:
            phrase, kind = Phrase(spell_out(PHRASING["nonsense"], self.random), []), "foreign"
        elif draw < 0.11:
            phrase = Phrase(spell_out(PHRASING["unknown"], self.random), [StatedFinding("present", OTHER_ABNORMALITY)])
        elif draw < 0.125:
            phrase = self._same_side()
        elif draw < 0.24:
            phrase = self._two_sides()
        elif draw < 0.35:
            phrase = self._diagnosis()
        else:
            phrase = self._clause()
        while phrase.findings and self.random.random() < 0.25:
            phrase = self._and_then(phrase, self._clause())
        return LabelledReport(None, phrase.text, findings=phrase.findings, kind=kind)

    def _clause(self) -> Phrase:
        status, kind = self._status(), self._kind()
        if "device" in kind:
            status = "absent" if status == "absent" else "present"
            phrase = self._list(status, "and", kind)
            return Phrase(self._frame(f"device {status}", phrase.text), phrase.findings)
        if status == "present" and self.random.random() < 0.08:
            phrase = self._list(status, "or the", kind)
            return Phrase(self._frame("unchanged", phrase.text), phrase.findings)
        phrase = self._list(status, "and" if status == "present" else "or", kind)
        return Phrase(self._frame(status, phrase.text), phrase.findings)

    def _and_then(self, first: Phrase, second: Phrase) -> Phrase:
        # After a denial or a hedge, a comma alone would leave the scope open, unless the clause has its own verb.
        closed = first.findings[-1].status == "present" and second.findings[0].status == "present"
        closed |= bool(re.match(r"(?i)(there|no|new|stable|persistent|possible) ", second.text))
        closed |= bool(re.match(r"(mild|small|moderate|large)\b.* is (present|seen|noted|new)$", second.text))
        link = spell_out(
            "{,|,|, and| and|;|, but}" if closed else "{;|, but|; however,|, although| while}", self.random
        )
        return Phrase(f"{first.text}{link} {second.text}", first.findings + second.findings)

    def _list(self, status: Status, conjunction: str, kind: str | None = None) -> Phrase:
        count = self.random.choices([1, 2, 3, 5], [50, 25, 18, 7] if status == "absent" else [75, 20, 5, 0])[0]
        kind = kind or self._kind()
        others = [each for each in KIND_WEIGHTS if ("device" in each) == ("device" in kind)]
        kinds = [kind, *self.random.choices(others, [KIND_WEIGHTS[each] for each in others], k=count - 1)]
        items = [self._finding(each, status, bare=status == "absent" and count > 1) for each in kinds]
        # A side before the first item of a list could be read as covering all of it.
        items.sort(key=lambda item: any(side in item.findings[0].label for side in SIDES))
        texts = [item.text for item in items]
        text = f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}" if count > 1 else texts[0]
        return Phrase(text, [finding for item in items for finding in item.findings])

    def _two_sides(self) -> Phrase:
        """One finding with its own size or status on each side."""
        kind = self.random.choice(["pleural", "pleural", "lung"])
        label = self._label(kind)
        sides = self.random.sample(SIDES[:2], 2)
        name = spell_out(PHRASING["findings"][kind][label], self.random)
        draw = self.random.random()
        if kind == "pleural" and draw < 0.25:
            sizes = self.random.sample(list(PHRASING["sizes"]), 2)
            text = _fill(
                spell_out(PHRASING["two sizes"], self.random), X=name, A=sides[0], B=sides[1], P=sizes[0], Q=sizes[1]
            )
            return Phrase(text, [_stated("present", label, pair) for pair in zip(sides, sizes, strict=True)])
        if draw < 0.55:
            statuses = self.random.choice(list(PHRASING["two sides"]))
            text = _fill(spell_out(PHRASING["two sides"][statuses], self.random), X=name, A=sides[0], B=sides[1])
            return Phrase(text, [_stated(s, label, [side]) for s, side in zip(statuses.split(), sides, strict=True)])
        clauses = []
        for side in sides:
            status = self._status()
            phrase = self._finding(kind, status, label, side)
            clauses.append(Phrase(self._frame(status, phrase.text), phrase.findings))
        return self._and_then(*clauses)

    def _same_side(self) -> Phrase:
        *headings, frame = self.random.choice(PHRASING["same side"])
        side = self.random.choice(SIDES[:2])
        text = _fill(spell_out(frame, self.random), A=side)
        return Phrase(text, [_stated("present", heading, [side]) for heading in headings])

    def _diagnosis(self) -> Phrase:
        """A shadow, and one or two diagnoses that take its place."""
        names = PHRASING["findings"]["lung"]
        shadow = self.random.choice([label for label in names if label.startswith(SHADOWS)])
        place = self.random.choice(list(PHRASING["regions"]))
        text = self._placed(spell_out(names[shadow], self.random), PHRASING["regions"][place])
        status = self._status()
        labels = self.random.sample(DIAGNOSES, self.random.choice([1, 1, 2]))
        if len(labels) == 2 and status == "present":
            status = "uncertain"
        offered = spell_out(" {or|versus|and/or|vs} " if status == "uncertain" else " or ", self.random).join(
            spell_out(names[label], self.random) for label in labels
        )
        link = spell_out("{,|} " + PHRASING["links"][status], self.random)
        taken = [] if status == "absent" else place.split("/")
        findings = [_stated("present", shadow, place.split("/")), *(_stated(status, label, taken) for label in labels)]
        return Phrase(f"{spell_out('{|||there is |new |persistent }', self.random)}{text}{link} {offered}", findings)

    def _finding(
        self, kind: str, status: Status, label: str | None = None, side: str | None = None, bare: bool = False
    ) -> Phrase:
        label = label or self._label(kind)
        text = spell_out(PHRASING["findings"][kind][label], self.random)
        qualifiers: list[str] = []
        places = PHRASING["regions"] if kind == "lung" else PHRASING["sides"]
        detail = 0.0 if bare else 0.35 if status == "absent" else 0.8
        if side or (kind in ("lung", "pleural", "sided", "device") and self.random.random() < detail):
            place = self.random.choice([each for each in places if not side or each.endswith(side)])
            text = self._placed(text, places[place])
            qualifiers += place.split("/")
        degrees = PHRASING["sizes"] if kind in ("pleural", "sized") and "Thick" not in label else PHRASING["grades"]
        chance = {"pleural": 0.7, "sized": 0.6, "graded": 0.7, "lung": 0.25}.get(kind, 0)
        if self.random.random() < detail * chance and not re.match("Nodule|Mass|.*Granuloma", label):
            degree = self.random.choice(list(degrees))
            text = f"{spell_out(degrees[degree], self.random)} {text}"
            qualifiers.append(degree)
        return Phrase(text, [_stated(status, label, qualifiers)])

    def _placed(self, name: str, wordings: list[str]) -> str:
        before, after = (spell_out(wording, self.random) for wording in wordings)
        return f"{before} {name}" if self.random.random() < 0.6 else f"{name} {after}"

    def _frame(self, frame: str, text: str) -> str:
        return _fill(spell_out(PHRASING["frames"][frame], self.random), X=text)

    def _label(self, kind: str) -> str:
        labels = list(PHRASING["findings"][kind])
        return cast(str, self.random.choices(labels, [4 if COMMON.match(label) else 1 for label in labels])[0])

    def _kind(self) -> str:
        return self.random.choices(list(KIND_WEIGHTS), list(KIND_WEIGHTS.values()))[0]

    def _status(self) -> Status:
        return self.random.choices(list(STATUS_WEIGHTS), list(STATUS_WEIGHTS.values()))[0]


def _stated(status: Status, label: str, added: Sequence[str]) -> StatedFinding:
    heading, *qualifiers = [*label.split("/"), *added]
    if heading == OTHER_ABNORMALITY:
        qualifiers = [qualifier for qualifier in qualifiers if qualifier in SIDES]
    elif status == "absent":
        qualifiers = [
            qualifier for qualifier in qualifiers if qualifier in SIDES or qualifier in (*NAMING_QUALIFIERS, "pleura")
        ]
    elif (
        not set(added) - {*PHRASING["sizes"], *PHRASING["grades"]}
        and qualifiers[:1] == ["lung"]
        and "Opac" not in label
    ):
        qualifiers = qualifiers[1:]  # coders write `lung` only before a place
    return StatedFinding(status, "/".join([heading, *qualifiers]))


def _fill(frame: str, **slots: str) -> str:
    return re.sub(rf"\b[{''.join(slots)}]\b", lambda slot: slots[slot[0]], frame)
