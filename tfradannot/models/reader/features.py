"""How each token looks on the page: its case, and the stops, spaces and line breaks after it."""

import tensorflow as tf

from tfradannot.ops.rows import gather
from tfradannot.ops.strings import SPACE, matches, replace
from tfradannot.text.markup import LINE_BREAK, TAB
from tfradannot.text.tokens import Pieces

CASES = 3
GAPS = 27  # none, one or more of each: full stops, line breaks and spaces
_BREAK = rf"\r\n|_x000D_[ \r]*\n|[\r\n\x0b\x0c\x{{85}}\x{{2028}}\x{{2029}}]|{LINE_BREAK}"


def token_looks(pieces: Pieces) -> tf.Tensor:
    """Per token: a number below CASES * GAPS."""
    case = sum(tf.cast(matches(pieces.written, pattern), tf.int32) for pattern in (r"\p{Lu}.*", r"\p{Lu}\p{Lu}.*"))
    gap = tf.strings.substr(pieces.distinct, tf.strings.length(pieces.written), tf.fill(tf.shape(case), -1))
    gap = replace(replace(replace(gap, _BREAK, "\n"), rf"\t|{TAB}", "  "), "&[^;]*;", " ")
    gap = replace(gap, "<[^>]*>", "")
    others = (r"[^.]+", r"[^\n]+", rf"[^{SPACE}]+|\n")
    counts = tf.stack([tf.strings.length(replace(gap, other, ""), unit="UTF8_CHAR") for other in others], 1)
    counts = tf.math.unsorted_segment_sum(gather(counts, pieces.piece), pieces.owner, tf.size(pieces.kept))
    return GAPS * gather(case, gather(pieces.piece, pieces.kept)) + tf.reduce_sum(tf.minimum(counts, 2) * [9, 3, 1], 1)
