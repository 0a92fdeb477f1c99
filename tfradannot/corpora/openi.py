"""Open-i's chest X-ray reports (Demner-Fushman et al. 2016, CC BY-NC-ND 4.0), and what this package adds to them.

The package holds none of their text: only each report's split, a checksum, and model-labelled relations as offsets.
"""

import logging
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from tfradannot.corpora.splits import Splits
from tfradannot.formats.readers import Row
from tfradannot.records import ROLES, LabelledReport, Relation, Span

logger = logging.getLogger(__name__)

URL = "https://openi.nlm.nih.gov/imgs/collections/NLMCXR_reports.tgz"
SHA256 = "8fb6de7eec73d8c3665067ad4bb003ccd57f971ae316d2642e1627ac7268667a"
ANNOTATIONS = Path(__file__).parents[1] / "bundled" / "openi" / "annotations.jsonl"

Offsets = tuple[int, int]


class RelationOffsets(msgspec.Struct):
    indicator: Offsets
    negated: bool = False
    trajector: list[Offsets] = []
    landmark: list[Offsets] = []
    diagnosis: list[Offsets] = []
    hedge: list[Offsets] = []

    def in_text(self, text: str) -> Relation:
        def span(offsets: Offsets) -> Span:
            return Span(*offsets, text[slice(*offsets)])

        roles = {role: [span(offsets) for offsets in getattr(self, role)] for role in ROLES}
        return Relation(span(self.indicator), self.negated, **roles)


class Annotation(msgspec.Struct):
    id: str
    split: str
    crc32: int
    relations: list[RelationOffsets] | None

    def fits(self, text: str) -> bool:
        return zlib.crc32(text.encode()) == self.crc32


def download_openi() -> Path:
    from tfradannot.corpora.download import fetch

    return fetch(URL, SHA256, "NLMCXR_reports.tgz")


def is_openi(row: Row) -> bool:
    """Whether a row is from Open-i's XML or from its Kaggle copy."""
    return row.file.lower().endswith(".xml") or {"uid", "MeSH"} <= row.fields.keys()


@cache
def _annotations() -> dict[str, Annotation]:
    return {row.id: row for row in msgspec.json.Decoder(Annotation).decode_lines(ANNOTATIONS.read_bytes())}


def _official_id(report: LabelledReport) -> str:
    return "CXR" + str(report.id).removeprefix("CXR")  # Kaggle's copy has the bare number


def bundled_relations(report: LabelledReport) -> list[Relation] | None:
    """None unless the text is the very one that the offsets were made for."""
    known = _annotations().get(_official_id(report))
    if known is None or known.relations is None or not known.fits(report.text):
        return None
    return [relation.in_text(report.text) for relation in known.relations]


def fixed_split_of(report: LabelledReport) -> str | None:
    """None unless this is a report that the fixed split lists."""
    known = _annotations().get(_official_id(report))
    return known.split if known and known.fits(report.text) else None


def trained_bundled_models(report: LabelledReport) -> bool:
    return fixed_split_of(report) in ("train", "validation")


def fixed_splits(reports: Sequence[LabelledReport]) -> Splits:
    """The split of the bundled models and of the published tables. Reports that it does not list are left out."""
    splits = Splits([], [], [])
    for report in sorted(reports, key=_official_id):
        if known := _annotations().get(_official_id(report)):
            getattr(splits, known.split).append(report)
    if all(splits) and (unlisted := len(reports) - sum(map(len, splits))):
        logger.warning("Open-i's fixed split does not list %d of these reports, and leaves them out.", unlisted)
    return splits
