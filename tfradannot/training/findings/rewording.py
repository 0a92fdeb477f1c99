"""Changes to a sentence whose effect on its labels is known. They keep the model from learning shortcuts."""

import re
from collections.abc import Sequence
from random import Random

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.sides import SIDES
from tfradannot.text.tokens import token_lists
from tfradannot.training.findings.composing import PHRASING, made_up_word, spell_out
from tfradannot.training.findings.cues import states
from tfradannot.training.findings.examples import Example, kinds_of, mention_pattern, rewritten
from tfradannot.training.findings.lexicon import Lexicon, concept
from tfradannot.training.slips import cut_short, mistyped

_MIRROR = {"left": "right", "lt": "rt", "lll": "rll", "lul": "rul", "l": "r", "leftward": "rightward"}
_MIRROR |= {right: left for left, right in _MIRROR.items()}
_ONE_SIDED = re.compile(
    r"lingul|mid|rml|levo|dextro|atri|ventric|\b[lr](ij|ue|sc|[ulm]z)|\bl \d|\br /"
    r"|\barch\b|knob|knuckle|situs|(stomach|gastric) bubble|cardiac apex"
)
_MIRROR_IMAGES = {"Right Aortic Arch", "Dextrocardia", "Situs Inversus"}  # on the other side, these are normal
_LOBE = re.compile(r"(right (upper|middle|lower)|left (upper|lower)) lobe")
_WORDINGS = 400  # lead-ins and lead-outs drawn for each epoch


