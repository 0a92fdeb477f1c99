"""Where sentences end. Reports are cut at every likely place, and the false cuts are then joined again."""

import tensorflow as tf

from tfradannot.ops.rows import any_in_rows, gather, join_rows, true_rows
from tfradannot.ops.strings import MARK, SPACE, Pieces, any_of, characters, cut_at_marks, matches, replace
from tfradannot.text.cues import has_cue
from tfradannot.text.headers import (
    ANY_HEADER,
    BARE_HEADER,
    COLON,
    DECORATION,
    HEADER_END,
    HEADER_WORD_IN_PROSE,
    LAYOUT,
    UNREAD_HEADER,
)

SHORT_LINE = 40  # characters; wrapped lines are longer
LONG_SENTENCE = 250
LONGEST_SENTENCE = 400

BULLET = r"(?:[-*•·–>]+\s|[•·]|\(?\d{1,2}[.)](?:\s|$))"
BLANK_LINE = rf".*(?:\n[{SPACE}]*\n|\r[ \t]*\r)[{SPACE}]*"
_LINE_BREAK = r"[\r\n\x0b\x0c\x{2028}\x{2029}]"
LINE_END = rf".*{_LINE_BREAK}[{SPACE}]*"
_GAP = rf"[{SPACE}]"
_STOP = r"[.!。][\"')\]]*|\w\?"
_DENIAL = r"(?:no|none|negative|without)\b"
_ANSWER = any_of(LAYOUT["answers"])


def cut_sentences(reports: tf.Tensor) -> Pieces:
    """Cut reports into sentences that, joined, have the length of the report: nothing is dropped."""
    marked = replace(reports, MARK, f"{MARK}\x02{MARK}")  # a report's own mark character keeps its width
    marked = replace(marked, rf"\b{ANY_HEADER}{COLON}", rf"{MARK}\0")
    marked = replace(marked, rf"(?:(?:{_STOP}){_GAP}|{_LINE_BREAK}){_GAP}*", rf"\0{MARK}")
    marked = replace(marked, r"([A-Za-z]{3}\.)(\w)", rf"\1{MARK}\2")  # a missing space
    pieces = cut_at_marks(marked)

    starts_sentence = _starts_sentence(pieces, tf.size(reports))
    sentence = tf.cumsum(tf.cast(starts_sentence, tf.int32)) - 1
    rows = gather(pieces.row, true_rows(starts_sentence))
    return Pieces(join_rows(pieces.text, sentence, tf.size(rows)), rows)


