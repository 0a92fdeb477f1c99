"""Headers beyond the usual ones, so that the reader knows a header by its place and its look."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tfradannot.corpora.notation import Document
from tfradannot.training.findings.composing import made_up_word
from tfradannot.training.reader.pools import NAMES_CHEST, NAMES_SIDE


class Headers:
    def __init__(self, documents: Sequence[Document]) -> None:
        written: dict[str, set[str]] = defaultdict(set)
        words: set[str] = set()
        for document in documents:
            for line, after in pairwise(document.lines):
                if line.role == "L":
                    written[after.role].add(line.text.rstrip(": "))
                if line.role in "LT" and document.kind == "chest":
                    words.update(re.findall(r"\b[a-z]{2,12}\b", line.text.lower()))
        # A word that names a finding or a place says something, even before a colon.
        words -= {
            word
            for document in documents
            for line in document.lines
            for finding in line.findings
            for span in finding.mentions or []
            if " " not in (word := (span.text or "").lower())
        }
        self.written = {role: sorted(headers) for role, headers in written.items()}
        self.words = sorted(word for word in words if not NAMES_CHEST.search(word) and not NAMES_SIDE.search(word))

    def draw(self, role: str, random: Random) -> str | None:
        """One that the corpus has over lines of this role."""
        return random.choice(self.written[role]) if role in self.written else None

    def unheard_of(self, random: Random) -> str:
        if random.random() < 0.25:
            return made_up_word(random).capitalize()
        return " ".join(random.choices(self.words, k=random.choice([1, 2, 2, 3]))).capitalize()
