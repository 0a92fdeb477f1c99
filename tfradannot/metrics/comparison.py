"""How far generated reports agree with their references, from the records of both."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.vocabulary import OBSERVATIONS, QUALIFIER_GROUPS
from tfradannot.metrics.measure import Measure, Measures, f1, overlaps
from tfradannot.records import Record

Uncertain = Literal["positive", "negative"]
FIVE = ("Cardiomegaly", "Edema", "Consolidation", "Atelectasis", "Pleural Effusion")
_SAME_PLACE = read_knowledge("linking")["same_place"]


def comparison_measures(references: Sequence[Record], generated: Sequence[Record], uncertain: Uncertain) -> Measures:
    """A report that was not read matches nothing, not even another such."""
    counted = ("present", "uncertain") if uncertain == "positive" else ("present",)
    expected, given = (
        np.array([[(record.observations or {}).get(name) in counted for name in OBSERVATIONS] for record in records])
        for records in (references, generated)
    )
    counts = np.stack([expected & given, expected, given], 2).astype(float)
    measures: Measures = {}
    for size, names in ((14, OBSERVATIONS), (5, FIVE)):
        chosen = counts[:, [OBSERVATIONS.index(name) for name in names]]
        measures[f"chexpert{size}_micro_f1"] = Measure(chosen.sum(1), f1)
        measures[f"chexpert{size}_macro_f1"] = Measure(chosen.reshape(len(chosen), -1), _macro_f1)
    pairs = zip(references, generated, strict=True)
    facts = overlaps((_facts(one, counted, "reference"), _facts(other, counted, "generated")) for one, other in pairs)
    return measures | {"finding_f1": Measure(facts, f1)}


def _macro_f1(totals: np.ndarray) -> np.ndarray:
    """Over the observations that either side has."""
    scores = f1(totals.reshape(*totals.shape[:-1], -1, 3))
    defined = (~np.isnan(scores)).sum(-1)
    return np.divide(np.nansum(scores, -1), defined, out=np.full(np.shape(defined), np.nan), where=defined > 0)


def _facts(record: Record, counted: Sequence[str], source: str) -> set[tuple[object, ...]]:
    """A finding is one fact, and its side, each place and its change are one more, so a near miss earns a part."""
    if record.problem:
        return {("unread", source)}
    facts: set[tuple[object, ...]] = set()
    for finding in record.findings or []:
        if finding.status in counted:
            places = [_SAME_PLACE.get(each, each) for each in finding.qualifiers if each in QUALIFIER_GROUPS["region"]]
            details = [*places, finding.change, "misplaced" if finding.device and finding.device.misplaced else None]
            facts |= {(finding.name,), *((finding.name, finding.side, each) for each in details if each)}
            facts |= {(finding.name, finding.side)} if finding.side else set()
    facts = facts or {("no finding",)}
    return facts | {(each.name, "gone") for each in record.findings or [] if each.change == "gone"}
