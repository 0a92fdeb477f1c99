"""Invented reports, put together from the bundled sentences, for trying the experiment with no download."""

import random

from tfradannot.corpora.bundled import bundled_sentences
from tfradannot.records import LabelledReport

INDICATIONS = ("Cough and fever.", "Chest pain.", "Shortness of breath and cough.", "Chest pain after a fall.")


def invented_reports(count: int) -> list[LabelledReport]:
    """A third are normal. A report's labels are the findings that its sentences state as present."""
    stated = [
        (sentence.text, [finding.label for finding in sentence.findings if finding.status == "present"])
        for sentence in bundled_sentences()
        if sentence.findings and "\n" not in sentence.text and all(f.status != "uncertain" for f in sentence.findings)
    ]
    draw = random.Random(0)
    # Few enough sentences that each comes up often, so that a short run has something to learn.
    normal = draw.sample([each for each in stated if not each[1]], 10)
    abnormal = draw.sample([each for each in stated if each[1]], 20)
    reports = []
    for number in range(count):
        sentences = draw.sample(abnormal, number % 3) + draw.sample(normal, 2)
        text = f"INDICATION: {draw.choice(INDICATIONS)}\nFINDINGS: {' '.join(text for text, _ in sentences)}"
        labels = list(dict.fromkeys(label for _, labels in sentences for label in labels))
        reports.append(LabelledReport(f"invented-{number}", text, labels))
    return reports
