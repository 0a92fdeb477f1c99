"""What the bundled reader makes of a report's layout."""

import textwrap

import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.models.reader.reading import read_reports
from tfradannot.records import MAX_REPORT_CHARACTERS, Problem
from tfradannot.text.reports import as_tensor

STRINGS = tf.TensorSpec([None], tf.string)
FRAGMENTS = [
    "FINDINGS:",
    "History:",
    "\n",
    "\r\n",
    ". ",
    " ",
    "No ",
    "effusion",
    "1. ",
    "\x01",
    "é",
    "😀",
    "<br>",
    "\\n",
]
reports = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=25).map("".join)
graph = tf.function(read_reports, input_signature=[STRINGS, STRINGS], autograph=False)


def read(texts, exams=None):
    return graph(as_tensor(texts), as_tensor(exams or [""] * len(texts)))


def sentences_read(text):
    return [" ".join(sentence.decode().split()) for sentence in read([text]).read.text.numpy()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("INDICATION: Cough. Fever.\nFINDINGS: Clear.\nIMPRESSION: Normal.", ["Clear.", "Normal."]),
        ("INDICATION Pneumonia\nFINDINGS Left effusion.", ["Left effusion."]),
        ("Hx: cough\nLeft effusion.\nImp: As above.", ["Left effusion.", "As above."]),
        ("History: cough. The heart is large.", ["The heart is large."]),
        ("Indication: chest pain. Large left effusion. No edema.", ["Large left effusion.", "No edema."]),
        ("Comparison: None available. Left effusion.", ["Left effusion."]),
        ("Comparison: None. Left effusion.", ["Left effusion."]),
        ("1. NO EFFUSION OR\nEDEMA.\n2. CARDIOMEGALY.", ["NO EFFUSION OR EDEMA.", "CARDIOMEGALY."]),
        ("* No edema * Right lung mass", ["No edema", "Right lung mass"]),
        ("Effusion: no\nEdema: mild", ["Effusion: no", "Edema: mild"]),
        ("IMPRESSION: No\npneumothorax.", ["No pneumothorax."]),
        ("No evidence of:\n- edema\n- effusion", ["No evidence of: - edema - effusion"]),
        ("NO EFFUSION\nSMALL NODULE", ["NO EFFUSION", "SMALL NODULE"]),
        ("Heart normal. No\ninfiltrate.", ["Heart normal.", "No infiltrate."]),
        ("A 1.5 cm scar vs. nodule.No effusion", ["A 1.5 cm scar vs. nodule.", "No effusion"]),
        ("No signif. pleural fluid.<br>Mild edema.", ["No signif. pleural fluid.", "Mild edema."]),
        ("Left basal opacity. This\nmay be scarring.", ["Left basal opacity. This may be scarring."]),
    ],
)
def test_what_is_read(text, expected):
    assert sentences_read(text) == expected


@pytest.mark.parametrize("width", range(25, 80, 5))
def test_hard_wraps_change_nothing(width):
    text = (
        "There is no evidence of acute displaced rib fracture, focal airspace consolidation or large pneumothorax. "
        "Mild enlargement of the heart has not changed since the last comparison. Small left effusion."
    )
    assert sentences_read(textwrap.fill(text, width)) == sentences_read(text)


def test_a_side_header_reaches_to_the_next_topic():
    text = "RIGHT LUNG:\nSmall effusion.\nBasal atelectasis.\nLEFT LUNG:\nClear.\nNo effusion.\nHeart size is normal."
    assert read([text]).read.side.numpy().tolist() == [2, 2, 1, 1, 0]


@given(st.lists(reports, max_size=4))
def test_sentences_are_slices_and_do_not_depend_on_the_batch(texts):
    def rows(batch):
        found = read(batch).sentences
        return list(zip(*(each.numpy().tolist() for each in (found.text, found.report, found.start)), strict=True))

    together = rows(texts)
    for text, report, start in together:
        assert texts[report][start:].startswith(text.decode())
    assert together == [(text, row, start) for row, report in enumerate(texts) for text, _, start in rows([report])]


def test_unreadable_reports_get_their_problem():
    expected = {
        " \n": Problem.EMPTY,
        "a" * (MAX_REPORT_CHARACTERS + 1): Problem.TOO_LONG,
        "bad \ud800": Problem.INVALID_TEXT,
        "{\\rtf1\\ansi Clear lungs.}": Problem.NOT_PLAIN_TEXT,
        "History: cough": Problem.NO_FINDINGS,
        "MRI of the lumbar spine. Marrow edema at L4. No canal stenosis.": Problem.OTHER_EXAM,
        "Clear lungs. " * (MAX_REPORT_CHARACTERS // 13): Problem.NONE,
    }
    assert read(list(expected)).problem.numpy().tolist() == list(expected.values())


@pytest.mark.parametrize(
    ("exam", "refused"),
    [
        *((name, True) for name in ("CT CHEST W CONTRAST", "XR KNEE 3 VIEWS", "US ABDOMEN", "CT", "MR")),
        *(
            (name, False)
            for name in ("XR CHEST 2 VIEWS", "Chest and abdomen", "CR", "71046", "Diagnostic imaging", "\ud800")
        ),
    ],
)
def test_the_name_of_the_examination_counts(exam, refused):
    problem = read(["The lungs are clear. No effusion."] * 2, [exam, ""]).problem.numpy().tolist()
    assert problem == [Problem.OTHER_EXAM if refused else Problem.NONE, Problem.NONE]


@pytest.mark.parametrize("filler", ["effusion, ", "and ", "It has grown. "])
def test_no_sentence_is_endless(filler):
    reports = read(["Left nodule. " + filler * 5000])
    assert tf.reduce_max(reports.tokens.lengths) < 400


@pytest.mark.parametrize("verdict", ["Right pneumothorax.", "Sigmoid volvulus."])
def test_the_impression_after_two_examinations_is_read(verdict):
    text = f"Chest: No consolidation.\nLeft knee: No joint effusion. Alignment is normal.\nConclusion: {verdict}"
    assert sentences_read(text)[-1] == verdict
