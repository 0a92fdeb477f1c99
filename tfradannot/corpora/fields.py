"""Labels and observations as people write them in JSON and in tables, for gold data and for predictions alike."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

import msgspec

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import Row
from tfradannot.formats.readers.names import plain
from tfradannot.formats.writers.values import STATUS_NUMBERS, csv_cell
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS, split_label
from tfradannot.records import PROBLEM_MESSAGES, Problem, Status

CLOSE = 0.8  # difflib's ratio, above which a word is more likely a slip than another word
NORMAL_WORDS = ("normal", "no finding")
MISSING_WORDS = ("n/a", "#n/a", "na", "nan", "none", "null")
TRUTH_WORDS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
_STATUS_WORDS = {
    word: status for status, number in STATUS_NUMBERS.items() for word in (status, f"{number}", f"{number}.0")
}
_OBSERVATION_NAMED = {plain(name): name for name in OBSERVATIONS}
_plain = lru_cache(maxsize=1024)(plain)

Entry = tuple[Row, dict[str, Any]]  # a row and its `named_fields`


@contextmanager
def errors_naming(row: Row) -> Iterator[None]:
    """Turn a ValueError about a row's fields into a message that says where the row is."""
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        raise TfradannotError(f"{row.place} (id {row.id}): {error}.") from None


def check_readable(row: Row) -> None:
    """Raises ValueError. An empty text is no fault: it can be labelled, and predictions need none."""
    if row.problem not in (None, PROBLEM_MESSAGES[Problem.EMPTY]):
        raise ValueError(row.problem)


def contradiction(one: str, other: str, about: str = "") -> ValueError:
    return ValueError(
        f"{one} and {other} contradict each other{f' about {shown(about)}' if about else ''}. "
        "Correct both, or delete the columns or keys that you did not correct"
    )


def shown(term: str) -> str:
    """A user's term for a message. One that is too long for a term may be report text in the wrong column."""
    return (
        f"'{term}'" if term in HEADINGS or re.fullmatch(r"[^\W\d]{1,30}([ ,-]+[^\W\d]{1,30}){0,2}", term) else "a term"
    )


def nearest(term: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    """A slip of a known term, else the last word of one, as in Effusion, else whichever is most alike."""
    spelling = {each.lower(): each for each in known}
    term = term.lower()
    slips = get_close_matches(term, spelling, 1, CLOSE)
    longer = sorted((each for each in spelling if len(term) > 5 and each.endswith(f" {term}")), key=len)
    return next((spelling[each] for each in slips or longer or get_close_matches(term, spelling, 1, cutoff)), None)


def named_fields(row: Row) -> dict[str, Any]:
    """A row's fields by their names in lower case, without spaces or punctuation."""
    # pandas writes a missing value as NaN. Excel has None for an empty cell, where None in JSON means not labelled.
    blank = "" if row.file.lower().endswith((".xlsx", ".xlsm")) else None
    return {_plain(name): blank if value is None or value != value else value for name, value in row.fields.items()}


def is_table(row: Row) -> bool:
    return row.file.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".tab", ".psv", ".xlsx", ".xlsm", ".parquet"))


def unguarded(cell: str) -> str:
    """Without the apostrophe that our CSV puts before what a spreadsheet would run as a formula."""
    return cell[1:] if cell.startswith("'") and csv_cell(cell[1:]) == cell else cell


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def parse_list(value: Any, name: str) -> list[str] | None:
    """A list of strings, or a cell that holds one: with semicolons or line breaks between, or as pandas prints it."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            value = ast.literal_eval(value.strip())
        except (ValueError, SyntaxError, RecursionError):
            raise ValueError(f"{name} starts with a bracket but is not a list of quoted strings") from None
    elif isinstance(value, str):
        value = re.split(r"[;\n]", value)
    if value is None:
        return None
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"{name} must be a list of strings, or one string with semicolons between them")
    return [item.strip() for item in value if item.strip()]


def check_label(label: str) -> None:
    if label.lower() in MISSING_WORDS or not any(map(str.isalpha, split_label(label)[0])):
        raise ValueError("a label has no heading. Write labels as in Nodule/left, and 'normal' for a normal report")
    if any(split_label(part)[0] in HEADINGS for part in re.split("[,|]", label)[1:]):
        raise ValueError("labels must have semicolons between them, since a heading can hold a comma")


def parse_labels(value: Any) -> list[str] | None:
    """Empty for a normal report."""
    written = parse_list(value, "labels")
    if written is None:
        return None
    labels = [label for label in written if label.lower() not in NORMAL_WORDS]
    for label in labels:
        check_label(label)
    return labels


def observation_named(name: str) -> str:
    if _plain(name) not in _OBSERVATION_NAMED:
        meant = nearest(name, OBSERVATIONS)
        raise ValueError(f"an observation is not one of CheXpert's: the nearest to {shown(name)} is '{meant}'")
    return _OBSERVATION_NAMED[_plain(name)]


def parse_truth(value: Any, name: str) -> bool:
    word = str(value).strip().lower().removesuffix(".0")
    if word not in TRUTH_WORDS:
        raise ValueError(f"{name} must be true or false")
    return TRUTH_WORDS[word]


def is_status(value: Any) -> bool:
    return str(value).strip().lower() in _STATUS_WORDS


def parse_status(value: Any, observation: str) -> Status | None:
    if not is_blank(value) and not is_status(value):
        raise ValueError(f"{observation} must be present (1), uncertain (-1), absent (0) or empty")
    return _STATUS_WORDS.get(str(value).strip().lower())


def parse_length(value: Any, name: str) -> float | None:
    if is_blank(value):
        return None
    if not re.fullmatch(r"-?\d+([.,]\d+)?", text := str(value).strip()):
        raise ValueError(f"{name} must be a number of millimetres")
    return float(text.replace(",", "."))


def parse_observations(fields: Mapping[str, Any]) -> dict[str, Status | None] | None:
    """From an `observations` object, or from a column for each, as the CheXpert labeller writes them."""
    given = fields.get("observations")
    if not isinstance(given, dict):
        given = {name: value for name, value in fields.items() if name in _OBSERVATION_NAMED} or None
    if given is None:
        return None
    return {observation_named(name): parse_status(value, observation_named(name)) for name, value in given.items()}
