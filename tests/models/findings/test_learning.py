import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import tfradannot
from tfradannot.commands.main import main
from tfradannot.knowledge.names import LEARNED_NAMES
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIER_PATTERNS, QUALIFIERS
from tfradannot.models.families import load_config
from tfradannot.models.folder import load_model
from tfradannot.records import LabelledReport, StatedFinding
from tfradannot.training.findings.alignment import Aligner, CodedReport, Sentence
from tfradannot.training.findings.labelled import labelled_examples
from tfradannot.training.findings.lexicon import Lexicon
from tfradannot.training.findings.new_headings import NewHeadings
from tfradannot.training.findings.preparing import prepare_findings
from tfradannot.training.findings.rewording import Reworder


def aligned(sentences, labels, others=()):
    report = CodedReport([Sentence(text, False) for text in sentences], labels)
    examples = Aligner([report, *others], (*HEADINGS, "Glimmer")).align(report)
    return [{(s.heading, s.statuses, *sorted(s.qualifiers)) for s in example.statements} for example in examples]


def test_every_qualifier_has_a_place_and_a_pattern():
    assert sorted(QUALIFIER_PATTERNS) == sorted(QUALIFIERS)


def test_each_label_goes_to_the_sentence_that_states_it():
    sentences = ["small left effusion", "large right effusion", "no pneumothorax", "possible pneumonia"]
    assert aligned(sentences, ["Pleural Effusion/right/large", "Pleural Effusion/left/small"]) == [
        {("Pleural Effusion", ("present",), "left", "small")},
        {("Pleural Effusion", ("present",), "large", "right")},
        {("Pneumothorax", ("absent",))},
        {("Pneumonia", ("uncertain",))},
    ]


def test_an_unknown_heading_goes_to_the_words_that_come_with_it():
    others = [
        CodedReport([Sentence(text, False)], labels)
        for text, labels in [("the bones hurt", []), ("a sparkle", ["Glimmer"])]
    ]
    assert aligned(["the bones ache", "faint sparkle"], ["Glimmer"], others) == [set(), {("Glimmer", ("present",))}]


def test_older_sentences_do_not_count_against_a_new_heading():
    own, older, unrelated = labelled_examples(
        [
            LabelledReport(1, "the empyema is small", findings=[StatedFinding("present", "Empyema")]),
            LabelledReport(2, "the empyema persists", findings=[StatedFinding("present", "Other Abnormality")]),
            LabelledReport(3, "the lung is small", findings=[], kind="normal"),
        ]
    )
    new_headings = NewHeadings([own, older, *[unrelated] * 50])
    assert new_headings.adapted(older).unknown == {"Empyema"}
    assert not new_headings.adapted(unrelated).unknown


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuning")
    rows = []
    for number in range(60):
        side = ["left", "right"][number % 2]
        abnormal = number < 12
        wording = ["There is a {} Ghon complex.", "Ghon complex on the {}.", "Old {} Ghon complex again noted."]
        finding = wording[number // 2 % 3].format(side) if abnormal else "The lungs are clear."
        text = f"Patient Zebediah Quillfeather, number 88412{number}. {finding} No pneumothorax."
        rows.append({"text": text, "labels": [f"Primary Complex/{side}"] * abnormal})
    (folder / "own.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    settings = [
        "training.batch_size=16",
        "mixture.composed=500",
        "mixture.templated=200",
        "mixture.joined=100",
        "mixture.bundled_sentences=false",
    ]
    command = ["train", "--config", "fine-tune", "--data", str(folder / "own.jsonl"), "--out", str(folder / "model")]
    command += ["--new-label", "Primary Complex"]
    result = CliRunner().invoke(main, [*command, *(f"--set={setting}" for setting in settings)])
    assert result.exit_code == 0, result.output
    return folder / "model"


def test_fine_tuning_learns_a_heading_from_a_dozen_reports_and_keeps_the_rest(tuned):
    new, old = tfradannot.load(tuned, relations=False).annotate(
        ["Right Ghon complex.", "Mild cardiomegaly. Left PICC."]
    )
    assert new.labels == ["Primary Complex/right"]
    assert old.labels == ["Cardiomegaly/mild", "Catheters, Indwelling/left"]


def test_the_folder_holds_no_word_of_the_reports(tuned):
    content = b"".join(path.read_bytes().lower() for path in tuned.rglob("*") if path.is_file())
    assert not [word for word in (b"zebediah", b"quillfeather", b"8841210", b"ghon comp") if word in content]


@pytest.mark.parametrize(
    ("text", "name", "is_mirrored"),
    [
        ("left effusion", "Pleural Effusion", True),
        ("left aortic arch", None, False),
        ("left stomach bubble", None, False),
        ("the aorta does not descend on the left", "Right Aortic Arch", False),
        ("the heart is not on the left", "Dextrocardia", False),
    ],
)
def test_sides_are_swapped_only_where_the_finding_stays_the_same(text, name, is_mirrored):
    label = LEARNED_NAMES[name]["heading"] if name in LEARNED_NAMES else name
    findings = [StatedFinding("present", label, name=name)] if name else []
    (example,) = labelled_examples([LabelledReport("1", text, findings=findings, kind=None if name else "normal")])
    reworder = Reworder(Random(1), Lexicon([]))
    assert any("right" in reworder.reword(example).text.split() for _ in range(200)) == is_mirrored


def test_a_tuned_model_copies_the_words_that_its_start_was_trained_to():
    start = Path(__file__).parents[2] / "fixtures/format1/findings"
    reports = [LabelledReport("1", "RUL pneumonia.", findings=[StatedFinding("present", "Pneumonia/upper lobe/right")])]
    tuned, _ = prepare_findings(load_config("fine-tune", [f"start_from={start}"]), reports)
    fresh, _ = prepare_findings(load_config("starter"), reports)
    assert tuned.assets["copying"] == load_model(start).assets["copying"] != fresh.assets["copying"]
