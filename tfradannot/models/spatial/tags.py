"""The two stages' tag sets."""

from tfradannot.layers.crf import bio_tags
from tfradannot.records import ROLES

INDICATOR_TAGS = bio_tags(["indicator"])
# The second stage tags the indicator too, in one of two ways. That is how it says whether the relation is negated.
KINDS = ("indicator", "negated", *ROLES)
ROLE_TAGS = bio_tags(KINDS)
INDICATOR, NEGATED, FIRST_ROLE = 0, 1, 2  # indices into KINDS


def span_tags(kind: int, length: int) -> list[int]:
    return [2 * kind + 1] + [2 * kind + 2] * (length - 1)
