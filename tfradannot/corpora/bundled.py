"""The model-written, model-labelled reports and sentences that ship with the package."""

import zlib
from functools import cache
from pathlib import Path

from tfradannot.corpora.notation import Document, Line, parse_documents
from tfradannot.records import LabelledReport

CORPUS_FOLDER = Path(__file__).parents[1] / "bundled" / "corpus"
HELD_OUT = 25  # one text in this many is for validation


@cache
def bundled_documents() -> list[Document]:
    files = sorted(CORPUS_FOLDER.glob("*.txt"))
    return [
        document._replace(source=path.stem)
        for path in files
        for document in parse_documents(path.read_text(encoding="utf-8"))
    ]


def bundled_sentences() -> list[LabelledReport]:
    """Each distinct statement about a chest radiograph, and the titles and signatures, which say nothing."""
    lines = {
        line.text: (document.source, line)
        for document in bundled_documents()
        for line in document.lines
        if document.kind in ("chest", "loose") and line.role in "FICRT"
    }
    return [as_report(f"bundled:{source}:{number}", line) for number, (source, line) in enumerate(lines.values(), 1)]


def as_report(name: str | None, line: Line) -> LabelledReport:
    return LabelledReport(name, line.text, findings=[*line.findings], kind=line.kind, follow_up=line.follow_up)


def is_held_out(text: str) -> bool:
    """By text and not by seed, so that fine-tuning is never validated on what the bundled model saw."""
    return zlib.crc32(text.lower().encode()) % HELD_OUT == 0


def is_bundled(report: LabelledReport) -> bool:
    return str(report.id).startswith("bundled:")
