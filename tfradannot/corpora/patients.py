"""Which column says whose report it is."""

from collections.abc import Iterable, Mapping
from typing import Any

from tfradannot.errors import UsageError
from tfradannot.formats.readers.names import plain
from tfradannot.formats.readers.rows import is_missing

PATIENT_NAMES = (
    *("patientid", "patient", "mrn", "subjectid", "patid", "patmrnid", "patientmrn", "medicalrecordnumber", "pid"),
    *("patientnumber", "patientno", "personid", "nhsnumber", "hospitalnumber", "subject", "patientname"),
)


def patient_key(rows: Iterable[Mapping[str, Any]], chosen: str | None) -> str | None:
    """Of rows as `named_fields` gives them. The column may have been carried, under the prefix `input_`."""
    keys = {key for fields in rows for key, value in fields.items() if not is_missing(value)}
    wanted = (prefix + name for name in ([plain(chosen)] if chosen else PATIENT_NAMES) for prefix in ("", "input"))
    key = next((each for each in wanted if each in keys), None)
    if chosen and not key:
        raise UsageError(f"--patient-column: the data has no filled column '{chosen}'.")
    return key


def patient_of(fields: Mapping[str, Any], key: str | None) -> str | None:
    """Spreadsheets and pandas make 7 and 7.0 of 007."""
    value = fields.get(key) if key else None
    return None if is_missing(value) else str(value).strip().lower().removesuffix(".0").lstrip("0") or "0"
