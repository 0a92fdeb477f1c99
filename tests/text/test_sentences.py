import textwrap

import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.records import MAX_REPORT_CHARACTERS, Problem
from tfradannot.text.reports import as_tensor, read_reports
from tfradannot.text.tokens import token_lists

read = tf.function(read_reports, input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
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
    "肺",
    "😀",
    "vs.",
    "x" * 300,
]
reports = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=25).map("".join)


def sentences_read(text):
    return [" ".join(sentence.decode().split()) for sentence in read(as_tensor([text])).read.text.numpy()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("INDICATION: Cough. Fever.\nFINDINGS: Clear.\nIMPRESSION: Normal.", ["Clear.", "Normal."]),
        ("history\nEdema\nEffusion\n\nfindings\nClear lungs", ["Clear lungs"]),
        ("INDICATION Pneumonia\nFINDINGS Left effusion.", ["Left effusion."]),
        ("Hx: cough\nLeft effusion.\nImp: As above.", ["Left effusion.", "As above."]),
        ("History: cough. The heart is large.", ["The heart is large."]),
        ("History: fall\n\nLeft pneumothorax.\nFindings telephoned.", ["Left pneumothorax.", "telephoned."]),
        ("Comparison: None. Left effusion.", ["Left effusion."]),
        ("Impression: Nodule.\nRecommendation: CT for mass.\n\nAddendum: Fracture.", ["Nodule.", "Fracture."]),
        ("Diagnosis: Lymphoma\nImpression: Clear.", ["Clear."]),
        ("Findings: Opacity.\nDiagnosis: Pneumonia.", ["Opacity.", "Pneumonia."]),
        ("1. NO EFFUSION OR\nEDEMA.\n2. CARDIOMEGALY.", ["NO EFFUSION OR EDEMA.", "CARDIOMEGALY."]),
        ("Effusion: no\nEdema: mild", ["Effusion: no", "Edema: mild"]),
        ("Pneumothorax? No\nEffusion ..... Absent", ["Pneumothorax? No", "Effusion ..... Absent"]),
        ("IMPRESSION: No\npneumothorax.", ["No pneumothorax."]),
        ("PLEURA: NO\nEFFUSION.", ["PLEURA: NO EFFUSION."]),
        ("Scar. Findings\nconsistent with COPD.", ["Scar.", "Findings consistent with COPD."]),
        ("No evidence of:\n- edema\n- effusion\nScar.", ["No evidence of: - edema - effusion", "Scar."]),
        ("Lungs:\n- No edema\n- Left nodule", ["Lungs: - No edema", "Left nodule"]),
        ("Effusion:\n Right: small\n Left: none\nEdema: no", ["Effusion: Right: small Left: none", "Edema: no"]),
        ("HEART\nNormal\n[x] Edema\n[ ] Effusion", ["HEART Normal", "[x] Edema", "[ ] Effusion"]),
        ("HISTORY: COUGH\nLEFT EFFUSION.", ["LEFT EFFUSION."]),
        ("NO EFFUSION\nSMALL NODULE", ["NO EFFUSION", "SMALL NODULE"]),
        ("Heart normal. No\ninfiltrate.", ["Heart normal.", "No infiltrate."]),
        ("Normal for\ntechnique. Rib fracture.", ["Normal for technique.", "Rib fracture."]),
        ("A 1.5 cm scar vs. nodule.No effusion", ["A 1.5 cm scar vs. nodule.", "No effusion"]),
        ("Left opacity. This\nmay be scar.", ["Left opacity. This may be scar."]),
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


@given(st.lists(reports, max_size=4))
def test_sentences_are_slices_and_do_not_depend_on_the_batch(texts):
    def rows(batch):
        return list(zip(*(field.numpy().tolist() for field in read(as_tensor(batch)).sentences), strict=True))

    together = rows(texts)
    for text, report, start, _ in together:
        assert texts[report][start:].startswith(text.decode())
    alone = [(text, row, *rest) for row, report in enumerate(texts) for text, _, *rest in rows([report])]
    assert together == alone


@given(st.lists(reports, max_size=4))
def test_tokens_are_slices_and_cover_every_letter(texts):
    for text, tokens in zip(texts, token_lists(texts), strict=True):
        assert all(text[token.start : token.end] == token.text for token in tokens)
        assert [c for token in tokens for c in token.text if c.isalpha()] == [c for c in text if c.isalpha()]


def test_unreadable_reports_get_their_problem():
    texts = [" \n", "a" * (MAX_REPORT_CHARACTERS + 1), "bad \ud800", "History: cough", "é" * MAX_REPORT_CHARACTERS]
    expected = [Problem.EMPTY, Problem.TOO_LONG, Problem.INVALID_TEXT, Problem.NO_FINDINGS, Problem.NONE]
    assert read(as_tensor(texts)).problem.numpy().tolist() == expected
