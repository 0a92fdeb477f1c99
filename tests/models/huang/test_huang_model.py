"""A small model of Huang's, trained once on invented reports."""

from itertools import product

import numpy as np
import pytest
import tensorflow as tf

from tfradannot.errors import TfradannotError
from tfradannot.models.families import load_config
from tfradannot.models.folder import load_model
from tfradannot.models.huang import parts
from tfradannot.models.huang.model import HuangModel
from tfradannot.models.huang.source import encoder_tokens, word_lists
from tfradannot.models.huang.terms import END, NORMAL, SEPARATOR, UNKNOWN
from tfradannot.models.reader.reading import read_reports
from tfradannot.pipeline.annotator import Annotator
from tfradannot.pipeline.graph import annotate_reports
from tfradannot.records import MAX_REPORT_CHARACTERS, PROBLEM_MESSAGES, LabelledReport, Problem
from tfradannot.text.reports import as_tensor
from tfradannot.training.run import train_model

SMALL = [
    "encoder_units=16", "word_size=16", "indication_size=8", "attention_units=16", "output_units=32", "dropout=0",
    "beam_width=3", "max_steps=16", "training.epochs=14", "training.patience=14", "training.batch_size=8",
    "training.learning_rate=0.015", "training.average=0",
]  # fmt: skip
HEADINGS = {"effusion": "Pleural Effusion", "pneumothorax": "Pneumothorax", "nodule": "Nodule"}
PLAIN = ("The heart is normal.", "The lungs are clear.", "No acute disease.")


def corpus():
    findings = [
        (f"There is a {side} {word}.", [f"{heading}/{side}"])
        for (word, heading), side in product(HEADINGS.items(), ("left", "right"))
    ]
    findings += [(sentence, []) for sentence in PLAIN]
    cases = product(
        findings,
        PLAIN,
        ("Cough and fever.", "Chest pain.", "Chest pain and cough.", "Fever."),
    )
    return [
        LabelledReport(number, f"INDICATION: {why}\nFINDINGS: {finding} {plain}", labels)
        for number, ((finding, labels), plain, why) in enumerate(cases)
    ]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("paper")
    train_model(load_config("paper", SMALL), corpus(), corpus()[::4], out)
    return out


@pytest.fixture(scope="module")
def model(folder):
    return load_model(folder)


@pytest.fixture(scope="module")
def annotate(model):
    return Annotator([model]).annotate


def read(*texts):
    return read_reports(as_tensor(texts))


def test_it_learns_its_reports_in_open_is_spelling(annotate):
    records = annotate([report.text for report in corpus()])
    assert [record.labels for record in records] == [report.labels for report in corpus()]
    assert [record.normal for record in records] == [not report.labels for report in corpus()]


def test_missing_sections_get_the_papers_markers():
    reports = read(
        "IMPRESSION: Clear lungs.", "INDICATION: Cough.\nIMPRESSION: Normal chest.\nFINDINGS: No mass.", "Lung scar"
    )
    assert [" ".join(words) for words in word_lists(encoder_tokens(reports, with_indication=False))] == [
        "<sos> findings data is null . clear lungs . <eos>",
        "<sos> no mass . normal chest . <eos>",
        "<sos> lung scar . impression data is null . <eos>",
    ]
    assert word_lists(encoder_tokens(reports, with_indication=True))[1][-3:] == ["cough", ".", "<eos>"]


def test_a_report_gets_the_same_result_alone_and_in_any_batch(annotate):
    texts = [report.text for report in corpus()[::7]]
    texts += ["", "There is a left zorb. There is a right nodule.", " ".join(PLAIN * 40), "INDICATION: Cough."]
    alone = [annotate([text], [0])[0].to_dict() for text in texts]
    order = np.random.default_rng(0).permutation(len(texts))
    together = annotate([texts[row] for row in order], [0] * len(texts))
    assert [record.to_dict() for record in together] == [alone[row] for row in order]
    assert not annotate([])


