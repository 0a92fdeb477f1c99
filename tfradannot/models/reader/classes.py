"""What the reader decides between."""

from enum import IntEnum


class Role(IntEnum):
    """Of a sentence. Those before HISTORY are read."""

    FINDING = 0
    IMPRESSION = 1
    CORRECTION = 2
    ADVICE = 3
    HISTORY = 4
    ASIDE = 5  # title, technique, comparison, signature
    OTHER_EXAM = 6
    LAYOUT = 7  # a header or a list mark


class Exam(IntEnum):
    """Of a report, or of an examination's name."""

    CHEST_RADIOGRAPH = 0
    OTHER = 1
    NO_REPORT = 2  # or not in English
    UNTOLD = 3  # a name such as "CR" or a code


class Siding(IntEnum):
    """What a sentence does to the side that a header such as "RIGHT LUNG:" has set."""

    ENDS = 0
    OPENS_LEFT = 1
    OPENS_RIGHT = 2
    KEEPS = 3
