"""Reports as sentences, each with its section and its place in the report."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.ops.rows import gather, true_rows
from tfradannot.ops.strings import SPACE, characters, matches, replace, starts_in_rows
from tfradannot.text.boundaries import BULLET, cut_run_ons, cut_sentences
from tfradannot.text.sections import Section, find_sections

__all__ = ["Section", "Sentences", "split_sentences"]


class Sentences(NamedTuple):
    text: tf.Tensor  # exactly the report's characters from `start` on, with no header, bullet or outer space
    report: tf.Tensor
    start: tf.Tensor  # in code points
    section: tf.Tensor

    def select(self, mask: tf.Tensor) -> "Sentences":
        rows = true_rows(mask)
        return Sentences(*(gather(field, rows) for field in self))


def split_sentences(reports: tf.Tensor) -> Sentences:
    """The sentences of valid UTF-8 reports, in order. Stretches with no letter are left out."""
    count = tf.size(reports)
    whole = cut_sentences(reports)
    section, body = find_sections(whole, count)
    lengths = characters(whole.text)
    body_start = starts_in_rows(lengths, whole.row, count) + lengths - characters(body)

    parts = cut_run_ons(body)
    lengths = characters(parts.text)
    text = replace(parts.text, rf"^[{SPACE}*]*(?:{BULLET}[{SPACE}]*)?", "")
    start = (
        gather(body_start, parts.row) + starts_in_rows(lengths, parts.row, tf.size(body)) + lengths - characters(text)
    )
    sentences = Sentences(tf.strings.strip(text), gather(whole.row, parts.row), start, gather(section, parts.row))
    return sentences.select(matches(text, r".*\pL.*"))
