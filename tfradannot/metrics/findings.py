"""Scores by finding, as a clinician counts them: against corrected records, or against a matrix of names."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from tfradannot.knowledge.names import LEARNED_NAMES, NAME_RULES, NAMES
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.topics import topics_of
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY, split_label
from tfradannot.metrics.labels import AnyFinding, Labelled, compare, exact, name_of, terms
from tfradannot.metrics.measure import Measures, Pairs, set_measures
from tfradannot.metrics.observations import strongest
from tfradannot.records import LabelledReport, Record, Status

DETAILS = ("change", "size_mm", "device")
_ONLY_LEARNED = LEARNED_NAMES.keys() - dict(NAME_RULES).keys()
Naming = Callable[[AnyFinding], str]
Sets = list[tuple[set[str], set[str]]]


def naming(pairs: Pairs) -> Naming:
    """By name if the gold has names. A bare label cannot tell one tube from another, so otherwise by heading."""
    if any(finding.name for gold, _ in pairs for finding in gold.findings or []):
        return name_of
    return lambda finding: split_label(finding.label)[0]


def tells_names_apart(records: Iterable[Record]) -> bool:
    """Whether the model has the learned names, such as Chest Tube. One that gives `follow_up` has."""
    return any(
        record.follow_up is not UNSET or any(each.name in _ONLY_LEARNED for each in record.findings or [])
        for record in records
    )


def without_names(gold: LabelledReport) -> LabelledReport:
    return replace(gold, findings=gold.findings and [replace(each, name=UNSET) for each in gold.findings])


def present_findings(pairs: Pairs) -> Sets:
    named = naming(pairs)

    def present(report: Labelled) -> set[str]:
        return {named(each) for each in report.findings or [] if each.status == "present"}

    return [(present(gold), present(record)) for gold, record in pairs]


def labelled_details(gold: LabelledReport) -> list[str]:
    return [key for key in DETAILS if any(getattr(each, key) is not UNSET for each in gold.findings or [])]


def stated_details(finding: AnyFinding, keys: Collection[str]) -> Iterator[str]:
    """In words."""
    if "change" in keys and finding.change:
        yield finding.change
    if "size_mm" in keys and finding.size_mm:
        yield f"{finding.size_mm:g} mm"
    if "device" in keys and (device := finding.device):
        yield from [device.kind] * (device.kind != "other") + ["misplaced"] * device.misplaced
        if device.carina_mm is not None:
            yield f"{device.carina_mm:g} mm from the carina"


def _details(report: Labelled, keys: Collection[str]) -> set[tuple[str, str | None, str]]:
    return {
        (terms(each.label)[0], side_of(terms(each.label)), detail)
        for each in report.findings or []
        for detail in stated_details(each, keys)
    }


def finding_measures(pairs: Pairs) -> Measures:
    """A finding is right by being present, by its status and heading, or by its status and whole label."""
    return {
        **set_measures("name", present_findings(pairs)),
        **compare("finding", pairs, lambda report: {(f.status, terms(f.label)[0]) for f in report.findings or []}),
        **compare("exact_finding", pairs, lambda report: {(f.status, exact(f.label)) for f in report.findings or []}),
    }


def detail_measures(pairs: Pairs) -> Measures:
    keys = [labelled_details(gold) for gold, _ in pairs]
    sets = [(_details(gold, own), _details(record, own)) for (gold, record), own in zip(pairs, keys, strict=True)]
    return set_measures("detail", sets) if any(keys) else {}


def matrix_row(record: Record, topics: Collection[str]) -> dict[str, Status]:
    """A model that gives only labels states each as present."""
    stated: list[tuple[str, str | None, Status]] = [(label, None, "present") for label in record.labels or []]
    if record.findings is not UNSET:
        stated = [(each.label, each.name or None, each.status) for each in record.findings]
    # The whole matrix has no column for a model's own heading, and counts it as an Other Abnormality.
    rest = {OTHER_ABNORMALITY} if set(topics) >= set(NAMES) else set()
    return strongest(
        (topic, status) for label, name, status in stated for topic in topics_of(label, name, topics) or rest
    )


def present_names(pairs: Pairs) -> Sets:
    def present(row: Mapping[str, Status | None]) -> set[str]:
        return {topic for topic, status in row.items() if status == "present"}

    return [(present(gold.names or {}), present(matrix_row(record, gold.names or {}))) for gold, record in pairs]


def matrix_measures(pairs: Pairs) -> Measures:
    rows = [(gold.names or {}, matrix_row(record, gold.names or {})) for gold, record in pairs]
    cells = (({cell for cell in gold.items() if cell[1]}, set(found.items())) for gold, found in rows)
    return set_measures("name", present_names(pairs)) | set_measures("name_status", cells)
