"""The read stage: raw strings to the sentences that every model works on."""

from functools import cache

import numpy as np
import tensorflow as tf

from tfradannot.models.folder import BUNDLED_MODELS, load_model
from tfradannot.models.reader.classes import Exam, Role, Siding
from tfradannot.models.reader.features import token_looks
from tfradannot.models.reader.model import LONGEST_RUN, Layout, Reader
from tfradannot.ops.rows import any_in_rows, expand, gather, join_rows, true_rows
from tfradannot.ops.strings import SPACE, characters, concat, matches, replace
from tfradannot.records import MAX_REPORT_CHARACTERS, Problem
from tfradannot.text.cues import unescaped
from tfradannot.text.reports import Reports, Section, Sentences
from tfradannot.text.tokens import Pieces, Tokens, cut_tokens, tokenize

NAMED_CHEST = 4.0  # log-odds: what it counts that the examination's name is that of a chest radiograph
BENEFIT_OF_DOUBT = 1.0  # log-odds, in favour of refusing: a false label is worse than a refusal
FULL_LENGTH = 20  # tokens. A shorter report has less room to show that it is of the chest, and is asked for less.
LONGEST_NAME = 300  # characters
_SECTIONS = {
    Role.FINDING: Section.FINDINGS,
    Role.IMPRESSION: Section.IMPRESSION,
    Role.CORRECTION: Section.IMPRESSION,
    Role.ADVICE: Section.ADVICE,
    Role.HISTORY: Section.INDICATION,
}


@cache
def bundled_reader() -> Reader:
    with tf.init_scope():
        reader = load_model(BUNDLED_MODELS["reader"])
    assert isinstance(reader, Reader)
    return reader


def read_reports(
    texts: tf.Tensor, exams: tf.Tensor | None = None, reader: Reader | None = None, any_exam: bool = False
) -> Reports:
    """`exams` holds each examination's name, or an empty string."""
    reader = reader or bundled_reader()
    size = tf.size(texts)
    problem = _unreadable(texts)
    texts = tf.where(problem == int(Problem.NONE), texts, "")
    # The names go through the reader as if they were more reports.
    names, name = tf.unique(tf.fill([size], "") if exams is None else exams)
    names = tf.strings.substr(_valid(names), 0, LONGEST_NAME, "UTF8_CHAR")
    tokens, pieces = cut_tokens(tf.concat([texts, names], 0))
    layout = reader.lay_out(tokens, token_looks(pieces))

    sentences = _sentences(layout, tokens, pieces, size, reader.config.doubt_threshold, any_exam)
    read = sentences.select((sentences.section <= int(Section.IMPRESSION)) | (sentences.section == int(Section.ADVICE)))
    distinct_text, distinct = tf.unique(read.plain)

    found = tf.where(any_in_rows(~read.doubtful, read.report, size), int(Problem.NONE), int(Problem.NO_FINDINGS))
    exam = _exams(layout.exam[:size], gather(layout.exam[size:], name), tokens.lengths[:size])
    is_other = exam == int(Exam.OTHER)
    found = tf.where(exam == int(Exam.NO_REPORT), int(Problem.NOT_A_CHEST_REPORT), found)
    found = found if any_exam else tf.where(is_other, int(Problem.OTHER_EXAM), found)
    problem = tf.where(problem == int(Problem.NONE), found, problem)
    tokens, cue_text = tokenize(distinct_text), unescaped(distinct_text)
    return Reports(size, problem, is_other, sentences, read, distinct, distinct_text, tokens, cue_text)


def _valid(texts: tf.Tensor) -> tf.Tensor:
    return tf.strings.unicode_transcode(texts, "UTF-8", "UTF-8")


def _unreadable(texts: tf.Tensor) -> tf.Tensor:
    too_long = characters(texts) > MAX_REPORT_CHARACTERS
    texts = tf.where(too_long, "", texts)
    problem = tf.where(matches(texts, f"[{SPACE}]*"), int(Problem.EMPTY), int(Problem.NONE))
    problem = tf.where(matches(texts, r"\s*(?:\{\\rtf|%PDF-).*"), int(Problem.NOT_PLAIN_TEXT), problem)
    beyond_ascii = tf.where(matches(texts, r"[\x00-\x7f]*"), "", texts)  # decoding is far slower than matching
    problem = tf.where(_valid(beyond_ascii) != beyond_ascii, int(Problem.INVALID_TEXT), problem)
    return tf.where(too_long, int(Problem.TOO_LONG), problem)


