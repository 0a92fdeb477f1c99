"""What the model reads of a report: one sequence for the encoder, and the indication apart."""

import tensorflow as tf

from tfradannot.ops.rows import any_in_rows, ascending, gather
from tfradannot.ops.strings import replace
from tfradannot.text.reports import Reports, Section, Sentences
from tfradannot.text.tokens import Tokens, tokenize

# The paper's own words, section IV-A.
MISSING = {Section.FINDINGS: "Findings data is null", Section.IMPRESSION: "Impression data is null"}
# Private-use characters, which pass through the tokeniser as one token each.
_START, _END, _FULL_STOP = "\ue000", "\ue001", "\ue002"
_MARKERS = {_START: "<sos>", _END: "<eos>", _FULL_STOP: "."}
_PLACES = len(Section) + 2


def encoder_tokens(reports: Reports, with_indication: bool) -> Tokens:
    """A row per report: <sos>, the findings, the impression, the indication if asked for, and <eos>."""
    sentences = encoded_sentences(reports, with_indication)
    every = tf.range(reports.size)
    texts = [sentences.plain + _FULL_STOP, tf.fill([reports.size], _START), tf.fill([reports.size], _END)]
    places = [sentences.report * _PLACES + sentences.section + 1, every * _PLACES, every * _PLACES + _PLACES - 1]
    for section, marker in MISSING.items():
        is_there = any_in_rows(sentences.section == int(section), sentences.report, reports.size)
        texts.append(tf.where(is_there, "", marker + _FULL_STOP))
        places.append(every * _PLACES + int(section) + 1)

    place = tf.concat(places, 0)
    order = ascending(place)
    tokens = _tokens_by_report(gather(tf.concat(texts, 0), order), gather(place, order) // _PLACES, reports.size)
    words = tokens.words
    for character, marker in _MARKERS.items():
        words = replace(words, character, marker)
    return tokens._replace(words=words)


def indication_tokens(reports: Reports) -> Tokens:
    """A row per report, empty where it has no indication."""
    sentences = reports.sentences.select(reports.sentences.section == int(Section.INDICATION))
    return _tokens_by_report(sentences.text, sentences.report, reports.size)


def encoded_sentences(reports: Reports, with_indication: bool) -> Sentences:
    last = Section.INDICATION if with_indication else Section.IMPRESSION
    return reports.sentences.select(reports.sentences.section <= int(last))


def _tokens_by_report(sentences: tf.Tensor, report: tf.Tensor, count: tf.Tensor) -> Tokens:
    tokens = tokenize(sentences)
    lengths = tf.math.unsorted_segment_sum(tokens.lengths, report, count)
    return tokens._replace(lengths=lengths, first=tf.cumsum(lengths, exclusive=True))


def word_lists(tokens: Tokens) -> list[list[str]]:
    """Each row's words, for Python."""
    words = [word.decode() for word in gather(tokens.words, tokens.word).numpy()]
    rows = zip(tokens.first.numpy(), tokens.lengths.numpy(), strict=True)
    return [words[first : first + length] for first, length in rows]
