"""Sentences as words, numbers and punctuation. Full stops are no tokens, so a missing one changes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.ops.rows import count_rows, gather, true_rows
from tfradannot.ops.strings import MARK, SPACE, characters, cut_at_marks, replace, starts_in_rows

_SEPARATOR = rf"{SPACE}."
_INVISIBLE = r"\x{ad}\x{200b}-\x{200d}\x{2060}"
_MARKUP = r"</?[A-Za-z][A-Za-z0-9]{0,5} ?/?>|\[(?:0|1|[349]\d)(?:;\d+)*m|&(?:nbsp|gt|lt);"  # tags, colour codes
_TOKEN = rf"{_MARKUP}|\pL[\pL\pM{_INVISIBLE}]*|\d+(?:\.\d+)?|_+|[^{_SEPARATOR}]"
# Characters that word processors and PDF readers bring, and what the models know them as.
_PLAIN_FORMS = {f"[{_INVISIBLE}]": "", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "[‐-—]": "-", "[‘’]": "'", "±": "possible"}


class Tokens(NamedTuple):
    """The tokens of many sentences, end to end."""

    words: tf.Tensor  # the distinct tokens, in lower case
    word: tf.Tensor  # per token: its index in `words`
    text: tf.Tensor  # per token: as written
    start: tf.Tensor  # per token: code points from the start of its sentence
    end: tf.Tensor
    lengths: tf.Tensor  # per sentence: its number of tokens
    first: tf.Tensor  # per sentence: the index of its first token

    def positions(self, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Token indices for these sentences, padded with a valid index, and the mask of real ones."""
        lengths = gather(self.lengths, rows)
        steps = tf.range(tf.reduce_max(lengths))
        mask = steps < lengths[:, None]
        return tf.where(mask, gather(self.first, rows)[:, None] + steps, 0), mask


def tokenize(texts: tf.Tensor) -> Tokens:
    count = tf.size(texts)
    pieces = cut_at_marks(replace(replace(texts, MARK, " "), rf"[{_SEPARATOR}]*(?:{_TOKEN})", rf"\0{MARK}"))
    # All further string work is done once for each distinct piece.
    distinct, piece = tf.unique(pieces.text)
    written = replace(distinct, rf"^[{_SEPARATOR}]*(?:{_MARKUP})?", "")
    plain = tf.strings.lower(written, encoding="utf-8")
    for pattern, rewrite in _PLAIN_FORMS.items():
        plain = replace(plain, pattern, rewrite)
    words, word = tf.unique(plain)

    widths = gather(characters(distinct), piece)
    ends = starts_in_rows(widths, pieces.row, count) + widths
    token_widths = gather(characters(written), piece)
    kept = true_rows(token_widths > 0)
    piece, ends = gather(piece, kept), gather(ends, kept)
    lengths = count_rows(gather(pieces.row, kept), count)
    starts = ends - gather(token_widths, kept)
    first = tf.cumsum(lengths, exclusive=True)
    return Tokens(words, gather(word, piece), gather(written, piece), starts, ends, lengths, first)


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
