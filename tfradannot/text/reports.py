"""Raw report strings, read once for all models."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from tfradannot.ops.rows import any_in_rows
from tfradannot.ops.strings import SPACE, characters, matches
from tfradannot.records import MAX_REPORT_CHARACTERS, Problem
from tfradannot.text.sentences import Section, Sentences, split_sentences
from tfradannot.text.tokens import Tokens, tokenize


class Reports(NamedTuple):
    size: tf.Tensor  # the number of reports
    problem: tf.Tensor  # per report: a `Problem`
    sentences: Sentences  # of every section
    read: Sentences  # of the findings and the impression
    distinct: tf.Tensor  # per read sentence: its row in `distinct_text`
    distinct_text: tf.Tensor  # most sentences are repeats, and each is worked on once
    tokens: Tokens  # of `distinct_text`


def as_tensor(texts: Sequence[str]) -> tf.Tensor:
    """A lone surrogate passes through as invalid UTF-8, and so becomes that report's problem alone."""
    return tf.constant([text.encode("utf-8", "surrogatepass") for text in texts], tf.string)


def read_reports(reports: tf.Tensor) -> Reports:
    size = tf.size(reports)
    too_long = characters(reports) > MAX_REPORT_CHARACTERS
    reports = tf.where(too_long, "", reports)
    invalid = tf.strings.unicode_transcode(reports, "UTF-8", "UTF-8") != reports
    reports = tf.where(invalid, "", reports)

    sentences = split_sentences(reports)
    read = sentences.select(sentences.section <= int(Section.IMPRESSION))
    distinct_text, distinct = tf.unique(read.text)

    problem = tf.where(any_in_rows(read.report >= 0, read.report, size), int(Problem.NONE), int(Problem.NO_FINDINGS))
    problem = tf.where(matches(reports, f"[{SPACE}]*"), int(Problem.EMPTY), problem)
    problem = tf.where(too_long, int(Problem.TOO_LONG), tf.where(invalid, int(Problem.INVALID_TEXT), problem))
    return Reports(size, problem, sentences, read, distinct, distinct_text, tokenize(distinct_text))
