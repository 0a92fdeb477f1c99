"""Laid-out reports as the arrays that the reader's loss takes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.models.base import Batch
from tfradannot.models.reader.classes import Exam, Role, Siding
from tfradannot.models.reader.features import token_looks
from tfradannot.text.tokens import cut_tokens
from tfradannot.training.reader.drafts import Drafter
from tfradannot.training.reader.typesetting import Segment, Typesetter

# The sentence network must cope with the word network's mistakes, so training makes some.
MISSED_END = 0.02
FALSE_END = 0.02


class Page(NamedTuple):
    word: np.ndarray
    looks: np.ndarray
    ends: list[int]  # each sentence's last token
    unjudged: list[int]  # tokens at which the end is wrong on purpose
    sentences: list[Segment]
    exams: tuple[Exam, ...]


def laid_out_batches(drafter: Drafter, count: int, batch_size: int, random: Random, flawed: bool = True) -> list[Batch]:
    drafts = [drafter.draft(random) for _ in range(count)]
    reports = [Typesetter(random).typeset(draft) for draft in drafts]
    tokens, pieces = cut_tokens(tf.constant(["".join(segment.text for segment in report) for report in reports]))
    columns = (np.split(each.numpy(), tokens.first[1:]) for each in (tokens.word, token_looks(pieces), tokens.start))
    pages = [
        Page(word, looks, *_sentences(segments, starts, random if flawed else None), draft.exams)
        for word, looks, starts, segments, draft in zip(*columns, reports, drafts, strict=True)
        if len(word)
    ]
    pages.sort(key=lambda page: len(page.word) * random.uniform(0.8, 1.2))
    batches = [_batch(pages[at : at + batch_size], tokens.words.numpy()) for at in range(0, len(pages), batch_size)]
    random.shuffle(batches)
    return batches


def _sentences(
    segments: list[Segment], starts: np.ndarray, flaws: Random | None
) -> tuple[list[int], list[int], list[Segment]]:
    stops = np.searchsorted(starts, np.cumsum([len(segment.text) for segment in segments])).tolist()
    ends: list[int] = []
    unjudged: list[int] = []
    sentences: list[Segment] = []
    for segment, first, stop in zip(segments, [0, *stops], stops, strict=False):
        if stop == first:
            continue
        segment = segment if segment.roles else segment._replace(roles=(Role.LAYOUT,))
        is_read = segment.roles[0] <= Role.ADVICE
        if flaws and sentences and is_read and flaws.random() < MISSED_END:
            unjudged.append(ends.pop())
            segment = segment._replace(joins=sentences.pop().joins)
        elif flaws and is_read and stop - first > 2 and flaws.random() < FALSE_END:
            unjudged.append(flaws.randrange(first, stop - 1))
            ends.append(unjudged[-1])
            sentences.append(segment)
            segment = segment._replace(joins=True)
        ends.append(stop - 1)
        sentences.append(segment)
    return ends, unjudged, sentences


def _batch(pages: Sequence[Page], words: np.ndarray) -> Batch:
    by_word = (len(pages), max(len(page.word) for page in pages))
    by_sentence = (len(pages), max(len(page.ends) for page in pages))
    word, looks = np.zeros((2, *by_word), np.int32)
    mask, ends = np.zeros((2, *by_word), bool)
    end_weight = np.zeros(by_word, np.float32)
    roles, sides = (np.zeros((*by_sentence, size), np.float32) for size in (len(Role), len(Siding)))
    joins, exams = np.zeros(by_sentence, np.float32), np.zeros((len(pages), len(Exam)), np.float32)
    for row, page in enumerate(pages):
        length = len(page.word)
        word[row, :length], looks[row, :length], mask[row, :length] = page.word, page.looks, True
        ends[row, page.ends] = True
        end_weight[row, :length] = 1
        end_weight[row, page.unjudged] = 0
        exams[row, list(page.exams)] = 1
        side = 0
        for index, sentence in enumerate(page.sentences):
            roles[row, index, list(sentence.roles)] = 1
            is_read = sentence.roles[0] <= Role.ADVICE
            if is_read and sentence.side != side:
                sides[row, index, sentence.side] = 1
            else:
                sides[row, index, [Siding.KEEPS] if is_read and side else [Siding.KEEPS, Siding.ENDS]] = 1
            side = sentence.side if is_read else side
            joins[row, index] = sentence.joins
    distinct, index = np.unique(word, return_inverse=True)
    arrays = {"words": words[distinct], "word": index.reshape(by_word).astype(np.int32), "looks": looks, "mask": mask}
    return arrays | {
        "ends": ends,
        "end_weight": end_weight,
        "roles": roles,
        "sides": sides,
        "joins": joins,
        "exams": exams,
    }
