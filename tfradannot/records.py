"""What goes into the models and what comes out. A field that a model cannot give is UNSET and left out of JSON."""

from enum import IntEnum
from typing import Any, Literal, get_args

import msgspec
from msgspec import UNSET, Struct, UnsetType

Status = Literal["present", "uncertain", "absent"]
STATUSES: tuple[Status, ...] = ("present", "uncertain", "absent")  # strongest first
Side = Literal["left", "right", "bilateral"]
Change = Literal["new", "worse", "better", "unchanged", "gone"]
CHANGES: tuple[Change, ...] = get_args(Change)
ROLES = ("trajector", "landmark", "diagnosis", "hedge")
MAX_REPORT_CHARACTERS = 100_000


class Problem(IntEnum):
    """Why a report has no annotation."""

    NONE = 0
    EMPTY = 1
    TOO_LONG = 2
    INVALID_TEXT = 3
    NO_FINDINGS = 4
    ONLY_COMPARES = 5
    NOT_A_CHEST_REPORT = 6
    OTHER_EXAM = 7
    NOT_PLAIN_TEXT = 8


PROBLEM_MESSAGES = {
    Problem.NONE: None,
    Problem.EMPTY: "the report is empty",
    Problem.TOO_LONG: f"the report is over the limit of {MAX_REPORT_CHARACTERS:,} characters",
    Problem.INVALID_TEXT: "the report is not valid UTF-8",
    Problem.NO_FINDINGS: "the report has no findings or impression",
    Problem.ONLY_COMPARES: "the report only compares with an earlier examination",
    Problem.NOT_A_CHEST_REPORT: "the text is not an English chest X-ray report",
    Problem.OTHER_EXAM: "the report is of another examination, not a chest radiograph",
    Problem.NOT_PLAIN_TEXT: "the report is RTF or PDF: export it as plain text",
}


class Span(Struct, frozen=True, gc=False):
    """A stretch of a report. Offsets count code points."""

    start: int
    end: int
    text: str = ""


class Device(Struct, frozen=True, gc=False):
    kind: str
    tip: Span | None = None
    carina_mm: float | None = None
    misplaced: bool = False


class Finding(Struct, gc=False):
    label: str
    heading: str
    qualifiers: list[str]
    status: Status
    confidence: float
    evidence: list[Span]
    codes: dict[str, str]
    name: str | UnsetType = UNSET
    observations: list[str] | UnsetType = UNSET
    side: Side | UnsetType | None = UNSET
    mentions: list[Span] | UnsetType = UNSET
    change: Change | UnsetType | None = UNSET
    size_mm: float | UnsetType | None = UNSET
    device: Device | UnsetType | None = UNSET


class Relation(Struct, gc=False):
    """One spatial preposition and the phrases that it ties together."""

    indicator: Span
    negated: bool | UnsetType = UNSET
    trajector: list[Span] = []
    landmark: list[Span] = []
    diagnosis: list[Span] = []
    hedge: list[Span] = []

    def spans(self) -> list[Span]:
        return [self.indicator, *(span for role in ROLES for span in getattr(self, role))]


class Record(Struct, dict=True):
    """The annotation of one report. `normal` is None, with the cause in `problem`, if it could not be read."""

    id: Any = None
    normal: bool | UnsetType | None = UNSET
    problem: str | None = None
    labels: list[str] | UnsetType = UNSET
    findings: list[Finding] | UnsetType = UNSET
    observations: dict[str, Status | None] | UnsetType = UNSET
    relations: list[Relation] | UnsetType = UNSET
    follow_up: list[Span] | UnsetType = UNSET

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return fields


class StatedFinding(Struct, frozen=True):
    """A gold finding, with the keys of `Finding`. A detail that is UNSET is not labelled, and None is not stated."""

    status: Status
    label: str
    name: str | UnsetType = UNSET
    evidence: list[Span] | UnsetType = UNSET
    mentions: list[Span] | UnsetType = UNSET
    change: Change | UnsetType | None = UNSET
    size_mm: float | UnsetType | None = UNSET
    device: Device | UnsetType | None = UNSET


# What a sentence with no finding is: a remark on a normal chest, a bare comparison, an aside (history, technique,
# recommendation, signature), or no English chest report at all.
SentenceKind = Literal["normal", "comparison", "aside", "foreign"]


class LabelledReport(Struct):
    """A report or a sentence with whatever gold labels it has. None means not labelled in that way."""

    id: Any
    text: str
    labels: list[str] | None = None  # the report's index; empty for a normal report
    findings: list[StatedFinding] | None = None  # sentence-level labels
    kind: SentenceKind | None = None
    relations: list[Relation] | None = None
    present: list[str] | None = None  # CheXpert observations by status, and the side of some
    uncertain: list[str] | None = None
    absent: list[str] | None = None
    sides: dict[str, str] | None = None  # by observation; in a probe, by heading
    disputed: list[str] | None = None  # observations on which the labellers differ, and which are not scored
    normal: bool | UnsetType | None = UNSET  # None is a label here: there is no chest radiograph result to read
    expected: dict[str, Status | Literal["not present"] | None] | None = None  # a probe: headings' strongest statuses
    changes: dict[str, Change] | None = None  # by observation
    lesion_mm: float | UnsetType | None = UNSET  # the largest Lung Lesion; None if no size is stated
    devices: dict[str, Literal["ok", "misplaced"]] | None = None  # by kind
    follow_up: bool | list[Span] | None = None  # whether further imaging is advised, or the sentences that advise it
    names: dict[str, Status | None] | None = None  # a matrix's row: each column's strongest status
    covers: list[str] | None = None  # the only names, observations or headings that were labelled
    labels_are_derived: bool = False  # they are its present findings, and not a coder's choice among them
    patient: str | None = None
    exam: str = ""  # the examination's name, where the file gives one
