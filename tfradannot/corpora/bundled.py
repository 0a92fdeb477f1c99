"""The model-written, model-labelled sentences that ship with the package."""

from pathlib import Path

from msgspec.structs import replace

from tfradannot.corpora.loading import load_reports
from tfradannot.records import LabelledReport

CORPUS_FOLDER = Path(__file__).parents[1] / "bundled" / "corpus"


def bundled_sentences() -> list[LabelledReport]:
    """An id names the sentence's file and line, as in "hospitals:12"."""
    return [
        replace(sentence, id=f"{path.stem}:{sentence.id}")
        for path in sorted(CORPUS_FOLDER.glob("*.jsonl"))
        for sentence in load_reports(path)
    ]
