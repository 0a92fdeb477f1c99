"""A report's card. All text is escaped here.

A notebook runs no script, so its cards come whole. In the page, where findings change, cards.js fills the frame.
"""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any

from msgspec import UNSET

from tfradannot.formats.writers.page.findings import PageFinding, offsets, page_findings
from tfradannot.formats.writers.page.places import place_phrase
from tfradannot.formats.writers.values import as_text, encode_json, printable
from tfradannot.records import STATUSES, Record, Relation

_ADVICE = "advice"
_MARKS = (*STATUSES, _ADVICE)  # where they overlap, the first shows


def legend() -> str:
    marks = "".join(f'<mark class="{status}">{status}</mark>' for status in STATUSES)
    return f'<p class="legend">{marks}<mark class="{_ADVICE}">follow-up</mark></p>'


def card_frame(record: Record, text: str, carried: Sequence[tuple[str, Any]]) -> str:
    return _card(record, carried, _shown_text(text), "")


def whole_card(record: Record, text: str) -> str:
    findings, advice = page_findings(record), offsets(record.follow_up or [])
    rows = [_finding_row(finding, text) for finding in findings]
    rows += [_row(_ADVICE, "follow-up", f"<span>{_shown(text[start:end])}</span>") for start, end in advice]
    marks = [(each["status"], *span) for each in findings for span in each.get("mentions") or each.get("evidence", [])]
    return _card(record, (), _marked(text, [*marks, *((_ADVICE, *span) for span in advice)]), "".join(rows))


def _card(record: Record, carried: Sequence[tuple[str, Any]], text: str, rows: str) -> str:
    outcome = "problem" if record.problem else "normal" if record.normal is True else "abnormal"
    columns = "".join(f"<small>{_shown(name)}: {_shown(value)}</small>" for name, value in carried)
    cause = f'<p class="cause">{_shown(record.problem)}</p>' if record.problem else ""
    return (
        f'<article><header><b>{_shown(record.id)}</b><span class="outcome {outcome}">{outcome}</span>{columns}</header>'
        f'<div class="text">{text}</div><div class="reading">{cause}<ul class="findings">{rows}</ul>'
        f"{_places(record.relations or [])}</div></article>"
    )


def _shown(value: Any) -> str:
    return escape(printable(as_text(value) or ""))


def _shown_text(text: str) -> str:
    return _shown(text.replace("\r\n", " \n"))  # a character for each of the report's, so that offsets hold


def _row(kind: str, title: str, body: str) -> str:
    return f'<li><mark class="{kind}">{title}</mark>{body}</li>'


def _finding_row(finding: PageFinding, text: str) -> str:
    device = finding.get("device") or {}
    size, carina, tip = finding.get("size_mm"), device.get("carina_mm"), device.get("tip")
    details = {
        "side": finding["side"],
        "change": finding.get("change"),
        "size": size is not None and f"{size:g} mm",
        "misplaced": device.get("misplaced") and "misplaced",
        "tip": tip and f"tip: {text[slice(*tip)]}",
        "carina": carina is not None and f"{carina:g} mm from the carina",
    }
    chips = "".join(f' <i class="{kind}">{_shown(words)}</i>' for kind, words in details.items() if words)
    terms = ", ".join(each for each in finding["qualifiers"] if each != finding["side"])
    confidence = f"{finding['confidence']:.3f}" if "confidence" in finding else ""
    body = f"<span><b>{_shown(finding['name'])}</b>{chips} <small>{_shown(terms)}</small></span>"
    return _row(finding["status"], finding["status"], f"{body}<small>{confidence}</small>")


def _places(relations: list[Relation]) -> str:
    if not relations:
        return ""
    caveat = ", whether stated or denied" if any(each.negated is UNSET for each in relations) else ""
    items = "".join(map(_place, relations))
    return f'<div class="places"><small>Where{caveat}</small><ul>{items}</ul></div>'


def _place(relation: Relation) -> str:
    spans = offsets(relation.spans())
    return f'<li data-spans="{encode_json(spans).decode()}">{_shown(place_phrase(relation))}</li>'


def _marked(text: str, marks: list[tuple[str, int, int]]) -> str:
    """The text, cut wherever a mark starts or ends, since marks overlap and elements cannot."""
    starting = defaultdict(list)
    for kind, start, end in marks:
        starting[start].append((kind, end))
    pieces = []
    covering: list[tuple[str, int]] = []
    for start, end in pairwise(sorted({0, len(text), *starting, *(end for _, _, end in marks)})):
        covering = [mark for mark in (*covering, *starting.get(start, ())) if mark[1] > start]
        piece = _shown_text(text[start:end])
        if covering:
            piece = f'<mark class="{min((kind for kind, _ in covering), key=_MARKS.index)}">{piece}</mark>'
        pieces.append(piece)
    return "".join(pieces)
