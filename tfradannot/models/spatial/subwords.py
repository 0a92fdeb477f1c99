"""Words as a transformer's sub-words, and the way back."""

from collections.abc import Sequence
from typing import Any

import numpy as np

INDICATOR_MASK = "$spin$"


class Subwords:
    """Wraps a `tokenizers.Tokenizer`, which adds the encoder's own [CLS] and [SEP] in its own order."""

    def __init__(self, tokenizer: Any, max_length: int) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(max_length)

    def count(self, words: Sequence[str]) -> int:
        return len(self.tokenizer.encode(words, is_pretokenized=True))

    def __call__(self, text: np.ndarray, lengths: np.ndarray, marks: np.ndarray) -> tuple[np.ndarray, ...]:
        """Padded ids, segment ids and attention mask, and each word's first sub-word as an index into the flat ids.

        A sentence over the length limit goes on in further rows, so that no word is lost. Padding, and a word that
        the tokenizer drops, has the index -1.
        """
        windows = []
        for row, length in enumerate(lengths):
            marked = zip(text[row, :length], marks[row, :length], strict=True)
            words = [INDICATOR_MASK if mark else word.decode() for word, mark in marked]
            encoding = self.tokenizer.encode(words, is_pretokenized=True)
            windows += [(row, window) for window in (encoding, *encoding.overflowing)]

        width = max(len(window) for _, window in windows)
        ids, segments, mask = np.zeros((3, len(windows), width), np.int32)
        first = np.full(text.shape, -1, np.int32)
        for index, (row, window) in enumerate(windows):
            size = len(window)
            ids[index, :size], segments[index, :size], mask[index, :size] = window.ids, window.type_ids, 1
            for position, word in enumerate(window.word_ids, index * width):
                if word is not None and first[row, word] < 0:
                    first[row, word] = position
        return ids, segments, mask, first
