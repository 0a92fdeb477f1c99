"""The outputs of a findings model: headings, and the decoder's tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

import numpy as np

from tfradannot.knowledge.files import read_knowledge
from tfradannot.records import STATUSES, SentenceKind

QUALIFIER_GROUPS: dict[str, dict[str, str]] = read_knowledge("qualifiers")
QUALIFIER_PATTERNS = {term: pattern for group in QUALIFIER_GROUPS.values() for term, pattern in group.items()}
# Under an organ's heading these are the finding itself: Lung/hypoinflation is no detail of Lung/hyperdistention.
NAMING_QUALIFIERS = (
    "hypoinflation",
    "hyperdistention",
    "enlarged",
    "degenerative",
    "tortuous",
    "elevated",
    "flattened",
    "blunted",
)
KINDS = ("abnormal", *get_args(SentenceKind))

# For one heading in one sentence, the decoder writes: status, qualifiers, [status, qualifiers, ...], END.
# The statuses are tokens 0 to 2. END also starts the sequence.
END = len(STATUSES)
FIRST_QUALIFIER = END + 1
MAX_STEPS = 24


@dataclass(frozen=True)
class Terms:
    headings: Sequence[str]
    qualifiers: Sequence[str]  # in the order in which a label lists them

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
        return Terms(
            [*self.headings, *sorted(set(headings) - set(self.headings))],
            [*self.qualifiers, *sorted(set(qualifiers) - set(self.qualifiers))],
        )
