"""How far generated reports agree with their references, from the records of both."""

from array import array
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec
import numpy as np

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import OBSERVATIONS, QUALIFIER_GROUPS
from tfradannot.metrics.measure import Measure, Measures, f1
from tfradannot.records import Change, Side, Status

Uncertain = Literal["positive", "negative"]
FIVE = ("Cardiomegaly", "Edema", "Consolidation", "Atelectasis", "Pleural Effusion")
_PLACES = {each: read_knowledge("linking")["same_place"].get(each, each) for each in QUALIFIER_GROUPS["region"]}


class _Device(msgspec.Struct, gc=False):
    misplaced: bool = False


class _Finding(msgspec.Struct, gc=False):
    name: str
    status: Status
    qualifiers: list[str]
    side: Side | None = None
    change: Change | None = None
    device: _Device | None = None


class Compared(msgspec.Struct, gc=False):
    """As much of a record as is compared, so that its spans are skipped, not decoded."""

    problem: str | None
    findings: list[_Finding]
    observations: dict[str, Status | None]


def comparison_measures(pairs: Iterable[tuple[Compared, Compared]], uncertain: Uncertain) -> Measures:
    """Of (reference, generated) pairs. A report that was not read matches nothing, not even another such."""
    counted = ("present", "uncertain") if uncertain == "positive" else ("present",)
    positive, facts = bytearray(), array("d")  # only counts are kept, not the records
    for pair in pairs:
        positive.extend([record.observations.get(name) in counted for record in pair for name in OBSERVATIONS])
        wanted, stated = _facts(pair[0], counted, "reference"), _facts(pair[1], counted, "generated")
        facts.extend((len(wanted & stated), len(wanted), len(stated)))
    expected, given = np.frombuffer(positive, bool).reshape(-1, 2, len(OBSERVATIONS)).swapaxes(0, 1)
    counts = np.stack([expected & given, expected, given], 2)
    measures: Measures = {}
    for size, names in ((14, OBSERVATIONS), (5, FIVE)):
        chosen = counts[:, [OBSERVATIONS.index(name) for name in names]]
        measures[f"chexpert{size}_micro_f1"] = Measure(chosen.sum(1, float), f1)
        measures[f"chexpert{size}_macro_f1"] = Measure(chosen.reshape(len(chosen), -1).astype(float), _macro_f1)
    return measures | {"finding_f1": Measure(np.reshape(facts, (-1, 3)), f1)}


def _macro_f1(totals: np.ndarray) -> np.ndarray:
    """Over the observations that either side has."""
    scores = f1(totals.reshape(*totals.shape[:-1], -1, 3))
    defined = (~np.isnan(scores)).sum(-1)
    return np.divide(np.nansum(scores, -1), defined, out=np.full(np.shape(defined), np.nan), where=defined > 0)


def _facts(record: Compared, counted: Sequence[str], source: str) -> set[tuple[object, ...]]:
    """A finding is one fact, and its side, each place and its change are one more, so a near miss earns a part."""
    if record.problem:
        return {("unread", source)}
    facts: set[tuple[object, ...]] = set()
    for finding in record.findings:
        if finding.status in counted:
            details = [*map(_PLACES.get, finding.qualifiers), finding.change]
            if finding.device and finding.device.misplaced:
                details.append("misplaced")
            facts.add((finding.name,))
            facts.update([(finding.name, finding.side, each) for each in details if each])
            if finding.side:
                facts.add((finding.name, finding.side))
    facts = facts or {("no finding",)}
    return facts | {(each.name, "gone") for each in record.findings if each.change == "gone"}