def test_a_lone_finding_in_the_longest_report_is_found(model, monkeypatch):
    monkeypatch.setattr(parts, "PART", 20)  # this small model has seen only very short reports
    filler = "The heart is normal. " * (MAX_REPORT_CHARACTERS // 42 - 1)
    finding = "There is a left nodule. "
    texts = [filler + filler + finding, "No acute disease.", filler + finding + filler, filler]
    records = Annotator([model]).annotate(texts)
    assert [record.normal for record in records] == [False, True, False, True]
    assert [record.labels for record in records] == [["Nodule/left"], [], ["Nodule/left"], []]
    assert "nodule" in model.explain(filler[:2100] + finding).source_words


def test_the_parts_of_a_long_report_hold_each_of_its_words_once():
    sentences = [f"There are {number}{' small' * (number % 7 * 10)} scars." for number in range(30)]
    readings = parts.plan_readings(
        read("Short.", " ".join(sentences), "", " ".join(sentences[:6])), with_indication=False
    )
    rows, owners = word_lists(encoder_tokens(readings.rows, with_indication=False))[4:], readings.report.numpy()[4:]
    assert max(map(len, rows)) < 150
    for report, count in enumerate((0, 30, 0, 6)):
        numbers = [int(word) for row in np.flatnonzero(owners == report) for word in rows[row] if word.isdigit()]
        assert numbers == list(range(count))

    # Parts count where the whole is too long to read, or looks normal.
    for whole_is_normal in (True, False):
        counted = readings.counted(tf.fill([4 + len(rows)], whole_is_normal)).numpy()
        assert counted.tolist() == [True, False, True, True, *((owners == 1) | whole_is_normal)]


def test_indications_get_their_own_vectors_and_unknown_ones_get_none(model):
    texts = [f"INDICATION: {why}\nFINDINGS: Clear." for why in ("Chest pain", "Fever", "Zorb", "chest zorb PAIN.")]
    pain, fever, unknown, pain_again = model.encode_reports(read(*texts)).indication.numpy()
    assert np.abs(pain - fever).max() > 1e-3
    assert not unknown.any()
    np.testing.assert_allclose(pain, pain_again, atol=1e-7)


def test_a_copied_word_is_written_out_and_a_repeated_label_is_given_once(model, monkeypatch):
    reports = read("Left zorb; zorb.", "Clear.", "Clear.")
    copy_ids = model.encode_reports(reports).copy_ids.numpy()
    _, left, zorb, semicolon, zorb_again = copy_ids[:5]
    assert (left, semicolon, zorb_again) == (model.terms.ids["left"], UNKNOWN, zorb)

    nodule = model.terms.ids["nodule"]
    outputs = [[zorb, left, SEPARATOR, nodule, zorb, SEPARATOR, zorb, left, END], [NORMAL], [END]]
    monkeypatch.setattr(model, "decode", lambda _: tf.constant([row + [UNKNOWN] * (16 - len(row)) for row in outputs]))
    tally, _, labels, _ = model.find(reports)
    assert (labels.report.numpy().tolist(), labels.text.numpy().tolist()) == ([0, 0], [b"zorb/left", b"Nodule/zorb"])
    assert tally.abnormal.numpy().tolist() == [1, 0, 1]  # an empty annotation is not a normal one


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("The heart is stable.", Problem.ONLY_COMPARES),
        ("There is a meeting.", Problem.NO_FINDINGS),
        pytest.param(
            "Herz und Lunge sind normal. Kein Erguss und keine Stauung.",
            Problem.NOT_A_CHEST_REPORT,
            marks=pytest.mark.xfail(strict=True, reason="the bundled reader refuses it as another examination"),
        ),
        ("The knee is normal.", Problem.OTHER_EXAM),
        ("No acute disease.", Problem.NONE),
    ],
)
def test_a_normal_verdict_stands_only_for_a_chest_report_that_says_so(model, monkeypatch, text, problem):
    monkeypatch.setattr(model, "decode", lambda _: tf.constant([[NORMAL] + [UNKNOWN] * 15]))
    (said,) = annotate_reports([model], as_tensor([text]))["problem"].numpy()
    assert (said.decode() or None) == PROBLEM_MESSAGES[problem]


