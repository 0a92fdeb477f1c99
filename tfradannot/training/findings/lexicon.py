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

    def swap(self, example: Example, random: Random) -> Example:
        """Another wording of one finding or, half of the time, another finding that could stand in its place."""
        words = example.text.split()
        candidates = [
            (each, span)
            for each in _swappable(example)
            if (span := each.spans["mention"])
            and " ".join(words[span.start : span.stop]) in self.wordings.get(concept(each), ())
        ]
        if not candidates:
            return example
        old, span = random.choice(candidates)
        if concept(old) not in self.alike:
            return example
        name = random.choice(self.alike[concept(old)]) if random.random() < 0.5 else concept(old)
        new = old if name == concept(old) else _as(old, name)
        if new.heading != old.heading and new.heading in example.unknown.union(
            each.heading for each in example.statements
        ):
            return example
        new = new._replace(
            weight=min(new.weight, SWAPPED_WEIGHT if old.heading != OTHER_ABNORMALITY else 0.0), indexed=None
        )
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
