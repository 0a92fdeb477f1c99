import json

import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.ops.json import quoted
from tfradannot.ops.rows import expand, map_by_length
from tfradannot.text.reports import as_tensor

lengths = st.lists(st.integers(0, 30), max_size=20)


@given(st.lists(st.text(), max_size=5))
def test_quoted_strings_parse_back(texts):
    assert [json.loads(text) for text in quoted(as_tensor(texts)).numpy()] == texts


@given(lengths)
def test_expand_lists_every_item(counts):
    rows, positions = expand(tf.constant(counts, tf.int32))
    expected = [(row, position) for row, count in enumerate(counts) for position in range(count)]
    assert list(zip(rows.numpy(), positions.numpy(), strict=True)) == expected


@given(lengths)
def test_chunks_hold_each_row_once_and_stay_small(counts):
    def chunk(rows):
        assert len(rows) == 1 or len(rows) * max(counts[row] for row in rows.numpy()) <= 25
        return [rows]

    (rows,) = map_by_length(chunk, tf.constant(counts, tf.int32), [tf.TensorSpec([None], tf.int32)], chunk_tokens=25)
    assert sorted(rows.numpy()) == [row for row, count in enumerate(counts) if count]
