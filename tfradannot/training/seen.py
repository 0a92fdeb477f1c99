"""Which reports a model was trained on, recorded so that no name or number can be confirmed by guessing it.

A fingerprint is made of a report's common radiology words alone. The folders that users keep depend on that list,
seen_words.txt, so it never changes.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from tfradannot.corpora.bundled import is_bundled
from tfradannot.corpora.openi import fixed_split_of
from tfradannot.errors import TfradannotError
from tfradannot.models.config import ModelConfig
from tfradannot.models.folder import BUNDLED_MODELS, read_manifest
from tfradannot.records import LabelledReport

# These are surnames too, so they count only before a finding or its place.
_SIZE = re.compile(
    r"\b(small|large|tiny|severe|new|old|lower) +"
    r"(?=left|right|bilateral|pleural|effusion|pneumo|nodul|cardio|lobe|zone)"
)


class Seen(msgspec.Struct):
    train: list[str] = []
    validation: list[str] = []
    openi: list[str] = []  # the parts of Open-i's fixed split that it has met
    from_bundled: bool = False  # it is, or started from, a model trained on the whole of that split


@cache
def _common_words() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("seen_words.txt").read_text(encoding="utf-8").split())


def fingerprint(text: str) -> str:
    words = re.findall(r"\w+|#\w+", _SIZE.sub(r" #\1 ", text.lower().replace("#", " ")))
    kept = " ".join(word for word in words if word[0] == "#" or word in _common_words())
    return hashlib.sha256(kept.encode()).hexdigest()[:12]


def fingerprints(reports: Iterable[LabelledReport]) -> set[str]:
    return {fingerprint(report.text) for report in reports if not is_bundled(report)}


def seen_in_training(
    config: ModelConfig, train: Sequence[LabelledReport], validation: Sequence[LabelledReport]
) -> dict[str, Any]:
    """For a new model's manifest. It has also seen whatever the model that it starts from has."""
    start = starting_folder(config)
    before = (start and seen_by(start)) or Seen()
    parts = {part for report in (*train, *validation) if (part := fixed_split_of(report))}
    seen = Seen(
        sorted(fingerprints(train).union(before.train)),
        sorted(fingerprints(validation).union(before.validation)),
        sorted(parts.union(before.openi)),
        before.from_bundled,
    )
    return msgspec.structs.asdict(seen)


def starting_folder(config: ModelConfig) -> Path | None:
    source = getattr(config, "start_from", None)
    return None if not source else BUNDLED_MODELS["labels"] if source == "bundled" else Path(source)


def seen_by(folder: Path) -> Seen | None:
    """None for a folder that does not say."""
    if folder.resolve() in {each.resolve() for each in BUNDLED_MODELS.values()}:
        return Seen(from_bundled=True)
    try:
        return msgspec.convert(read_manifest(folder).provenance.get("seen"), Seen | None)  # type: ignore[no-any-return]
    except msgspec.ValidationError as error:
        raise TfradannotError(f"{folder} is damaged: its list of training reports is malformed ({error}).") from None


def uses(seen: Seen, reports: Sequence[LabelledReport]) -> list[str | None]:
    """For each report: "train" or "validation" if the model has met it, or a copy with other names and numbers."""
    parts = dict.fromkeys(seen.validation, "validation") | dict.fromkeys(seen.train, "train")

    def use(report: LabelledReport) -> str | None:
        fixed = fixed_split_of(report)
        if fixed == "test" and fixed not in seen.openi:  # the benchmark stays whole, so that its scores compare
            return None
        met = {parts.get(fingerprint(report.text)) if parts else None, fixed if seen.from_bundled else None}
        return next((part for part in ("train", "validation") if part in met), None)

    return [use(report) for report in reports]
