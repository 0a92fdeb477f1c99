import pytest

from tfradannot.evaluation.scoring import evaluate
from tfradannot.figures.runs import Run
from tfradannot.figures.sources import invented_reports
from tfradannot.figures.style import styled
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import Finding, Record


@pytest.fixture
def style():
    with styled():
        yield


@pytest.fixture(scope="session")
def run_keeping():
    """A run on the invented reports that finds only the first `count` labels of each."""

    def run(count):
        gold, records = invented_reports(), []
        for report in gold:
            labels = report.labels[:count]
            findings = [Finding(label, *split_label(label), "present", 0.85, [], {}) for label in labels]
            records.append(Record(normal=not labels, labels=labels, findings=findings))
        history = [{"epoch": epoch, "loss": 3 / epoch, "score": score} for epoch, score in enumerate((60, 80, 70), 1)]
        return Run(evaluate(gold, records, resamples=20), history, "heading_f1+exact_label_f1")

    return run
