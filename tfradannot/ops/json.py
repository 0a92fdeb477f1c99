"""JSON written in the graph: one string per report is how lists of any length leave a server."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec
import tensorflow as tf

from tfradannot.ops.rows import gather, join_rows, true_rows
from tfradannot.ops.strings import concat, look_up, matches, replace


def quoted(texts: tf.Tensor) -> tf.Tensor:
    rows = true_rows(~matches(texts, r'[^"\\\x00-\x1f]*'))
    return concat('"', tf.tensor_scatter_nd_update(texts, rows[:, None], _escaped(gather(texts, rows))), '"')


def _escaped(texts: tf.Tensor) -> tf.Tensor:
    escaped = replace(replace(texts, r'["\\]', r"\\\0"), r"\n", r"\\n")

    def escape_controls() -> tf.Tensor:
        def escape(code: tf.Tensor, current: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            patterns = tf.constant([[rf"\x{code:02x}", rf"\\u{code:04x}"] for code in range(32)])
            return code + 1, tf.raw_ops.RegexReplace(
                input=current, pattern=patterns[code, 0], rewrite=patterns[code, 1]
            )

        return tf.while_loop(lambda code, _: code < 32, escape, (0, escaped), (None, escaped.shape))[1]

    escaped = replace(replace(escaped, r"\r", r"\\r"), r"\t", r"\\t")
    has_controls = tf.reduce_any(matches(escaped, r".*[\x00-\x1f].*"))  # rare, and 32 passes to escape
    return tf.cond(has_controls, escape_controls, lambda: escaped)


def json_bool(values: tf.Tensor) -> tf.Tensor:
    return tf.where(values, "true", "false")


def json_array(values: tf.Tensor, rows: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    """One array for each row, of JSON values in the order given."""
    return concat("[", join_rows(values, rows, count, ","), "]")


def json_text(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def json_choice(values: Iterable[Any], indices: tf.Tensor) -> tf.Tensor:
    return look_up(map(json_text, values), indices)


def json_object(shape: type[msgspec.Struct], **members: tf.Tensor | tuple[tf.Tensor | str, ...]) -> tf.Tensor:
    """Objects with these of a struct's fields, in the struct's order. A member is JSON, whole or in parts."""
    parts: list[tf.Tensor | str] = []
    for name in sorted(members, key=shape.__struct_fields__.index):
        value = members[name]
        parts += [f'{"," if parts else "{"}"{name}":', *(value if isinstance(value, tuple) else [value])]
    return concat(*parts, "}")
