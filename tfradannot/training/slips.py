"""What happens to words as people type them."""

from random import Random
from string import ascii_lowercase

from tfradannot.knowledge.files import read_knowledge

_CONTRACTIONS = {"left": "lt", "right": "rt", "patient": "pt", "history": "hx", "fracture": "fx", "versus": "vs"}


def mistyped(word: str, random: Random) -> str:
    """With a letter dropped, swapped, doubled or replaced."""
    at = random.randrange(1, len(word) - 1)
    letter, following = word[at], word[at + 1]
    slips = [following, following + letter, letter + letter + following, random.choice(ascii_lowercase) + following]
    return word[:at] + random.choice(slips) + word[at + 2 :]


def cut_short(word: str) -> str | None:
    """The longest abbreviation that a much longer word begins with."""
    if word.lower() in _CONTRACTIONS:
        return word[0] + _CONTRACTIONS[word.lower()][1:]
    fitting = [
        each
        for each in read_knowledge("phrasing")["abbreviations"]
        if word.lower().startswith(each) and len(word) > len(each) + 2
    ]
    return word[: max(map(len, fitting))] if fitting else None
