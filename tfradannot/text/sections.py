"""Which section each sentence is in. Text is read unless a header says otherwise."""

from enum import IntEnum

import tensorflow as tf

from tfradannot.ops.rows import gather, true_rows
from tfradannot.ops.strings import Pieces, any_of, matches, replace
from tfradannot.text.boundaries import BLANK_LINE, LINE_END
from tfradannot.text.headers import (
    ANY_HEADER,
    BARE_HEADER,
    DECORATION,
    HEADER_END,
    HEADER_KINDS,
    HEADER_WORD_IN_PROSE,
    LAYOUT,
)


class Section(IntEnum):
    FINDINGS = 0  # also text under no header
    IMPRESSION = 1
    INDICATION = 2
    OTHER = 3


_SECTIONS = {"findings": Section.FINDINGS, "impression": Section.IMPRESSION, "indication": Section.INDICATION}


def find_sections(sentences: Pieces, count: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each sentence's section, and its text with any header taken off the front."""
    text, report = sentences
    ends_line = matches(text, LINE_END)
    mid_line = tf.concat([[False], ~ends_line[:-1] & (report[1:] == report[:-1])], 0)[: tf.size(text)]
    is_prose = matches(text, f"{HEADER_WORD_IN_PROSE}.*") | (mid_line & matches(text, rf"{ANY_HEADER} *[\r\n].*"))
    body = tf.where(is_prose, text, replace(text, rf"^{DECORATION}(?:{ANY_HEADER}{HEADER_END}|{BARE_HEADER})", ""))
    has_header = tf.strings.length(body) < tf.strings.length(text)

    # A block is a header, or the start of a report, and all up to the next.
    index = tf.range(tf.size(text))
    starts_block = has_header | (index == gather(tf.math.unsorted_segment_min(index, report, count), report))
    block = tf.cumsum(tf.cast(starts_block, tf.int32)) - 1
    first = true_rows(starts_block)
    headers = gather(tf.where(has_header, text, ""), first)
    kinds = {
        kind: matches(headers, rf"{DECORATION}{any_of(LAYOUT['headers'][kind])}(?:{HEADER_END}|[ \t]).*")
        for kind in HEADER_KINDS
    }
    is_read = kinds["findings"] | kinds["impression"]
    read_before, read_after, findings_follow = _read_headers_around(
        is_read, kinds["findings"] & matches(headers, rf"{DECORATION}{ANY_HEADER}{HEADER_END}.*"), gather(report, first)
    )
    kinds["indication"] |= kinds["diagnosis"] & read_after & ~read_before
    kinds["impression"] |= kinds.pop("diagnosis") & ~kinds["indication"]
    block_section = tf.fill(tf.shape(first), int(Section.FINDINGS))
    for kind, is_kind in reversed(kinds.items()):
        block_section = tf.where(is_kind, int(_SECTIONS.get(kind, Section.OTHER)), block_section)
    section = gather(block_section, block)

    # Many reports go from the history to the findings with no header between, so an unread section ends with its
    # line, or its paragraph, unless a findings header is next.
    header_alone = matches(body, DECORATION)
    is_preamble = gather(kinds["preamble"], block)
    ends_paragraph = matches(text, BLANK_LINE)
    ends_section = tf.where(gather(gather(header_alone, first), block), ends_paragraph, ends_line)
    ends_section = tf.where(header_alone, is_preamble & ends_paragraph, is_preamble | ends_section)
    opens_body = ~has_header & matches(text, rf"{any_of(LAYOUT['body_openers'])}.*")
    last_inside = tf.where(opens_body, index - 1, tf.where(ends_section, index, tf.size(text)))
    has_ended = index > gather(tf.math.unsorted_segment_min(last_inside, block, tf.size(first)), block)
    is_body = has_ended & (section > int(Section.IMPRESSION)) & ~gather(findings_follow, block)
    return tf.where(is_body, int(Section.FINDINGS), section), body


def _read_headers_around(is_read: tf.Tensor, is_findings: tf.Tensor, report: tf.Tensor) -> tuple[tf.Tensor, ...]:
    """Per block: whether its report has a read header before it, has one after it, and the next is for findings."""
    passed = tf.cumsum(tf.cast(is_read, tf.int32))
    rows = true_rows(is_read)
    owner = tf.concat([[-1], gather(report, rows), [-1]], 0)
    after = gather(owner, passed + 1) == report
    next_is_findings = gather(tf.concat([gather(is_findings, rows), [False]], 0), passed)
    return gather(owner, passed) == report, after, after & next_is_findings