def test_the_explanation_has_a_row_for_each_output(model):
    explanation = model.explain("INDICATION: Fever.\nFINDINGS: There is a left effusion. No acute disease.")
    assert explanation.output_terms == ["Pleural Effusion", "left"]
    assert explanation.attention.shape == (2, len(explanation.source_words))
    np.testing.assert_allclose(explanation.attention.sum(1), 1, atol=1e-5)
    assert not explanation.copied[0]  # no one word of the report is this term
    assert explanation.generation_probability[0] > 0.5
    with pytest.raises(TfradannotError, match=PROBLEM_MESSAGES[Problem.EMPTY]):
        model.explain(" ")


def test_batches_vary_by_epoch_alone_and_keep_every_finding():
    model, batches = HuangModel.prepare(load_config("paper", [*SMALL, "word_dropout=0"]), corpus())
    first, again, second = batches(0), batches(0), batches(1)
    np.testing.assert_equal(first, again)
    assert not np.array_equal(first[0]["word_ids"], second[0]["word_ids"])
    words = ["", *model.assets["words"]]
    rows = [row for batch in first for row in zip(batch["word_ids"], batch["targets"], strict=True)]
    for word_ids, targets in rows:
        stated = {HEADINGS[words[index]] for index in word_ids if words[index] in HEADINGS}
        assert stated == {model.terms.as_heading[index] for index in targets if model.terms.is_heading[index]}
    assert any(SEPARATOR in targets for _, targets in rows)  # only joined reports have two labels


def test_reports_with_no_indication_can_be_trained_on():
    reports = [LabelledReport(0, "Left nodule.", ["Nodule/left"]), LabelledReport(1, "Clear.", [])]
    model, batches = HuangModel.prepare(load_config("paper", SMALL), reports)
    assert np.isfinite(model.batch_loss(tf.nest.map_structure(tf.constant, batches(0)[0])))


@pytest.mark.parametrize(
    ("report", "message"),
    [
        (LabelledReport("a", "Clear."), "no training report has a label"),
        (LabelledReport("a", "Scar.", ["/left"]), "Report a has a label with no heading"),
        (LabelledReport("a", "INDICATION: Cough.", ["Nodule"]), "has findings or an impression"),
    ],
)
def test_unusable_training_data_is_refused(report, message):
    with pytest.raises(TfradannotError, match=message):
        HuangModel.prepare(load_config("paper", SMALL), [report])


@pytest.fixture(scope="module")
def as_printed():
    return HuangModel.prepare(load_config("paper-as-printed", SMALL), corpus())


@pytest.mark.slow
def test_as_printed_every_epoch_shows_each_report_once_and_whole(as_printed):
    model, batches = as_printed
    words = ["", *model.assets["words"]]
    expected = word_lists(encoder_tokens(read(*(report.text for report in corpus())), with_indication=False))
    for epoch in range(2):
        rows = [row for batch in batches(epoch) for row in zip(batch["word_ids"], batch["lengths"], strict=True)]
        assert sorted([words[index] for index in ids[:length]] for ids, length in rows) == sorted(expected)


@pytest.mark.slow
def test_as_printed_an_unread_report_is_not_normal(as_printed, monkeypatch):
    model, _ = as_printed
    normal = tf.constant([[NORMAL] + [UNKNOWN] * 15])
    monkeypatch.setattr(model, "decode", lambda inputs: tf.repeat(normal, tf.size(inputs.tokens.lengths), 0))
    texts = [
        "",
        "INDICATION: Cough.",
        "Herz und Lunge sind normal. Kein Erguss und keine Stauung.",
        "The heart is stable.",
        "No acute disease.",
    ]
    assert [record.normal for record in Annotator([model]).annotate(texts)] == [None, None, None, None, True]


@pytest.mark.slow
def test_without_rereading_only_a_report_too_long_for_one_reading_has_parts():
    reports = read(*("The heart is normal. " * count for count in (40, 100)))
    assert set(parts.plan_readings(reports, False, reread=False).report.numpy()[2:]) == {1}
    assert set(parts.plan_readings(reports, False).report.numpy()[2:]) == {0, 1}


def test_the_as_printed_configs_differ_only_in_the_indication():
    names = ("paper", "pointer-generator", "pointer-generator-concat")
    configs = [load_config(f"{name}-as-printed").model_dump() for name in names]
    assert [config.pop("indication") for config in configs] == ["embedding", "none", "concatenate"]
    assert configs[0] == configs[1] == configs[2]
