"""`evaluate --predictions` beside a scorer that shares no code with it."""

import random
import runpy

import msgspec
import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.evaluation.job import evaluate_source
from tfradannot.records import CHANGES, STATUSES, Device, Finding, Record, Span

OBSERVATION_OF = {
    "Pneumothorax": "Pneumothorax",
    "Hydropneumothorax": "Pleural Effusion",
    "Pleural Effusion": "Pleural Effusion",
    "Nodule": "Lung Lesion",
    "Mass": "Lung Lesion",
    "Pulmonary Atelectasis": "Atelectasis",
    "Tube, Inserted": "Support Devices",
}


def noisy_finding(heading, report, chance):
    side = chance.choice(["left", "right"])
    kind = chance.choice([*(report.devices or []), "chest tube", "other"])
    return Finding(
        f"{heading}/{side}",
        heading,
        [side],
        chance.choice(STATUSES),
        round(chance.random(), 1),
        [],
        {},
        observations=[OBSERVATION_OF[heading]],
        change=chance.choice([None, *CHANGES]),
        size_mm=chance.choice([None, 5, report.lesion_mm or None]),
        device=chance.choice([None, Device(kind, misplaced=chance.random() < 0.5)]),
    )


def noisy_record(report, other, chance):
    """Mostly the gold answer, with parts dropped, cut short or taken from another report."""

    def mixed(field):
        own = [item for item in getattr(report, field) or [] if chance.random() < 0.8]
        return own + [item for item in getattr(other, field) or [] if chance.random() < 0.2]

    labels = [label.rsplit("/", chance.randint(0, 1))[0] for label in mixed("labels")]
    return Record(
        id=report.id,
        normal=chance.choice([not labels, not labels, None, False]),
        labels=labels,
        findings=[noisy_finding(h, report, chance) for h in chance.choices(list(OBSERVATION_OF), k=6)],
        observations={"No Finding": "present", **{name: status for status in STATUSES for name in mixed(status)}},
        relations=mixed("relations"),
        follow_up=[Span(0, 1)] * chance.randint(0, 1),
    )


@pytest.mark.parametrize(
    "name",
    [
        "openi/validation.jsonl",
        *(f"other_hospitals/{name}.jsonl" for name in ("reports", "probes", "hard_probes", "follow_ups")),
        *(f"outside/{name}.jsonl" for name in ("reports", "other_exams")),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_scores_equal_those_of_the_independent_scorer(shared, tmp_path, name, seed):
    data, predictions = shared / "data" / name, tmp_path / "predicted.jsonl"
    gold, chance = load_reports(data), random.Random(seed)
    records = [noisy_record(report, chance.choice(gold), chance) for report in gold]
    predictions.write_bytes(msgspec.json.Encoder().encode_lines(records))

    scorer = runpy.run_path(str(shared / "score.py"))
    expected = scorer["score"](scorer["read"](data), scorer["read"](predictions))
    scores = evaluate_source(data, predictions=predictions, resamples=0)
    assert len(expected) > 1
    assert {key: scores.get(key) for key in expected} == expected