class Reworder:
    def __init__(self, random: Random, lexicon: Lexicon) -> None:
        self.random, self.lexicon = random, lexicon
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
            self._swap_finding: 0.5,
            self._head_with_side: 0.1,
            self._swap_sides: 0.5,
            self._shorten_lobes: 0.25,
            self._respell: 0.15,
            self._paraphrase: 0.4,
            self._mistype: 0.25,
            self._abbreviate: 0.05,
            self._drop_commas: 0.1,
            self._add_noise: 0.25,
            self._wrap: 0.3,
        }
        for change, chance in changes.items():
            if self.random.random() < chance:
                example = change(example)
        return example

    def join(self, examples: Sequence[Example]) -> Example:
        """Sentences run together, as in a report with no full stops, or where the reader has joined too much."""
        joined = examples[0]
        link = self.random.choice(["", "", "", ";", ";"])
        for example in examples[1:]:
            statements = (*joined.statements, *example.statements)
            twice = {each.heading for each in joined.statements} & {each.heading for each in example.statements}
            if any(each.heading in twice and each.details and "mention" not in each.spans for each in statements):
                continue  # nothing would say whose details are whose
            both = joined, example
            # A bare comma is only clear before a statement that opens with its own verdict.
            opens = re.match(r"(no|there|new|stable|persistent|possible) ", example.text)
            before = f"{joined.text} {',' if opens and not link and self.random.random() < 0.4 else link}".strip()
            later = rewritten(example, example.text.split(), before)
            statements = (*joined.statements, *later.statements)
            kinds = kinds_of(statements)
            if kinds != {"abnormal"}:
                is_normal = any(each.kinds == {"normal"} for each in both) and all(
                    "abnormal" not in each.kinds for each in both
                )
                kinds = frozenset({"normal"}) if is_normal else joined.kinds | example.kinds
            advice = {each.follow_up for each in both}
            follow_up = True if True in advice else None if None in advice else False
            joined = Example(later.text, statements, kinds, joined.unknown | example.unknown, follow_up=follow_up)
        return joined

    def _swap_sides(self, example: Example) -> Example:
        if _ONE_SIDED.search(example.text) or any(concept(each) in _MIRROR_IMAGES for each in example.statements):
            return example
        statements = tuple(
            each._replace(qualifiers=frozenset(_MIRROR.get(q, q) for q in each.qualifiers))
            for each in example.statements
        )
        return example._replace(text=" ".join(_MIRROR.get(w, w) for w in example.text.split()), statements=statements)

    def _head_with_side(self, example: Example) -> Example:
        """As in "Right lung: basal atelectasis"."""
        unsided = read_knowledge("linking")["unsided"]
        if any(states(side, example.text) for side in SIDES) or _ONE_SIDED.search(example.text):
            return example
        if any(each.heading in unsided or each.qualifiers & set(SIDES) for each in example.statements):
            return example
        side = self.random.choice(SIDES[:2])
        statements = tuple(each._replace(qualifiers=each.qualifiers | {side}) for each in example.statements)
        header = spell_out(PHRASING["side header"], self.random).replace("SIDE", side)
        return rewritten(example._replace(statements=statements), example.text.split(), " ".join(header.split()))

    def _swap_finding(self, example: Example) -> Example:
        if any(statement.spans for statement in example.statements):
            return self.lexicon.swap(example, self.random)
        names = self.random.choice(PHRASING["swaps"])
        stated = {statement.heading for statement in example.statements}
        old = next((name for name in names if names[name] in stated and f" {name} " in f" {example.text} "), None)
        new = self.random.choice(list(names))
        if not old or names[new] in stated | example.unknown or self.random.random() < 0.5:
            return example
        text = f" {example.text} ".replace(f" {old} ", f" {new} ").strip()
        if mention_pattern(names[old]).search(text) or re.search(r"calcifi|pericardial|like", example.text):
            return example
        statements = tuple(
            each._replace(heading=names[new], indexed=None) if each.heading == names[old] else each
            for each in example.statements
        )
        return example._replace(text=text, statements=statements)

    def _shorten_lobes(self, example: Example) -> Example:
        """As in "RUL", which few labelled sentences have."""
        words = example.text.split()
        labelled = {qualifier for each in example.statements for qualifier in each.qualifiers}
        for at in range(len(words)):
            if _LOBE.fullmatch(" ".join(lobe := words[at : at + 3])) and " ".join(lobe[1:]) in labelled:
                words[at : at + 3] = "".join(word[0] for word in lobe), "", ""
        return rewritten(example, words)

    def _respell(self, example: Example) -> Example:
        return rewritten(example, [PHRASING["spellings"].get(word, word) for word in example.text.split()])

    def _paraphrase(self, example: Example) -> Example:
        words = example.text.split()
        return rewritten(example, [self.random.choice(_SYNONYMS.get(word, [word])) for word in words])

    def _mistype(self, example: Example) -> Example:
        words = example.text.split()
        if not (long := [index for index, word in enumerate(words) if len(word) > 6]):
            return example
        index = self.random.choice(long)
        words[index] = mistyped(words[index], self.random)
        return example._replace(text=" ".join(words))

    def _abbreviate(self, example: Example) -> Example:
        words = [cut_short(word) or word if self.random.random() < 0.6 else word for word in example.text.split()]
        return example._replace(text=" ".join(words))

    def _drop_commas(self, example: Example) -> Example:
        return rewritten(example, ["" if word == "," else word for word in example.text.split()])

    def _add_noise(self, example: Example) -> Example:
        words = example.text.split()
        # Beside a clean bill of health, an unknown word may be a finding, so only fillers go there.
        unknown_is_safe = example.kinds != {"normal"} or len(words) > 7
        spanned = {at for each in example.statements for span in each.spans.values() for at in span or ()}
        free = [at for at in range(len(words)) if at not in spanned]
        for at in self.random.sample(free, min(len(free), self.random.randint(1, 2))):
            filler = self.random.choice(PHRASING["fillers"])
            noise = made_up_word(self.random) if unknown_is_safe and self.random.random() < 0.7 else filler
            words[at] = " ".join(self.random.sample([words[at], noise], 2))
        return rewritten(example, words)

    def _wrap(self, example: Example) -> Example:
        if example.kinds not in ({"normal"}, {"abnormal"}):
            return example
        if self.random.random() < 0.1:
            return rewritten(example, example.text.split(), *self.random.choice(PHRASING["brackets"]))
        before = self.random.choice(self.lead_ins) if self.random.random() < 0.75 else ""
        after = self.random.choice(self.lead_outs) if not before or self.random.random() < 0.25 else ""
        advises = bool(re.search("recommend", after))
        return rewritten(
            example._replace(follow_up=None if advises else example.follow_up), example.text.split(), before, after
        )


_SYNONYMS = {word: group for line in PHRASING["synonyms"] for group in [line.split(", ")] for word in group}
