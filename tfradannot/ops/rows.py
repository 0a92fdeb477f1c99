"""Rows of unequal length as flat tensors. tf.ragged would do, but it traces too slowly for a command line."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import tensorflow as tf

Table = TypeVar("Table")
CHUNK_TOKENS = 1536  # padded tokens a chunk: enough to hide the cost of calling an op, few enough to stay in cache


def gather(values: tf.Tensor, indices: tf.Tensor) -> tf.Tensor:
    """tf.gather on the first axis, without its slow dispatch while tracing."""
    return tf.raw_ops.GatherV2(params=values, indices=indices, axis=0)


def gather_fields(table: Table, indices: tf.Tensor) -> Table:
    """The same rows of every tensor in a named tuple."""
    rows: Table = tf.nest.map_structure(lambda field: gather(field, indices), table)
    return rows


def true_rows(mask: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.reshape(tf.raw_ops.Where(condition=mask), [-1]), tf.int32)


def expand(counts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """For rows with these many items each: every item's row, and its position in that row."""
    ends = tf.cumsum(counts)
    items = tf.range(tf.reduce_sum(counts))
    rows = tf.reshape(tf.raw_ops.UpperBound(sorted_inputs=ends[None], values=items[None]), [-1])
    return rows, items - gather(ends - counts, rows)


def repeat_runs(owner: tf.Tensor, owners: tf.Tensor, uses: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """For items sorted by owner: pairs of a use of an owner, and each of that owner's items."""
    counts = count_rows(owner, owners)
    use, position = expand(gather(counts, uses))
    return use, gather(gather(tf.cumsum(counts, exclusive=True), uses), use) + position


def number_keys(*columns: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Number the distinct rows of some columns by first appearance: each row's number, and each number's first row."""
    distinct, number = tf.unique(columns[0])
    for column in columns[1:]:
        values, index = tf.unique(column, tf.int64)
        distinct, number = tf.unique(tf.cast(number, tf.int64) * tf.size(values, tf.int64) + index)
    return number, tf.math.unsorted_segment_min(tf.range(tf.size(number)), number, tf.size(distinct))


def count_rows(rows: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    return tf.math.unsorted_segment_sum(tf.ones_like(rows), rows, count)


def any_in_rows(mask: tf.Tensor, rows: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    return tf.math.unsorted_segment_max(tf.cast(mask, tf.int32), rows, count) > 0


def join_rows(values: tf.Tensor, rows: tf.Tensor, count: tf.Tensor, separator: str = "") -> tf.Tensor:
    """Join each row's strings, in the order given."""
    return tf.raw_ops.UnsortedSegmentJoin(inputs=values, segment_ids=rows, num_segments=count, separator=separator)


def ascending(keys: tf.Tensor) -> tf.Tensor:
    """The indices that sort a vector, keeping equal keys in order."""
    return tf.math.top_k(-keys, tf.size(keys)).indices


def map_by_length(
    function: Callable[[tf.Tensor], Sequence[tf.Tensor]],
    lengths: tf.Tensor,
    specs: Sequence[tf.TensorSpec],
    chunk_tokens: int = CHUNK_TOKENS,
) -> list[tf.Tensor]:
    """Call `function` on chunks of row indices of like length, longest first, and concatenate what it returns.

    Little is padded, and memory does not depend on the longest row. Rows of length 0 are left out.
    Each spec's first dimension is None and the others are fixed.
    """
    order = ascending(-lengths)
    total = tf.reduce_sum(tf.sign(lengths))

    def run_chunk(start: tf.Tensor, outputs: list[tf.TensorArray]) -> tuple[tf.Tensor, list[tf.TensorArray]]:
        size = tf.maximum(chunk_tokens // gather(lengths, gather(order, start)), 1)
        stop = tf.minimum(start + size, total)
        results = function(order[start:stop])
        return stop, [chunks.write(chunks.size(), new) for chunks, new in zip(outputs, results, strict=True)]

    empty = [tf.TensorArray(spec.dtype, 0, True, infer_shape=False, element_shape=spec.shape) for spec in specs]
    _, outputs = tf.while_loop(lambda start, _: start < total, run_chunk, (0, empty), parallel_iterations=1)
    return [tf.ensure_shape(_joined(chunks, spec), spec.shape) for chunks, spec in zip(outputs, specs, strict=True)]


def _joined(chunks: tf.TensorArray, spec: tf.TensorSpec) -> tf.Tensor:
    """One more, empty chunk lets there be no others."""
    return chunks.write(chunks.size(), tf.zeros([0, *spec.shape[1:]], spec.dtype)).concat()
