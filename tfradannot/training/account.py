"""What `train` tells its user about the data, before it starts."""

from collections import Counter
from collections.abc import Collection, Iterator

from tfradannot.corpora.openi import fixed_split_of
from tfradannot.corpora.splits import Splits, same_text_groups
from tfradannot.knowledge.topics import TOPICS
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIERS, split_label
from tfradannot.records import LabelledReport


def split_account(splits: Splits, is_given: bool, random_split: bool) -> str:
    """`is_given`: the user named the validation data."""
    sizes = f"{len(splits.train)} reports for training, {len(splits.validation)} for validation"
    if is_given:
        shared = _patients(splits.train) & _patients(splits.validation)
        leak = f" {len(shared)} patient(s) are in both, which flatters the validation score." if shared else ""
        return f"Data: {sizes}, as given.{leak}"
    if random_split:
        rule = "at random, by report"
    elif all(fixed_split_of(report) == "validation" for report in splits.validation):
        rule = "by Open-i's fixed split"
    elif any(map(_patients, splits)):
        rule = "by patient" + " and by text" * _keeps_texts_together(splits)
    else:
        rule = "by text, with no patient column"
    return f"Data: {sizes} and {len(splits.test)} held out for `evaluate`, split {rule}."


def _patients(reports: list[LabelledReport]) -> set[str]:
    return {report.patient for report in reports if report.patient}


def _keeps_texts_together(splits: Splits) -> bool:
    together = same_text_groups([report for split in splits for report in split])
    return len(together) == sum(len(same_text_groups(split)) for split in splits)


def new_terms_account(train: list[LabelledReport], known: Collection[str]) -> Iterator[str]:
    """`known` are the starting model's own terms."""
    headings: Counter[str] = Counter()
    qualifiers: Counter[str] = Counter()
    for report in train:
        labels = [*(report.labels or []), *(each.label for each in report.findings or [])]
        terms = [split_label(label) for label in labels]
        declared = {topic for topic, status in (report.names or {}).items() if status and topic not in TOPICS}
        headings.update({heading for heading, _ in terms}.union(declared).difference(HEADINGS, known))
        qualifiers.update({each for _, own in terms for each in own}.difference(QUALIFIERS, known))
    yield f"New headings: {_counted(headings) or 'none'}."
    if qualifiers:
        yield f"New qualifiers: {_counted(qualifiers)}."


def _counted(reports: dict[str, int]) -> str:
    return "; ".join(f"{term} (in {count} training reports)" for term, count in sorted(reports.items()))
