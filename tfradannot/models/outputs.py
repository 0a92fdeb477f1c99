"""What the models hand to the pipeline: typed tensors, which it then links, judges and serialises."""

from typing import NamedTuple

import tensorflow as tf

from tfradannot.records import STATUSES

PRESENT, UNCERTAIN, ABSENT = range(len(STATUSES))
NOWHERE = -1


class Details(NamedTuple):
    """Of each mention. Positions are indices into the flat tokens, or NOWHERE, and ranges include both ends."""

    name: tf.Tensor  # 0, or 1 + its place among the model's learned names
    change: tf.Tensor  # 0, or 1 + its place in CHANGES
    misplaced: tf.Tensor
    replaces: tf.Tensor  # whether it corrects what was said earlier of the same finding
    first: tf.Tensor  # the words that name it
    last: tf.Tensor
    tip_first: tf.Tensor
    tip_last: tf.Tensor
    size_mm: tf.Tensor  # NaN if not stated
    carina_mm: tf.Tensor


class Mentions(NamedTuple):
    """Each time that one of the distinct sentences states a finding, in order of sentence."""

    sentence: tf.Tensor
    heading: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor  # [mentions, qualifiers], 0 or 1
    confidence: tf.Tensor
    indexed: tf.Tensor  # [mentions, 2]: the chance that coders index it, from the findings or from the impression
    details: Details


class Labels(NamedTuple):
    """Labels as text, such as "Nodule/lung/left", in order."""

    report: tf.Tensor
    text: tf.Tensor


class Tally(NamedTuple):
    """Per report: how much of it a labels model takes for each kind of text. Only the proportions matter."""

    abnormal: tf.Tensor
    normal: tf.Tensor
    comparison: tf.Tensor
    foreign: tf.Tensor


class Found(NamedTuple):
    """From a labels model: mentions or, if it can only index a whole report, labels."""

    tally: Tally
    mentions: Mentions | None = None
    labels: Labels | None = None
    advises: tf.Tensor | None = None  # per distinct sentence: whether it advises further imaging


class RoleSpans(NamedTuple):
    """From a spatial model: the tagged phrases of the distinct sentences."""

    sentence: tf.Tensor
    indicator: tf.Tensor  # the first token of the span's indicator, which identifies its relation
    first: tf.Tensor  # indices into the flat tokens, both inclusive
    last: tf.Tensor
    kind: tf.Tensor  # an index into `spatial.tags.KINDS`
