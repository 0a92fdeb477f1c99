"""The outputs of a findings model: headings, and the decoder's tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.names import LEARNED_NAMES, Rule
from tfradannot.knowledge.sides import SIDES
from tfradannot.records import STATUSES, SentenceKind

KINDS = ("abnormal", *get_args(SentenceKind))

# For one heading in one sentence, the decoder writes: status, qualifiers, [status, qualifiers, ...], END.
# The statuses are tokens 0 to 2. END also starts the sequence.
END = len(STATUSES)
FIRST_QUALIFIER = END + 1
MAX_STEPS = 24

# What the detail heads say yes or no to, and the words that they point at.
FLAGS = ("misplaced", "replaces", "size", "earlier_size", "tip", "carina")
POINTERS = ("first", "last", "size", "earlier_size", "tip_first", "tip_last", "carina")
MOST_RANKS = 3


@dataclass(frozen=True)
class Terms:
    headings: Sequence[str]
    qualifiers: Sequence[str]  # in the order in which a label lists them
    names: Sequence[str] = ()  # the learned ones
    name_headings: Sequence[str] = ()

    @property
    def token_count(self) -> int:
        return FIRST_QUALIFIER + len(self.qualifiers)

    @cached_property
    def heading_ids(self) -> dict[str, int]:
        return {heading: index for index, heading in enumerate(self.headings)}

    @cached_property
    def qualifier_tokens(self) -> dict[str, int]:
        return {qualifier: FIRST_QUALIFIER + index for index, qualifier in enumerate(self.qualifiers)}

    def qualifier_mask(self, qualifiers: Iterable[str]) -> np.ndarray:
        return np.isin(self.qualifiers, list(qualifiers))

    def extended(self, headings: Iterable[str], qualifiers: Iterable[str]) -> "Terms":
        """New terms go last, so that trained weights keep their rows."""
        names = dict(zip(self.names, self.name_headings, strict=True))
        names |= {name: known["heading"] for name, known in LEARNED_NAMES.items() if name not in names}
        return Terms(
            [*self.headings, *sorted(set(headings) - set(self.headings))],
            [*self.qualifiers, *sorted(set(qualifiers) - set(self.qualifiers))],
            [*names],
            [*names.values()],
        )

    def names_by_heading(self) -> np.ndarray:
        """[headings, 1 + names]: 1 where the name is one of the heading's. Any heading may have none."""
        return np.array([[True, *(own == each for own in self.name_headings)] for each in self.headings], np.float32)

    def sides(self, qualifiers: tf.Tensor) -> tf.Tensor:
        """Per finding: 0, or 1 + its side's place in SIDES. A finding has one side at most."""
        numbers = sum(number * self.qualifier_mask([side]) for number, side in enumerate(SIDES, 1))
        return tf.cast(tf.matmul(qualifiers, np.array(numbers, np.float32)[:, None])[:, 0], tf.int32)

    def rules_met(self, rules: Sequence[Rule], heading: tf.Tensor, qualifiers: tf.Tensor) -> tf.Tensor:
        """[findings, rules]. A rule is a `heading`, `with` one of some qualifiers or `without` any of them."""
        headings = np.array([self.heading_ids[rule["heading"]] for rule in rules], np.int32)
        listed = np.stack([self.qualifier_mask(rule.get("with", rule.get("without", []))) for rule in rules], 1)
        has_listed = tf.matmul(qualifiers, listed.astype(np.float32)) > 0
        return (heading[:, None] == headings) & (has_listed == np.array(["with" in rule for rule in rules]))
