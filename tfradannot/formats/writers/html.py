"""The review page, and the same report cards for Jupyter."""

import base64
import hashlib
from collections.abc import Sequence
from typing import IO, Any

from tfradannot.formats.writers.base import Contents, JsonListWriter, Result
from tfradannot.formats.writers.page import asset
from tfradannot.formats.writers.page.cards import card_frame, legend, whole_card
from tfradannot.formats.writers.page.findings import offsets, page_findings
from tfradannot.formats.writers.page.vocabulary import page_vocabulary
from tfradannot.formats.writers.values import as_text, csv_cell, encode_json
from tfradannot.knowledge.topics import NO_FINDING, TOPICS
from tfradannot.records import LabelledReport, Record

NOTEBOOK_REPORTS = 50
_SCRIPTS = ("data", "labels", "work", "downloads", "cards", "editor", "filters", "counts", "list", "actions")
# A carried column with one of these names would be read back as a label.
_GOLD_KEYS = {"confirmed", *Record.__struct_fields__, *LabelledReport.__struct_fields__, *TOPICS, NO_FINDING}
_GOLD_KEYS -= {"patient"}  # which is no label


class HtmlWriter(JsonListWriter):
    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        super().__init__(stream, contents)
        self.opening, self.closing = _page(contents.is_sample)
        self._carried_names = contents.carried_names(_GOLD_KEYS)

    def items(self, results: list[Result]) -> list[bytes]:
        return [_script_json(self._report(result)) for result in results]

    def _report(self, result: Result) -> dict[str, Any]:
        record, text = result.record(), result.row.text
        carried = [pair for pair in zip(self._carried_names, result.carried, strict=True) if pair[1] != text]
        shown_id = as_text(record.id) or ""
        reading = {"unread": bool(record.problem), "findings": page_findings(record)}
        if isinstance(record.follow_up, list):
            reading["follow_up"] = offsets(record.follow_up)
        return {
            "key": hashlib.sha256(encode_json([shown_id, text])).hexdigest()[:24],  # of its corrections, in the browser
            "id": csv_cell(shown_id),
            "columns": encode_json({"id": record.id, **dict(carried)}).decode(),  # JavaScript would round long numbers
            "text": text,
            "model": reading,
            "card": card_frame(record, text, carried),
        }


def notebook_html(records: Sequence[Record], texts: Sequence[str]) -> str:
    """The first reports' cards, with no script, so that they show in any notebook viewer."""
    shown = zip(records[:NOTEBOOK_REPORTS], texts, strict=False)
    cards = "".join(whole_card(record, text) for record, text in shown)
    more = (
        f"<p>The first {NOTEBOOK_REPORTS} of {len(records):,} reports.</p>" if len(records) > NOTEBOOK_REPORTS else ""
    )
    # The extra classes keep Jupyter from typesetting text between dollar signs.
    classes = "tfradannot tex2jax_ignore mathjax_ignore"
    return f'<style>{asset("cards.css")}</style><div class="{classes}">{legend()}{cards}{more}</div>'


def _page(is_sample: bool) -> list[bytes]:
    """The page before and after its reports. Its policy lets only its own script run, and nothing load."""
    script = '"use strict";\n' + "\n".join(asset(f"{name}.js") for name in _SCRIPTS)
    parts = {
        "style": asset("cards.css") + asset("review.css"),
        "legend": legend(),
        # Whatever part of a shuffled sample gets reviewed is still a random sample.
        "order": "shuffled" if is_sample else "confidence",
        "vocabulary": _script_json(page_vocabulary()).decode(),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return [half.format(**parts).encode() for half in asset("review.html").split("{reports}")]


def _script_json(value: Any) -> bytes:
    return encode_json(value).replace(b"<", b"\\u003c")  # nothing in it can close its script element
