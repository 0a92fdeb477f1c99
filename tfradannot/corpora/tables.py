"""Each layout of table that `annotate` writes, back in the shape of a record."""

from collections.abc import Mapping, Sequence
from typing import Any

from tfradannot.corpora.fields import (
    CLOSE,
    Entry,
    contradiction,
    errors_naming,
    is_blank,
    is_status,
    is_table,
    nearest,
    parse_labels,
    parse_list,
    parse_status,
    parse_truth,
)
from tfradannot.corpora.finding_rows import gathered, has_finding_rows
from tfradannot.corpora.terms import declared_terms, unknown_term
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers.names import plain
from tfradannot.knowledge.names import NAMES
from tfradannot.knowledge.topics import NO_FINDING, TOPICS
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS, OTHER_ABNORMALITY, split_label
from tfradannot.metrics.labels import exact
from tfradannot.records import STATUSES

# Keys that no column can have, as its name is read without punctuation.
MATRIX, LISTED = ":matrix", ":listed"
STATUS_COLUMNS = "present/uncertain/absent"
_OBSERVATION_COLUMNS = frozenset(plain(name) for name in OBSERVATIONS if name != NO_FINDING)
NAME_COLUMNS = frozenset(map(plain, NAMES))


def as_records(entries: Sequence[Entry], new_labels: Sequence[str]) -> list[Entry]:
    """The rows of one file. `findings` gathers their findings, and MATRIX their columns of names."""
    row, columns = entries[0]
    if is_table(row) and has_finding_rows(columns):
        entries = gathered(entries)
    elif _lists_findings(entries):
        entries = [(row, _with_listed_findings((row, fields))) for row, fields in entries]
    elif not {"labels", "present", "observations"} & columns.keys() and not isinstance(columns.get("findings"), list):
        entries = _with_matrix(entries, new_labels)
    if is_table(row) and "problem" in columns and "followup" in columns:
        entries = [(row, fields | {"followup": _advises((row, fields))}) for row, fields in entries]
    return list(entries)


def _advises(entry: Entry) -> bool | None:
    row, fields = entry
    with errors_naming(row):
        return None if is_blank(fields["followup"]) else parse_truth(fields["followup"], "follow_up")


def _lists_findings(entries: Sequence[Entry]) -> bool:
    """In `annotate`'s tables `present` lists labels, and in other gold it lists CheXpert's observations."""
    columns = entries[0][1]
    if "present" not in columns or isinstance(columns.get("findings"), list):
        return False
    if _OBSERVATION_COLUMNS & columns.keys():
        return True
    for row, fields in entries:
        with errors_naming(row):
            for item in (item for status in STATUSES for item in parse_list(fields.get(status), status) or []):
                if plain(item) not in _OBSERVATION_COLUMNS and ("/" in item or split_label(item)[0] in HEADINGS):
                    return True
    return False


def _with_listed_findings(entry: Entry) -> dict[str, Any]:
    row, fields = entry
    rest = {key: value for key, value in fields.items() if key not in STATUSES}
    with errors_naming(row):
        listed = {status: parse_labels(fields[status]) or [] for status in STATUSES if status in fields}
        if len(listed) == len(STATUSES):
            findings = [{"status": status, "label": label} for status in STATUSES for label in listed[status]]
            return {"normal": ""} | rest | {"findings": findings, LISTED: True}
        # With a status missing these are not all that the report says, but they are still its index.
        present = [label for label in listed.get("present", []) if split_label(label)[0] != OTHER_ABNORMALITY]
        labels = parse_labels(fields.get("labels"))
        hedged = set(map(exact, listed.get("uncertain", [])))
        if labels is not None and set(map(exact, labels)) - hedged != set(map(exact, present)) - hedged:
            raise contradiction("labels", "present")
    return rest | {"labels": present if labels is None else labels}


def _with_matrix(entries: Sequence[Entry], new_labels: Sequence[str]) -> Sequence[Entry]:
    """Columns that are all CheXpert's stay observations."""
    row, columns = entries[0]
    known = {plain(topic): topic for topic in (*declared_terms(new_labels), *TOPICS)}

    def cells(key: str) -> list[Any]:
        return [fields[key] for _, fields in entries if not is_blank(fields.get(key))]

    # A column such as Shift or Density may be the hospital's own.
    topics = {
        key: known[key] for key in columns if key in known and (not cells(key) or any(map(is_status, cells(key))))
    }
    if not (topics.keys() >= _OBSERVATION_COLUMNS or topics.keys() >= NAME_COLUMNS):
        for name in row.fields:
            is_unknown = plain(name) not in known and cells(plain(name)) and all(map(is_status, cells(plain(name))))
            if is_unknown and (meant := nearest(name.replace("_", " "), TOPICS, CLOSE)):
                raise TfradannotError(
                    f"{row.file}: the column {unknown_term(name.replace('_', ' '), 'finding', meant)}."
                )
    if topics.keys() <= _OBSERVATION_COLUMNS:
        return entries
    return [(row, _matrix_row((row, fields), topics)) for row, fields in entries]


def _matrix_row(entry: Entry, topics: Mapping[str, str]) -> dict[str, Any]:
    row, fields = entry
    with errors_naming(row):
        matrix = {topic: parse_status(fields.get(key), topic) for key, topic in topics.items()}
    rest = {key: cell for key, cell in fields.items() if key not in topics and key != plain(NO_FINDING)}
    return rest | {MATRIX: matrix}
