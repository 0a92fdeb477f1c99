"""Changes to a sentence whose effect on its labels is known. They keep the model from learning shortcuts."""

import re
from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from tfradannot.text.tokens import token_lists
from tfradannot.training.findings.composing import PHRASING, made_up_word, spell_out
from tfradannot.training.findings.examples import Example, kinds_of, mention_pattern

_MIRROR = {"left": "right", "lt": "rt", "lll": "rll", "lul": "rul", "l": "r", "leftward": "rightward"}
_MIRROR |= {right: left for left, right in _MIRROR.items()}
_ONE_SIDED = re.compile(r"lingul|mid|rml|levo|dextro|atri|ventric|\b[lr](ij|ue|sc|[ulm]z)|\bl \d|\br /")
_WORDINGS = 400  # lead-ins and lead-outs drawn for each epoch


class Reworder:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.lead_ins, self.lead_outs = (
            [" ".join(token.word for token in tokens) for tokens in token_lists(drawn)]
            for drawn in (
                [spell_out(PHRASING[key], random) for _ in range(_WORDINGS)] for key in ("lead_ins", "lead_outs")
            )
        )

    def reword(self, example: Example) -> Example:
        if "foreign" in example.kinds:
            return example
        changes = {
            self._swap_sides: 0.5,
            self._swap_finding: 0.25,
            self._respell: 0.15,
            self._mistype: 0.25,
            self._drop_commas: 0.1,
            self._add_noise: 0.25,
            self._wrap: 0.35,
        }
        for change, chance in changes.items():
            if self.random.random() < chance:
                example = change(example)
        return example

    def join(self, examples: Sequence[Example]) -> Example:
        """Sentences run together, as in a report with no full stops."""
        statements = tuple(statement for example in examples for statement in example.statements)
        kinds = kinds_of(statements)
        if kinds != {"abnormal"}:
            unsure = any("abnormal" in example.kinds for example in examples)
            has_normal = any(example.kinds == {"normal"} for example in examples)
            pooled = frozenset().union(*(example.kinds for example in examples))
            kinds = frozenset({"normal"}) if has_normal and not unsure else pooled
        unknown = frozenset().union(*(example.unknown for example in examples))
        link = self.random.choice([" ", " ", " ", " ; "])
        return Example(link.join(example.text for example in examples), statements, kinds, unknown)

    def _swap_sides(self, example: Example) -> Example:
        if _ONE_SIDED.search(example.text):
            return example
        statements = tuple(
            each._replace(qualifiers=frozenset(_MIRROR.get(q, q) for q in each.qualifiers))
            for each in example.statements
        )
        return example._replace(text=" ".join(_MIRROR.get(w, w) for w in example.text.split()), statements=statements)

    def _swap_finding(self, example: Example) -> Example:
        names = self.random.choice(PHRASING["swaps"])
        stated = {statement.heading for statement in example.statements}
        old = next((name for name in names if names[name] in stated and f" {name} " in f" {example.text} "), None)
        new = self.random.choice(list(names))
        if not old or names[new] in stated | example.unknown:
            return example
        text = f" {example.text} ".replace(f" {old} ", f" {new} ").strip()
        if mention_pattern(names[old]).search(text) or re.search(r"calcifi|pericardial|like", example.text):
            return example
        statements = tuple(
            each._replace(heading=names[new], indexed=None) if each.heading == names[old] else each
            for each in example.statements
        )
        return example._replace(text=text, statements=statements)

    def _respell(self, example: Example) -> Example:
        return example._replace(text=" ".join(PHRASING["spellings"].get(word, word) for word in example.text.split()))

    def _mistype(self, example: Example) -> Example:
        words = example.text.split()
        if not (long := [index for index, word in enumerate(words) if len(word) > 6]):
            return example
        index = self.random.choice(long)
        word = words[index]
        at = self.random.randrange(1, len(word) - 1)
        slip = self.random.choice(
            [
                word[at + 1],
                word[at + 1] + word[at],
                word[at] + word[at : at + 2],
                self.random.choice(ascii_lowercase) + word[at + 1],
            ]
        )
        words[index] = word[:at] + slip + word[at + 2 :]
        return example._replace(text=" ".join(words))

    def _drop_commas(self, example: Example) -> Example:
        return example._replace(text=example.text.replace(" ,", ""))

    def _add_noise(self, example: Example) -> Example:
        words = example.text.split()
        # Beside a clean bill of health, an unknown word may be a finding, so only fillers go there.
        unknown_is_safe = example.kinds != {"normal"} or len(words) > 7
        for _ in range(self.random.randint(1, 2)):
            filler = self.random.choice(PHRASING["fillers"])
            noise = made_up_word(self.random) if unknown_is_safe and self.random.random() < 0.7 else filler
            words.insert(self.random.randint(0, len(words)), noise)
        return example._replace(text=" ".join(words))

    def _wrap(self, example: Example) -> Example:
        if example.kinds not in ({"normal"}, {"abnormal"}):
            return example
        before = self.random.choice(self.lead_ins) if self.random.random() < 0.75 else ""
        after = self.random.choice(self.lead_outs) if not before or self.random.random() < 0.25 else ""
        return example._replace(text=f"{before} {example.text} {after}".strip())
