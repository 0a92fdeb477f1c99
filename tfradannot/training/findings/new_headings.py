"""A user's own headings. They have few sentences, and the many bundled ones know nothing of them."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tfradannot.knowledge.vocabulary import HEADINGS, OTHER_ABNORMALITY
from tfradannot.training.findings.examples import Example, Statement

LEAST_SHARE = 0.15  # of a heading's sentences, for a word to be typical of it
LEAST_LIFT = 10  # how many times commoner the word is there than in all sentences
PRACTICE = 120  # sentences an epoch for each new heading


class NewHeadings:
    def __init__(self, examples: Sequence[Example]) -> None:
        new = sorted({statement.heading for example in examples for statement in example.statements} - set(HEADINGS))
        self.examples = {name: [e for e in examples if any(s.heading == name for s in e.statements)] for name in new}
        self.by_word: dict[str, set[str]] = {}
        self.dice: dict[tuple[str, str], float] = {}
        overall = Counter(word for example in examples for word in set(example.text.split()))
        for heading, own in self.examples.items():
            for word, count in Counter(word for example in own for word in set(example.text.split())).items():
                self.dice[heading, word] = 2 * count / (len(own) + overall[word])
                if count / len(own) >= max(LEAST_SHARE, LEAST_LIFT * overall[word] / len(examples)):
                    self.by_word.setdefault(word, set()).add(heading)

    def practice(self, random: Random) -> list[Example]:
        """Their sentences again. What now has a heading is no longer an Other Abnormality."""
        drawn = [example for own in self.examples.values() for example in random.choices(own, k=PRACTICE)]
        return [example._replace(unknown=example.unknown - {OTHER_ABNORMALITY}) for example in drawn]

    def adapted(self, example: Example) -> Example:
        """Tie each new heading to its most typical word, and not to whichever word training happens to try first.

        A labelled sentence with a word typical of a new heading may or may not mention that heading.
        """
        if not self.examples:
            return example
        words = example.text.split()

        def named(statement: Statement) -> Statement:
            if statement.heading not in self.examples:
                return statement
            return statement._replace(
                typical_word=max(words, key=lambda word: self.dice.get((statement.heading, word), 0))
            )

        headings = [self.by_word.get(word, set()) for word in words] if example.in_impression is None else []
        return example._replace(
            statements=tuple(map(named, example.statements)), unknown=example.unknown.union(*headings)
        )
