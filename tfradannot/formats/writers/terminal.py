"""A coloured table for reading at a terminal."""

import os
from typing import IO, TYPE_CHECKING

from msgspec import UNSET

from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.values import as_text, printable
from tfradannot.knowledge.names import LEARNED_NAMES
from tfradannot.records import ROLES, STATUSES, Finding, Record, Relation

if TYPE_CHECKING:
    from rich.table import Table

_STYLES = {"present": "bold red", "uncertain": "yellow", "absent": "dim", "normal": "green", "problem": "bold magenta"}
_VERDICTS = {True: "normal", False: "abnormal", None: "not read", UNSET: "relations only"}


class TerminalWriter(Writer):
    carries = False

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        from rich.console import Console

        super().__init__(stream, contents)
        has_width = stream.isatty() or "COLUMNS" in os.environ
        self._console = Console(force_terminal=stream.isatty(), width=None if has_width else 120)

    def write(self, results: list[Result]) -> None:
        with self._console.capture() as capture:
            for result in results:
                self._console.print(_table(result.record()))
        self.stream.write(capture.get().encode())


def _table(record: Record) -> "Table":
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    def plain(cell: str, style: str = "") -> Text:
        return Text(printable(" ".join(cell.split())), style)  # unlike a string, never read as markup

    table = Table(
        Column("Status", no_wrap=True),
        Column("Finding", overflow="fold", ratio=1),
        Column("Conf.", justify="right", no_wrap=True),
        Column("Evidence", overflow="fold", ratio=1),
        title=plain(f"Report {as_text(record.id) or ''}: {_VERDICTS[record.normal]}", "bold"),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        expand=True,
        pad_edge=False,
        collapse_padding=True,
    )
    for status, *cells in _lines(record):
        table.add_row(plain(status, _STYLES.get(status, "cyan")), *map(plain, cells))
    return table


def _lines(record: Record) -> list[tuple[str, str, str, str]]:
    if record.problem:
        return [("problem", record.problem, "", "")]
    lines = [("normal", "", "", "")] if record.normal is True else []
    if isinstance(record.findings, list):
        for finding in sorted(record.findings, key=lambda finding: STATUSES.index(finding.status)):
            evidence = " | ".join(span.text for span in finding.evidence)
            lines.append((finding.status, _described(finding), f"{finding.confidence:.3f}", evidence))
    else:
        lines += [("label", label, "", "") for label in record.labels or []]
    lines += [("follow-up", "", "", span.text) for span in record.follow_up or []]
    lines += [("relation", *_relation(relation)) for relation in record.relations or []]
    return lines or [("abnormal", "", "", "")]


def _described(finding: Finding) -> str:
    device = finding.device
    details = [
        finding.name if finding.name in LEARNED_NAMES else None,
        finding.change,
        finding.size_mm and f"{finding.size_mm:g} mm",
        device and device.tip and f"tip: {device.tip.text}",
        device and device.misplaced and "misplaced",
    ]
    stated = ", ".join(str(detail) for detail in details if detail)
    return f"{finding.label} ({stated})" if stated else finding.label


def _relation(relation: Relation) -> tuple[str, str, str]:
    trajector, landmark, diagnosis, hedge = (", ".join(span.text for span in getattr(relation, role)) for role in ROLES)
    place = f"{'not: ' if relation.negated else ''}{trajector} \u2192 {relation.indicator.text} \u2192 {landmark}"
    return place, "", f"{hedge} {diagnosis}"
