"""Another tool's output, or a saved run of ours, as records in the order of the gold reports."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, UnsetType

from tfradannot.corpora.fields import (
    check_readable,
    errors_naming,
    is_blank,
    named_fields,
    observation_named,
    parse_labels,
    parse_observations,
    parse_truth,
)
from tfradannot.corpora.tables import NAME_COLUMNS
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers import Columns, Row, read_rows
from tfradannot.formats.readers.names import ID_NAMES, plain
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import Change, Device, Finding, LabelledReport, Record, Status

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")


class PredictedFinding(msgspec.Struct):
    """As much of a finding as scoring needs."""

    label: str
    status: Status
    confidence: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    name: str | UnsetType = UNSET
    observations: list[str] | UnsetType = UNSET
    change: Change | UnsetType | None = UNSET
    size_mm: float | UnsetType | None = UNSET
    device: Device | UnsetType | None = UNSET

    def complete(self) -> Finding:
        heading, qualifiers = split_label(self.label)
        finding = Finding(heading=heading, qualifiers=qualifiers, evidence=[], codes={}, **msgspec.structs.asdict(self))
        if self.confidence is None:
            finding.confidence = nan
        if self.observations:
            finding.observations = [observation_named(name) for name in self.observations]
        return finding


def read_predictions(path: Path, gold: Sequence[LabelledReport]) -> list[Record]:
    """Rows are matched by id, or by position if they have none, as in the CheXpert labeller's output."""
    is_table = path.suffix.lower() in TABLE_SUFFIXES
    rows = _table_rows(path) if is_table else list(read_rows(path, input_format="json"))
    records = []
    for row in rows:
        with errors_naming(row):
            if is_table or not row.fields:  # an object that parsed may lack any key for the text
                check_readable(row)
            records.append(_record(named_fields(row), is_table))
    if any(name in ID_NAMES for row in rows for name in named_fields(row)):
        return _matched_by_id(records, gold, path)
    if len(records) != len(gold):
        raise TfradannotError(f"{path} has no ids, and {len(records)} rows for {len(gold)} labelled reports.")
    return records


def _table_rows(path: Path) -> list[Row]:
    """The readers look for a text column. A table of labels need not have one, so its labels stand in."""
    try:
        return list(read_rows(path, Columns(text="labels")))
    except UsageError:
        return list(read_rows(path))


def _record(fields: Mapping[str, Any], is_table: bool) -> Record:
    if fields.keys() >= NAME_COLUMNS:  # some of its columns would pass for all of CheXpert's
        raise ValueError("a matrix can be gold, but not predictions. Write them as JSON Lines")
    given = {"labels": parse_labels(fields.get("labels")), "observations": parse_observations(fields)}
    if not is_table:
        advice = fields.get(plain("follow_up"))
        if isinstance(advice, bool):  # scoring asks only whether there is any
            advice = [{"start": 0, "end": 0}] * advice
        given |= {"relations": fields.get("relations"), "follow_up": advice}
    known: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if "normal" in fields:
        known["normal"] = None if is_blank(fields["normal"]) else parse_truth(fields["normal"], "normal")
    row_id = next((fields[name] for name in ID_NAMES if name in fields), None)
    record = msgspec.convert({"id": row_id, **known}, Record, strict=False)
    if isinstance(fields.get("findings"), list):
        record.findings = [found.complete() for found in msgspec.convert(fields["findings"], list[PredictedFinding])]
    return record


def _matched_by_id(records: Sequence[Record], gold: Sequence[LabelledReport], path: Path) -> list[Record]:
    """Ids are compared as text, since a table cannot tell 7 from "7"."""
    wanted, given = ([str(item.id).strip() for item in items] for items in (gold, records))
    for ids, place in ((wanted, "the gold data"), (given, path)):
        if repeated := [name for name, count in Counter(ids).items() if count > 1]:
            raise TfradannotError(f"The id {repeated[0]} occurs more than once in {place}, so it cannot be matched.")
    by_id = dict(zip(given, records, strict=True))
    if missing := [name for name in wanted if name not in by_id]:
        raise TfradannotError(f"{path} has no prediction for {len(missing)} report(s). The first is id {missing[0]}.")
    return [by_id[name] for name in wanted]
