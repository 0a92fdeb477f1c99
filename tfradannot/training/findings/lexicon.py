"""Swaps the words that name a finding, so that a wording which was written once is met in every kind of sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from tfradannot.knowledge.names import LEARNED_NAMES
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY
from tfradannot.training.findings.composing import PHRASING
from tfradannot.training.findings.examples import Example, Statement, rewritten

LONGEST_WORDING = 4
SELF_CONTAINED = 0.75  # the share of a wording's uses that must name the same thing: "fluid" alone does not
PRACTICE = 4  # sentences an epoch for each learned name and status
SWAPPED_WEIGHT = 0.15  # a wording can imply qualifiers of its own


def concept(statement: Statement) -> str:
    return str(statement.details.get("name") or statement.heading)


class Lexicon:
    def __init__(self, examples: Sequence[Example]) -> None:
        named: Counter[tuple[str, str]] = Counter()
        for example in examples:
            words = example.text.split()
            for statement in _swappable(example):
                span = statement.spans["mention"] or range(0)
                named[concept(statement), " ".join(words[span.start : span.stop])] += 1
        wordings = {wording for _, wording in named}
        uses: Counter[str] = Counter()
        for example in examples:
            if example.follow_up is not None and "aside" not in example.kinds:  # only these give their mentions
                words = example.text.split()
                runs = (
                    " ".join(words[at : at + size])
                    for size in range(1, LONGEST_WORDING + 1)
                    for at in range(len(words) - size + 1)
                )
                uses.update(run for run in runs if run in wordings)
        self.wordings: dict[str, list[str]] = defaultdict(list)
        for (name, wording), count in named.items():
            if count >= SELF_CONTAINED * uses[wording] > 0 and not set(wording.split()) & {*SIDES, "no", "not"}:
                self.wordings[name].append(wording)
        groups = [[name for name in group if name in self.wordings] for group in PHRASING["alike"]]
        self.alike = {name: group for group in groups for name in group}
        self.conditions = [name for name in self.alike if "device" not in LEARNED_NAMES.get(name, {})]
        # By status: sentences about one finding, in no place.
        self.frames: dict[tuple[str, ...], list[Example]] = defaultdict(list)
        for example in examples:
            only = [each for each in self._stated(example) if (each,) == example.statements and not each.qualifiers]
            if only and len(only[0].statuses) == 1 and concept(only[0]) in self.conditions and not example.unknown:
                self.frames[only[0].statuses].append(example)

    def practice(self, random: Random) -> list[Example]:
        """Rare conditions are seldom written as denied or doubted, so each is put in sentences of every status."""
        return [
            self._swapped(example, example.statements[0], name, random)
            for name in self.conditions
            if name in LEARNED_NAMES
            for frames in self.frames.values()
            for example in random.choices(frames, k=PRACTICE)
        ]

    def swap(self, example: Example, random: Random) -> Example:
        """Another wording of one finding or, half of the time, another finding that could stand in its place."""
        candidates = self._stated(example)
        if not candidates or concept(old := random.choice(candidates)) not in self.alike:
            return example
        name = random.choice(self.alike[concept(old)]) if random.random() < 0.5 else concept(old)
        return self._swapped(example, old, name, random)

    def _stated(self, example: Example) -> list[Statement]:
        """The statements whose own words name them, with no help from the rest of the sentence."""
        words = example.text.split()
        return [
            each
            for each in _swappable(example)
            if (span := each.spans["mention"])
            and " ".join(words[span.start : span.stop]) in self.wordings.get(concept(each), ())
        ]

    def _swapped(self, example: Example, old: Statement, name: str, random: Random) -> Example:
        new = old if name == concept(old) else _as(old, name)
        taken = example.unknown.union(each.heading for each in example.statements)
        if new.heading != old.heading and new.heading in taken:
            return example
        weight = min(new.weight, SWAPPED_WEIGHT if old.heading != OTHER_ABNORMALITY else 0.0)
        new = new._replace(weight=weight, indexed=None)
        words, span = example.text.split(), old.spans["mention"] or range(0)
        words[span.start : span.stop] = [random.choice(self.wordings[name]), *[""] * (len(span) - 1)]
        statements = tuple(new if each is old else each for each in example.statements)
        return rewritten(example._replace(statements=statements), words)


def _swappable(example: Example) -> list[Statement]:
    """The statements that share their words with no other."""
    taken = Counter(at for statement in example.statements for at in statement.spans.get("mention") or ())
    return [
        statement
        for statement in example.statements
        if (span := statement.spans.get("mention")) and not statement.optional and all(taken[at] == 1 for at in span)
    ]


def _as(statement: Statement, name: str) -> Statement:
    heading = LEARNED_NAMES[name]["heading"] if name in LEARNED_NAMES else name
    qualifiers = statement.qualifiers & set(SIDES) if heading == OTHER_ABNORMALITY else statement.qualifiers - {"lung"}
    if heading in PHRASING["in the lung"] and statement.statuses != ("absent",):
        qualifiers |= {"lung"}
    details = {**statement.details, "name": name if name in LEARNED_NAMES else None}
    return statement._replace(heading=heading, qualifiers=qualifiers, details=details)
