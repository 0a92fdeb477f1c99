"""The review page, and the same report cards for Jupyter. All text is escaped here; the page's script only filters."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import pairwise
from typing import Any

from tfradannot.formats.writers.base import JsonListWriter, Result
from tfradannot.formats.writers.values import as_text, encode_json, printable
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import ROLES, STATUSES, Record, Relation, Span

NOTEBOOK_REPORTS = 50
_MARKED_ROLES = ("indicator", *ROLES)


def _asset(name: str) -> str:
    return files(__package__).joinpath("page").joinpath(name).read_text(encoding="utf-8")


def _page() -> list[bytes]:
    """The page before and after its data. Its policy lets only its own script run, and nothing load."""
    script = _asset("review.js")
    parts = {
        "style": _asset("cards.css") + _asset("review.css"),
        "legend": _legend(),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return [half.format(**parts).encode() for half in _asset("review.html").split("{reports}")]


def _legend() -> str:
    statuses = "".join(f'<mark class="{status}">{status}</mark>' for status in STATUSES)
    roles = "".join(f'<span class="{role}">{role}</span>' for role in _MARKED_ROLES)
    return f'<p class="legend">Evidence: {statuses} Spatial roles: {roles}</p>'


class HtmlWriter(JsonListWriter):
    opening, closing = _page()

    def items(self, results: list[Result]) -> list[bytes]:
        items = []
        for result in results:
            record = result.record()
            carried = list(zip(self.contents.carried, result.carried, strict=True))
            item = {
                "id": as_text(record.id) or "",
                "outcome": _outcome(record),
                "findings": _filterable(record),
                "card": _card(record, result.row.text, carried),
            }
            items.append(encode_json(item).replace(b"<", b"\\u003c"))  # nothing in it can close its script element
        return items


def notebook_html(records: Sequence[Record], texts: Sequence[str]) -> str:
    """The first reports' cards, with no script, so that they show in any notebook viewer."""
    shown = zip(records[:NOTEBOOK_REPORTS], texts, strict=False)
    cards = "".join(_card(record, text) for record, text in shown)
    more = (
        f"<p>The first {NOTEBOOK_REPORTS} of {len(records):,} reports.</p>" if len(records) > NOTEBOOK_REPORTS else ""
    )
    # The extra classes keep Jupyter from typesetting text between dollar signs.
    classes = "tfradannot tex2jax_ignore mathjax_ignore"
    return f'<style>{_asset("cards.css")}</style><div class="{classes}">{_legend()}{cards}{more}</div>'


def _outcome(record: Record) -> str:
    return "problem" if record.problem else "normal" if record.normal is True else "abnormal"


def _filterable(record: Record) -> list[tuple[str, str | None, str | None, float | None]]:
    """Heading, status, side and confidence of each finding."""
    if isinstance(record.findings, list):
        return [(each.heading, each.status, side_of(each.qualifiers), each.confidence) for each in record.findings]
    return [(heading, None, side_of(qualifiers), None) for heading, qualifiers in map(split_label, record.labels or [])]


def _shown(value: Any) -> str:
    return escape(printable(as_text(value) or ""))


def _label(label: str) -> str:
    return _shown(label).replace("/", "/<wbr/>")  # a long label wraps between its terms


def _card(record: Record, text: str, carried: Sequence[tuple[str, Any]] = ()) -> str:
    outcome = _outcome(record)
    details = "".join(f"<small>{_shown(name)}: {_shown(value)}</small>" for name, value in carried if value != text)
    items = [f"<li>{_shown(record.problem)}</li>"] if record.problem else []
    if isinstance(record.findings, list):
        for index, finding in sorted(enumerate(record.findings), key=lambda pair: STATUSES.index(pair[1].status)):
            items.append(
                f'<li data-finding="{index}" tabindex="0"><mark class="{finding.status}">{finding.status}</mark>'
                f"<span>{_label(finding.label)}</span><small>{finding.confidence:.2f}</small></li>"
            )
    else:
        items += [f"<li>{_label(label)}</li>" for label in record.labels or []]
    items += [_relation(relation) for relation in record.relations or []]
    return (
        f'<article><header><b>{_shown(record.id)}</b><span class="outcome {outcome}">{outcome}</span>{details}</header>'
        f'<div class="text">{_marked(record, text)}</div><ul>{"".join(items)}</ul></article>'
    )


def _role_spans(relation: Relation) -> list[tuple[str, Span]]:
    return [("indicator", relation.indicator), *((role, span) for role in ROLES for span in getattr(relation, role))]


def _relation(relation: Relation) -> str:
    spans = sorted(_role_spans(relation), key=lambda pair: pair[1].start)
    phrases = " ".join(f'<span class="{role}" title="{role}">{_shown(span.text)}</span>' for role, span in spans)
    return f'<li class="relation">{"<small>negated</small> " if relation.negated else ""}{phrases}</li>'


def _marked(record: Record, text: str) -> str:
    """The text, cut wherever a span starts or ends, since spans overlap and elements cannot."""
    findings = record.findings or []
    spans: list[tuple[int | str, Span]] = [(i, span) for i, each in enumerate(findings) for span in each.evidence]
    spans += [pair for relation in record.relations or [] for pair in _role_spans(relation)]
    starting = defaultdict(list)
    for owner, span in spans:
        starting[span.start].append((owner, span))
    pieces = []
    covering: list[tuple[int | str, Span]] = []
    for start, end in pairwise(sorted({0, len(text), *starting, *(span.end for _, span in spans)})):
        covering = [pair for pair in (*covering, *starting.get(start, ())) if pair[1].end > start]
        piece = _shown(text[start:end])
        if role := next((owner for owner, _ in covering if isinstance(owner, str)), None):
            piece = f'<span class="{role}" title="{role}">{piece}</span>'
        if indices := [owner for owner, _ in covering if isinstance(owner, int)]:
            status = min((findings[index].status for index in indices), key=STATUSES.index)
            piece = f'<mark class="{status}" data-findings="{" ".join(map(str, indices))}">{piece}</mark>'
        pieces.append(piece)
    return "".join(pieces)
