"""New training sentences from old ones, so that a small tagger learns the grammar and not the corpus."""

import string
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from tfradannot.models.spatial.examples import TaggedSentence
from tfradannot.models.spatial.tags import FIRST_ROLE, KINDS, span_tags

HEDGE = KINDS.index("hedge")
SHORTEST_CONTENT_WORD = 4  # in a phrase; shorter words are mostly grammar
SHORTEST_OTHER_WORD = 8  # outside phrases, where "without" and "normal" decide the labels
SUFFIX = 3
REMOVED_WORD = "xxxx"  # what de-identification leaves


class Slot(NamedTuple):
    first: int
    stop: int
    kinds: tuple[int | None, ...]  # the phrase's role in each of the sentence's relations
    use: Hashable  # phrases of the same use can stand in for each other


def slots(sentence: TaggedSentence) -> Iterator[Slot]:
    """The phrases that every relation either holds whole, in some role, or does not touch."""
    rows = [(*row, 0) for row in sentence.relations]
    for first in range(len(sentence.words)):
        opening = next((row for row in rows if row[first] > 2 * FIRST_ROLE and row[first] % 2), None)
        if opening is None:
            continue
        stop = next(place for place in range(first + 1, len(opening)) if opening[place] != opening[first] + 1)
        kinds = tuple((row[first] - 1) // 2 if row[first] else None for row in rows)
        whole = [[0] * (stop - first) if kind is None else span_tags(kind, stop - first) for kind in kinds]
        cut_short = any(row[stop] and row[stop] % 2 == 0 for row in rows)
        if [list(row[first:stop]) for row in rows] == whole and not cut_short and not {*kinds} & {*range(FIRST_ROLE)}:
            # What goes before "of" is a change or a part, and a hedge's wording depends on what it hedges.
            hedged = next((tag for tag in opening[stop:] if tag), 0) if HEDGE in kinds else None
            before_of = sentence.words[stop : stop + 1] == ("of",)
            yield Slot(first, stop, kinds, (frozenset(kinds) - {None}, before_of, hedged))


class PhraseSwapper:
    """Replaces phrases by others that the given sentences use in the same way."""

    def __init__(self, sentences: Sequence[TaggedSentence]) -> None:
        self.phrases: dict[Hashable, list[tuple[str, ...]]] = defaultdict(list)
        for sentence in sentences:
            for slot in slots(sentence):
                self.phrases[slot.use].append(sentence.words[slot.first : slot.stop])

    def swap(self, sentence: TaggedSentence, rate: float, random: Random) -> TaggedSentence:
        words, rows = list(sentence.words), [list(row) for row in sentence.relations]
        for slot in reversed(list(slots(sentence))):
            if random.random() < rate and slot.use in self.phrases:
                phrase = words[slot.first : slot.stop] = random.choice(self.phrases[slot.use])
                for row, kind in zip(rows, slot.kinds, strict=True):
                    row[slot.first : slot.stop] = [0] * len(phrase) if kind is None else span_tags(kind, len(phrase))
        return TaggedSentence(tuple(words), tuple(words), tuple(map(tuple, rows)))


def with_unknown_words(sentence: TaggedSentence, rate: float, random: Random) -> TaggedSentence:
    """Hide some words: as nonsense, which hashes as an unseen word does, with or without their ending, or as XXXX."""
    words = list(sentence.words)
    for place, word in enumerate(words):
        if random.random() < rate:
            tags = {row[place] for row in sentence.relations} - {0}
            in_phrase = bool(tags) and all(2 * FIRST_ROLE < tag <= 2 * HEDGE for tag in tags)
            if len(word) >= SHORTEST_CONTENT_WORD if in_phrase else not tags and len(word) >= SHORTEST_OTHER_WORD:
                nonsense = "".join(random.choices(string.ascii_lowercase, k=len(word)))
                words[place] = random.choice([nonsense, nonsense[:-SUFFIX] + word[-SUFFIX:], REMOVED_WORD])
    return sentence._replace(words=tuple(words), texts=tuple(words))
