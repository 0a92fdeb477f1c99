"""Reads the notation of the bundled corpus, which bundled/corpus/GUIDE.md defines."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from tfradannot.knowledge.names import LEARNED_NAMES, name_of_label
from tfradannot.knowledge.vocabulary import HEADINGS, OTHER_ABNORMALITY, QUALIFIERS
from tfradannot.records import CHANGES, Device, SentenceKind, Span, StatedFinding, Status

JOIN = " // "
MEASUREMENT = re.compile(
    r"(?i)(?<![\w.])(?:\d{1,3}(?:[.,]\d\d?)?(?: ?(?:[mc]m)? ?(?:x|×|by) ?)?){1,3}[ -]?(?:[mc]m|milli|centi)"
)
_STATUSES: dict[str, Status] = {"+": "present", "?": "uncertain", "-": "absent"}
KINDS: dict[str, SentenceKind] = dict(zip(("normal", "same", "none", "foreign"), get_args(SentenceKind), strict=True))
_SHORT_HEADINGS = {
    "Atelectasis": "Pulmonary Atelectasis",
    "Edema": "Pulmonary Edema",
    "Congestion": "Pulmonary Congestion",
    "Effusion": "Pleural Effusion",
    "Scar": "Cicatrix",
    "Fracture": "Fractures, Bone",
    "Other": OTHER_ABNORMALITY,
    "Other Tube": "Tube, Inserted",
    "Other Catheter": "Catheters, Indwelling",
    "Other Implant": "Implanted Medical Device",
}


class CorpusFinding(StatedFinding, frozen=True):
    """Measurements are given by their words, and what two labelling passes differ on is left open."""

    size: Span | None = None
    earlier_size: Span | None = None
    carina: Span | None = None
    replaces: bool = False
    other_status: Status | None = None
    disputed: bool = False


class Line(NamedTuple):
    role: str  # one letter
    sentences: list[str]
    text: str  # the sentences as the reader joins them; spans point into this
    findings: list[CorpusFinding]
    kind: SentenceKind | None
    follow_up: bool | None  # None where details are not labelled


class Document(NamedTuple):
    kind: str  # chest, loose, other or foreign
    lines: list[Line]
    source: str = ""  # the name of its file


def parse_documents(content: str) -> Iterator[Document]:
    """Raises ValueError at a line that breaks the notation."""
    for block in re.split(r"^= ", content, flags=re.M)[1:]:
        title, *lines = block.splitlines()
        kind, _, remark = title.partition(", ")
        yield Document(kind, [_parse_line(line, remark != "no details") for line in lines if line])


def _parse_line(line: str, detailed: bool) -> Line:
    written, _, labelled = line[2:].partition(" || ")
    text = written.replace(JOIN, "; ")
    labels = labelled.split(" ; ") if labelled else []
    findings = [_parse_finding(label, text, detailed) for label in labels if label not in (*KINDS, "followup")]
    kind: SentenceKind | None = (
        None if findings else next((KINDS[label] for label in labels if label in KINDS), "aside")
    )
    follow_up = "followup" in labels if detailed else None
    return Line(line[0], written.split(JOIN), text, findings, kind, follow_up)


def _parse_finding(written: str, text: str, detailed: bool) -> CorpusFinding:
    first, *details = re.split(r" (?=[@!#>^]\S)", written)
    label = first.lstrip("+?-")
    flags = {detail[1:] for detail in details if detail[0] == "!"}
    spans = {detail[0]: _locate(detail[1:], text) for detail in details if detail[0] != "!"}
    return corpus_finding(first.removesuffix(label), label.split("/"), flags, spans, detailed)


def corpus_finding(
    signs: str, terms: list[str], flags: set[str], spans: dict[str, Span], detailed: bool = True
) -> CorpusFinding:
    """From the parts of a label. `spans` goes by the marks of the notation."""
    name, *qualifiers = terms
    status, *others = (_STATUSES[sign] for sign in signs)
    heading = LEARNED_NAMES[name]["heading"] if name in LEARNED_NAMES else _SHORT_HEADINGS.get(name, name)
    if heading not in HEADINGS or not set(qualifiers) <= set(QUALIFIERS):
        raise ValueError(f"unknown term in {'/'.join(terms)}")
    known: dict[str, Any] = {}
    if name in LEARNED_NAMES or detailed:
        known["name"] = name if name in LEARNED_NAMES else name_of_label(heading, qualifiers)
    if "@" in spans:
        known["mentions"] = [spans["@"]]
        known["device"] = Device("", spans.get(">"), misplaced="misplaced" in flags)
        if "anychange" not in flags:
            known["change"] = next((change for change in CHANGES if change in flags), None)
    return CorpusFinding(
        status,
        "/".join([heading, *qualifiers]),
        size=spans.get("#"),
        earlier_size=spans.get("~"),
        carina=spans.get("^"),
        replaces="replaces" in flags,
        other_status=next(iter(others), None),
        disputed="disputed" in flags,
        **known,
    )


def _locate(words: str, text: str) -> Span:
    """Whole words in the same case are preferred."""
    words, _, nth = words.replace(JOIN, "; ").partition("~") if re.search(r".~\d$", words) else (words, "", "1")
    for pattern in (rf"(?<![A-Za-z]){re.escape(words)}(?![A-Za-z])", re.escape(words), f"(?i){re.escape(words)}"):
        if found := list(re.finditer(pattern, text))[int(nth) - 1 :]:
            return Span(*found[0].span(), found[0][0])
    raise ValueError(f"{words} is not in {text}")
