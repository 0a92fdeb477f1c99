"""Beam search over annotations. A beam of width 1 is greedy decoding."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.models.huang.config import HuangConfig
from tfradannot.models.huang.network import Encoded, PointerGenerator, Source
from tfradannot.models.huang.terms import END, NORMAL, SEPARATOR, START, UNKNOWN, Terms
from tfradannot.ops.rows import gather, true_rows

IMPOSSIBLE = -1e9
TINY = 1e-30  # keeps the logarithm of a probability finite


class Beams(NamedTuple):
    """K hypotheses, best first, for each of the A reports that are still being decoded. Fields are [A, K, ...]."""

    outputs: tf.Tensor  # so far, from START on, and padded with UNKNOWN once finished
    log_probability: tf.Tensor
    used: tf.Tensor  # per output id: whether the current label has it
    state: tf.Tensor
    cell: tf.Tensor


def beam_search(network: PointerGenerator, source: Source, terms: Terms, config: HuangConfig) -> tf.Tensor:
    """The best outputs, [B, max_steps] padded with UNKNOWN. A report leaves the search once its best is finished."""
    encoded, (state, cell) = network.encode(source)
    batch, words = tf.unstack(tf.shape(source.word_ids))
    # The search starts with one hypothesis a report, which spares normal reports the cost of a beam.
    unused = tf.zeros([batch, 1, len(terms) + words], tf.bool)
    beams = Beams(tf.fill([batch, 1, 1], START), tf.zeros([batch, 1]), unused, state[:, None], cell[:, None])

    def step(rows: tf.Tensor, encoded: Encoded, beams: Beams, results: tf.Tensor) -> tuple:
        beams = _extend(network, encoded, beams, terms, config)
        best = beams.outputs[:, 0, 1:]
        room = config.max_steps - tf.shape(best)[1]
        results = tf.tensor_scatter_nd_update(results, rows[:, None], tf.pad(best, [[0, 0], [0, room]]))
        going = true_rows(~_is_finished(best[:, -1]) & (room > 0))
        return *tf.nest.map_structure(lambda values: gather(values, going), (rows, encoded, beams)), results

    start = (tf.range(batch), encoded, beams, tf.zeros([batch, config.max_steps], tf.int32))
    shapes = tf.nest.map_structure(lambda values: tf.TensorShape([None] * values.shape.rank), start)
    results = tf.while_loop(lambda rows, *_: tf.size(rows) > 0, step, start, shapes, parallel_iterations=1)[-1]
    return tf.ensure_shape(results, [None, config.max_steps])


def _extend(network: PointerGenerator, encoded: Encoded, beams: Beams, terms: Terms, config: HuangConfig) -> Beams:
    reports, width, size = tf.unstack(tf.shape(beams.used))
    previous = beams.outputs[:, :, -1]
    indication = gather(encoded.indication, tf.range(reports * width) // width)
    state = tf.reshape(beams.state, [-1, network.units]), tf.reshape(beams.cell, [-1, network.units])
    stepped = network.advance(tf.reshape(previous, [-1, 1]), indication, state)
    embedded, states, cells = (tf.reshape(values, [reports, width, -1]) for values in stepped)
    finished = _is_finished(previous)
    probabilities = network.predict(encoded, embedded, states, ~finished).probabilities

    step_scores = tf.math.log(probabilities + TINY) - config.stop_penalty * tf.one_hot(END, size)
    step_scores = tf.where(finished[..., None], 0.0, step_scores)
    if config.constrained:
        allowed = _allowed(previous, probabilities, terms) & ~beams.used
    else:
        allowed = tf.where(finished[..., None], tf.range(size) == UNKNOWN, tf.range(size) > START)
    scores = tf.where(allowed, beams.log_probability[..., None] + step_scores, IMPOSSIBLE)
    lengths = tf.reduce_sum(tf.cast(beams.outputs != UNKNOWN, tf.float32), 2) - tf.cast(finished, tf.float32)
    ranks = tf.where(scores > IMPOSSIBLE / 2, scores / lengths[..., None] ** config.length_penalty, IMPOSSIBLE)

    chosen = tf.math.top_k(tf.reshape(ranks, [reports, -1]), tf.minimum(config.beam_width, width * size)).indices
    output = chosen % size
    parent = tf.range(reports)[:, None] * width + chosen // size

    def inherit(values: tf.Tensor) -> tf.Tensor:
        return gather(tf.reshape(values, [reports * width, -1]), parent)

    in_label = (output > NORMAL)[..., None]
    return Beams(
        tf.concat([inherit(beams.outputs), output[..., None]], 2),
        gather(tf.reshape(scores, [-1]), parent * size + output),
        in_label & (inherit(beams.used) | (output[..., None] == tf.range(size))),
        inherit(states),
        inherit(cells),
    )


def _allowed(previous: tf.Tensor, probabilities: tf.Tensor, terms: Terms) -> tf.Tensor:
    """Which outputs may follow. A copied word may be a heading or a qualifier.

    `normal` must be likelier than all other openings together. Were it only the likeliest sequence, it would win
    whenever an abnormal report could be coded in several ways.
    """
    ids = np.arange(len(terms))
    heading, only_normal, within_label, only_padding = range(4)
    table = [terms.is_heading, ids == NORMAL, terms.is_qualifier | np.isin(ids, [SEPARATOR, END]), ids == UNKNOWN]
    copies = tf.tile([[True], [False], [True], [False]], [1, tf.shape(probabilities)[2] - len(terms)])

    opening = tf.where(probabilities[:, :, NORMAL] > 0.5, only_normal, heading)
    rule = tf.where(previous == START, opening, tf.where(previous == SEPARATOR, heading, within_label))
    return gather(tf.concat([np.array(table), copies], 1), tf.where(_is_finished(previous), only_padding, rule))


def _is_finished(last: tf.Tensor) -> tf.Tensor:
    return (last == END) | (last == NORMAL) | (last == UNKNOWN)