def _exams(text_logits: tf.Tensor, name_logits: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
    """A name can refuse a report by itself: the text of a CT may say nothing that a radiograph's could not."""
    named = tf.nn.softmax(name_logits)
    is_chest = np.eye(len(Exam), dtype=np.float32)[Exam.CHEST_RADIOGRAPH]
    doubt = BENEFIT_OF_DOUBT * tf.minimum(tf.cast(lengths, tf.float32) / FULL_LENGTH, 1.0)[:, None]
    exam = tf.argmax(text_logits + tf.where(named > 0.5, NAMED_CHEST, -doubt) * is_chest, 1, tf.int32)
    return tf.where(named[:, int(Exam.OTHER)] > 0.5, int(Exam.OTHER), exam)


def _roles(probabilities: tf.Tensor, doubt: float, any_exam: bool) -> tuple[tf.Tensor, tf.Tensor]:
    """Each sentence's role, and whether it is read only because skipping it is not safe."""
    moves = np.eye(len(Role), dtype=np.float32)
    if any_exam:
        moves[Role.OTHER_EXAM] = moves[Role.FINDING]
    probabilities = tf.matmul(probabilities, moves)
    of_today, others = tf.split(probabilities, [int(Role.HISTORY), -1], 1)
    chance = tf.reduce_sum(of_today, 1)
    skipped = int(Role.HISTORY) + tf.argmax(others, 1, tf.int32)
    return tf.where(chance >= doubt, tf.argmax(of_today, 1, tf.int32), skipped), (chance >= doubt) & (chance < 0.5)


def _sides(siding: tf.Tensor, is_read: tf.Tensor, opens_report: tf.Tensor) -> tf.Tensor:
    """The side that the last header set, unless a read sentence has ended its reach."""
    keeps = (siding == int(Siding.KEEPS)) | ((siding == int(Siding.ENDS)) & ~is_read)
    decides = ~keeps | opens_report
    return gather(gather(tf.where(keeps, 0, siding), true_rows(decides)), tf.cumsum(tf.cast(decides, tf.int32)) - 1)


def _sentences(
    layout: Layout, tokens: Tokens, pieces: Pieces, size: tf.Tensor, doubt: float, any_exam: bool
) -> Sentences:
    def before(values: tf.Tensor, first: object) -> tf.Tensor:
        return tf.concat([[first], values], 0)[:-1]

    count = tf.size(layout.last)
    first = before(layout.last, -1) + 1
    owner = gather(tf.concat([[count], expand(layout.last + 1 - first)[0]], 0), pieces.owner + 1)
    whole = join_rows(gather(pieces.distinct, pieces.piece), owner, count + 1)[:-1]  # less what no token owns
    start = gather(tokens.start, first)
    length = gather(tokens.end, layout.last) - start
    body = tf.raw_ops.Substr(input=whole, pos=tf.zeros_like(length), len=length, unit="UTF8_CHAR")
    gap = tf.strings.substr(whole, tf.strings.length(body), tf.fill([count], -1))

    report = gather(expand(tokens.lengths)[0], first)
    role, doubtful = _roles(layout.role, doubt, any_exam)
    is_read = role < int(Role.HISTORY)
    joins = layout.joins & is_read & before(is_read, False) & (report == before(report, -1))
    stretch = (
        first - gather(gather(first, true_rows(~joins)), tf.cumsum(tf.cast(~joins, tf.int32)) - 1)
    ) // LONGEST_RUN
    joins &= stretch == before(stretch, 0)
    goes_on = tf.concat([joins, [False]], 0)[1:]
    heads = true_rows(~joins)
    row, rows = tf.cumsum(tf.cast(~joins, tf.int32)) - 1, tf.size(heads)
    inner = tf.where(goes_on, gap, "")
    stop = tf.where(tf.strings.substr(gap, 0, 1) == ".", ".", "")
    sections = np.array([_SECTIONS.get(each, Section.OTHER) for each in Role], np.int32)
    sentences = Sentences(
        text=join_rows(concat(body, tf.where(goes_on, gap, stop)), row, rows),
        plain=join_rows(concat(body, replace(replace(inner, "(?s).", " "), "^ ", ";")), row, rows),
        report=gather(report, heads),
        start=gather(start, heads),
        section=gather(sections, gather(role, heads)),
        side=gather(_sides(layout.siding, is_read, report != before(report, -1)), heads),
        corrects=gather(role, heads) == int(Role.CORRECTION),
        doubtful=~any_in_rows(~doubtful, row, rows),
    )
    is_text = (gather(role, heads) != int(Role.LAYOUT)) & matches(sentences.plain, r".*\pL.*")
    return sentences.select(is_text & (sentences.report < size))
