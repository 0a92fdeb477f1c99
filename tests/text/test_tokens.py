import html

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.text.measures import millimetres
from tfradannot.text.tokens import token_lists

FRAGMENTS = ["FINDINGS:", "\n", "\r\n", ". ", " ", "No ", "effusion", "1.5", "\x01", "é", "肺", "😀", "vs.", "x" * 300]


def words(text):
    return [token.word for token in token_lists([text])[0]]


@given(st.lists(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=1), max_size=25).map("".join), max_size=4))
def test_tokens_are_slices_and_cover_every_letter(texts):
    for text, tokens in zip(texts, token_lists(texts), strict=True):
        assert all(text[token.start : token.end] == token.text for token in tokens)
        assert [c for token in tokens for c in token.text if c.isalpha()] == [c for c in text if c.isalpha()]


@pytest.mark.parametrize(
    "gap",
    [
        "\\n",
        "\\r\\n",
        "_x000D_\n",
        "<br/>",
        '</p><div style="color: red">',
        "&nbsp;",
        "&#10;",
        "&lt;BR&gt;",
        "\\.br\\",
        "\\t",
    ],
)
def test_markup_is_white_space(gap):
    assert words(f"No effusion{gap}normal heart{gap}") == ["no", "effusion", "normal", "heart"]


def test_entities_are_their_characters():
    text = 'Heart & lungs: R > L, "can\'t" be < 5'
    assert words(html.escape(text)) == words(text)


def test_words_in_angle_brackets_are_read():
    assert words("<mass> <a small effusion>") == ["<", "mass", ">", "<", "a", "small", "effusion", ">"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8 mm nodule, 3 cm away", 8),
        ("8mm", 8),
        ("1.2-cm", 12),
        ("2,5 x 3,1 cm", 31),
        ("17 × 14mm", 17),
        ("8 mm x 1.2 cm", 12),
        ("1 cm by 14 mm", 14),
        ("3 x 4.5 x 2 centimeters", 45),
        ("5-6 millimetres", 6),
        ("Two centimetres", 20),
        ("sixteen mm", 16),
        ("8 French", np.nan),
        ("5 months", np.nan),
        ("nodule", np.nan),
        ("", np.nan),
    ],
)
def test_lengths(text, expected):
    np.testing.assert_allclose(millimetres(tf.constant([text])), [expected])