def _starts_sentence(pieces: Pieces, count: tf.Tensor) -> tf.Tensor:
    def before(values: tf.Tensor, first: object = False) -> tf.Tensor:
        return tf.concat([[first], values], 0)[:-1]

    def ends_with(pattern: str) -> tf.Tensor:
        return matches(pieces.text, rf".*(?:{pattern}){_GAP}*")

    def starts_with(pattern: str, text: tf.Tensor = pieces.text) -> tf.Tensor:
        return matches(text, rf"(?:{pattern}).*")

    starts_report = pieces.row != before(pieces.row, -1)
    ends_line = matches(pieces.text, LINE_END)
    ends_paragraph = matches(pieces.text, BLANK_LINE)
    starts_line = starts_report | before(ends_line)
    short_line = starts_line & (characters(pieces.text) <= SHORT_LINE)
    false_stop = ends_with(rf"(?:^|[\s(]){any_of(LAYOUT['abbreviations'])}\.|\.{{4}}")  # or a form's row of dots
    stopped = ends_with(rf"{_STOP}|\x02") & ~false_stop
    is_answer = matches(pieces.text, rf"{_ANSWER}(?:[,.-].*|{_GAP}*)") & before(ends_with(r"\?|\.\.") & ~ends_line)
    ends_in_answer = is_answer | ends_with(rf":{_GAP}*{_ANSWER}")
    unfinished = false_stop | (ends_with(rf"\b{any_of(LAYOUT['unfinished'])}|[,:(/-]") & ~ends_in_answer)
    unfinished |= starts_line & matches(pieces.text, rf"{any_of(LAYOUT['subjects'])}{_GAP}*")

    # A line break can fall inside a sentence's first words.
    with_next = pieces.text + tf.concat([tf.where(starts_report, "", pieces.text), [""]], 0)[1:]
    is_header_alone = matches(pieces.text, rf"{DECORATION}{ANY_HEADER}{HEADER_END}{DECORATION}")
    is_header_alone &= ~starts_with(HEADER_WORD_IN_PROSE, with_next) & (starts_line | starts_with(".*:"))
    is_unread = starts_with(rf"{DECORATION}{UNREAD_HEADER}{HEADER_END}")
    closes_topic = is_header_alone | ends_paragraph | is_unread
    refers_back = starts_with(rf"{any_of(LAYOUT['refers_back'])}\b", with_next) & ~before(closes_topic)

    # A line break with no full stop may be a hard wrap. Joining is the safer mistake: the models learn to read
    # run-on sentences, whereas a finding that is cut from its negation is lost.
    capitalised = starts_with("[A-Z][a-z]|A [a-z]")
    uses_stops = gather(any_in_rows(stopped, pieces.row, count), pieces.row)
    is_wrapped_rest = (
        (stopped & ~starts_with("[A-Z].*[a-z]"))
        | (uses_stops & starts_with("[a-z]"))
        | starts_with(rf"{any_of(LAYOUT['continuing'])}\b")
    )
    stands_alone = (
        capitalised
        | starts_with(rf"{DECORATION}{ANY_HEADER}{HEADER_END}|{BARE_HEADER}[^a-z]")
        | (before(short_line | is_answer) & ~is_wrapped_rest)
        | (before(short_line & is_unread) & starts_with("[A-Z]"))
    )
    is_field = matches(pieces.text, r"[A-Za-z][\w/&,-]*(?: [\w/&,-]+){0,3}:(?:\D.*)?")  # "Pleural effusion: none"

    # Items that need the line above them: "Effusion:" and then a line for each side, or "None of these:" and a list.
    is_bullet, is_side = starts_with(BULLET), starts_with(r"(?i:left|right|[lr]t?) ?[:-]\s")
    is_lead = starts_report | ~(is_bullet | is_side)
    lead = gather(true_rows(is_lead), tf.cumsum(tf.cast(is_lead, tf.int32)) - 1)
    opens_list = ends_with(":") & ~is_header_alone
    needs_lead = ~is_lead & gather(opens_list, lead) & (is_side | gather(has_cue(pieces.text, _DENIAL), lead))
    return starts_report | ~(is_answer | refers_back | (needs_lead & ~before(ends_paragraph))) & (
        starts_with(rf"{DECORATION}{ANY_HEADER}{COLON}|\x02")
        | before(stopped | is_header_alone | ends_paragraph)
        | (is_bullet & ~before(opens_list))
        | starts_with(r"\[[ xX]?\]")
        | (is_field & (capitalised | before(short_line | ~unfinished)))
        | (stands_alone & ~before(unfinished))
    )


def cut_run_ons(sentences: tf.Tensor) -> Pieces:
    """Cut very long sentences where a new statement seems to begin, and failing that by length."""
    is_long = characters(sentences) > LONG_SENTENCE
    marked = tf.where(is_long, sentences, "")
    marked = replace(marked, rf"\b{any_of(LAYOUT['clause_openers'])}\b", rf"{MARK}\0")
    marked = replace(marked, r"([a-z]{3};?\s+)([A-Z][a-z])", rf"\1{MARK}\2")
    marked = replace(marked, rf"[^{MARK}]{{{LONGEST_SENTENCE}}}\w{{0,30}}", rf"\0{MARK}")
    return cut_at_marks(tf.where(is_long, marked, sentences))
