"""Texts as words, numbers and punctuation. Full stops are no tokens, so a missing one changes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.ops.rows import count_rows, gather, true_rows
from tfradannot.ops.strings import MARK, SPACE, characters, cut_at_marks, replace, starts_in_rows, translate
from tfradannot.text.markup import ENTITY, MARKUP

SEPARATOR = rf"{SPACE}."
_INVISIBLE = r"\x{ad}\x{200b}-\x{200d}\x{2060}"
_TOKEN = rf"{MARKUP}|{ENTITY}|\pL[\pL\pM{_INVISIBLE}]*|\d+(?:\.\d+)?|_+|[^{SEPARATOR}]"
# What word processors, PDF readers and web pages bring, and what the models know it as.
_PLAIN_LETTERS = {f"[{_INVISIBLE}]": "", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
_PLAIN_TOKENS = {
    **dict.fromkeys(["‐", "‑", "‒", "–", "—", "&ndash;", "&mdash;", "&#8211;", "&#8212;"], "-"),
    **dict.fromkeys(["‘", "’", "&apos;", "&rsquo;", "&#39;", "&#039;", "&#x27;", "&#8217;"], "'"),
    **dict.fromkeys(["±", "&plusmn;", "&#177;"], "possible"),
    **{"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#34;": '"', "&bull;": "•", "&times;": "x"},
    **{"&#44;": ",", "&#47;": "/", "&#x2f;": "/", "&#58;": ":", "&#63;": "?"},
}


class Tokens(NamedTuple):
    """The tokens of many texts, end to end."""

    words: tf.Tensor  # the distinct tokens, in lower case
    word: tf.Tensor  # per token: its index in `words`
    text: tf.Tensor  # per token: as written
    start: tf.Tensor  # per token: code points from the start of its text
    end: tf.Tensor
    lengths: tf.Tensor  # per text: its number of tokens
    first: tf.Tensor  # per text: the index of its first token

    def positions(self, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Token indices for these texts, padded with a valid index, and the mask of real ones."""
        lengths = gather(self.lengths, rows)
        steps = tf.range(tf.reduce_max(lengths))
        mask = steps < lengths[:, None]
        return tf.where(mask, gather(self.first, rows)[:, None] + steps, 0), mask


class Pieces(NamedTuple):
    """Texts cut before each token and each bit of markup. String work is done once for each distinct piece."""

    distinct: tf.Tensor  # a token or markup, with the spaces and full stops after it
    written: tf.Tensor  # per distinct piece: its token, or nothing
    piece: tf.Tensor  # per piece: its index in `distinct`
    owner: tf.Tensor  # per piece: the token that it is or follows; -1 before a text's first
    kept: tf.Tensor  # per token: its piece


def cut_tokens(texts: tf.Tensor) -> tuple[Tokens, Pieces]:
    count = tf.size(texts)
    text, row = cut_at_marks(replace(texts, _TOKEN, MARK + rb"\0"))
    distinct, piece = tf.unique(text)
    written = replace(distinct, rf"^(?:{MARKUP})|[{SEPARATOR}]+$", "")
    plain = tf.strings.lower(written, encoding="utf-8")
    for pattern, rewrite in _PLAIN_LETTERS.items():
        plain = replace(plain, pattern, rewrite)
    words, word = tf.unique(translate(plain, _PLAIN_TOKENS))

    widths = gather(characters(written), piece)
    kept = true_rows(widths > 0)
    starts = gather(starts_in_rows(gather(characters(distinct), piece), row, count), kept)
    lengths = count_rows(gather(row, kept), count)
    first = tf.cumsum(lengths, exclusive=True)
    owner = tf.cumsum(tf.sign(widths)) - 1
    own = gather(piece, kept)
    tokens = Tokens(
        words, gather(word, own), gather(written, own), starts, starts + gather(widths, kept), lengths, first
    )
    return tokens, Pieces(distinct, written, piece, tf.where(owner < gather(first, row), -1, owner), kept)


def tokenize(texts: tf.Tensor) -> Tokens:
    return cut_tokens(texts)[0]


class Token(NamedTuple):
    word: str
    text: str
    start: int
    end: int


def token_lists(texts: Sequence[str]) -> list[list[Token]]:
    """The graph's own tokens, for preparing training data."""
    if not texts:
        return []
    tokens = tokenize(tf.constant(list(texts)))
    words = [word.decode() for word in tokens.words.numpy()]
    columns = (column.numpy().tolist() for column in (tokens.word, tokens.text, tokens.start, tokens.end))
    flat = [Token(words[word], text.decode(), start, end) for word, text, start, end in zip(*columns, strict=True)]
    ends = np.cumsum(tokens.lengths.numpy())
    return [flat[start:end] for start, end in zip(tokens.first.numpy(), ends, strict=True)]
