"""The model-written, model-labelled sentences that ship with the package."""

from pathlib import Path

from tfradannot.corpora.loading import load_reports
from tfradannot.records import LabelledReport

CORPUS_FOLDER = Path(__file__).parents[1] / "bundled" / "corpus"


def bundled_sentences() -> list[LabelledReport]:
    return [sentence for path in sorted(CORPUS_FOLDER.glob("*.jsonl")) for sentence in load_reports(path)]
