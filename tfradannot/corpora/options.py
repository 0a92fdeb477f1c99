"""What a user can say about labelled data, beyond where its text is."""

from dataclasses import dataclass
from pathlib import Path

ANY_LABEL = "all"


@dataclass(frozen=True)
class GoldOptions:
    reports: Path | None = None  # holds the text, by id, of labelled data that has none
    only: tuple[str, ...] = ()  # the findings that were labelled, if not all
    new_labels: tuple[str, ...] = (ANY_LABEL,)  # headings and qualifiers from outside the vocabulary
    patient: str | None = None  # the column that names the patient


DEFAULTS = GoldOptions()
