"""From sentences to statements: spot headings, then decode each greedily under the rules of a valid label."""

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.sides import ONE_SIDED_LOBES, SIDES
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY
from tfradannot.models.findings.network import MASKED, Encoded, MentionDecoder, SentenceEncoder, Source
from tfradannot.models.findings.terms import END, FIRST_QUALIFIER, KINDS, MAX_STEPS, Terms
from tfradannot.models.outputs import ABSENT, Mentions
from tfradannot.ops.rows import any_in_rows, ascending, gather, map_by_length, true_rows
from tfradannot.records import STATUSES
from tfradannot.text.cues import has_cue
from tfradannot.text.tokens import Tokens

UNCUED_DENIAL = 0.02  # the weight of `absent` where no word denies: a lost finding is the worst mistake
LEAST_MENTION = 0.2  # for the best heading of a sentence that sounds abnormal and has no other


class SentenceReader:
    def __init__(
        self, encoder: SentenceEncoder, decoder: MentionDecoder, terms: Terms, cues: dict[str, str], threshold: float
    ) -> None:
        self.cues = cues
        self.encoder, self.decoder, self.terms = encoder, decoder, terms
        self.threshold = threshold
        self.may_follow = _may_follow(terms)

    def read(self, texts: tf.Tensor, tokens: Tokens) -> tuple[Mentions, tf.Tensor]:
        """The statements, in order of sentence, and each sentence's kind."""
        vectors = self.encoder.words(tokens.words)
        copy_tokens = self.decoder.copy_tokens(tokens.words)
        weights = self._token_weights(texts)

        def read_chunk(rows: tf.Tensor) -> tuple[tf.Tensor, ...]:
            positions, mask = tokens.positions(rows)
            words = gather(tokens.word, positions)
            encoded = self.encoder(gather(vectors, words), mask)
            kind = tf.argmax(encoded.kind_logits, 1, tf.int32)
            sentence, heading, anchor, spotted = self._spot(encoded, kind)
            source = self.decoder.read(encoded, gather(copy_tokens, words), sentence, heading, anchor)
            sentence = gather(rows, sentence)
            abnormal = tf.nn.softmax(encoded.kind_logits)[:, KINDS.index("abnormal")]
            return (
                rows,
                kind,
                abnormal,
                sentence,
                anchor,
                heading,
                spotted,
                *self._decode(source, gather(weights, sentence)),
            )

        integers, floats = tf.TensorSpec([None], tf.int32), tf.TensorSpec([None])
        steps = tf.TensorSpec([None, MAX_STEPS], tf.int32), tf.TensorSpec([None, MAX_STEPS, 3])
        specs = [integers, integers, floats, integers, integers, integers, floats, *steps]
        rows, kind, abnormal, *mentions = map_by_length(read_chunk, tokens.lengths, specs)
        kind, abnormal = (tf.math.unsorted_segment_sum(each, rows, tf.size(texts)) for each in (kind, abnormal))
        return self._with_unlisted(self._statements(*mentions), abnormal), kind

    def _spot(self, encoded: Encoded, kind: tf.Tensor) -> tuple[tf.Tensor, ...]:
        """Each mention's sentence, heading, word and probability. A heading that is named twice has two peaks."""
        probability = tf.sigmoid(encoded.mention_logits)
        best = tf.reduce_max(probability, 1, keepdims=True)
        lowered = tf.clip_by_value(best, LEAST_MENTION, self.threshold)
        threshold = tf.where(kind[:, None] == KINDS.index("abnormal"), lowered, self.threshold)
        sentence, heading = tf.unstack(tf.cast(tf.where(probability >= threshold), tf.int32), axis=1)

        logits = encoded.by_word(sentence, heading)
        around = tf.pad(logits, [[0, 0], [1, 1]], constant_values=MASKED)
        is_peak = (logits > around[:, :-2]) & (logits >= around[:, 2:])
        by_word = tf.sigmoid(logits)
        is_best = logits >= tf.reduce_max(logits, 1, keepdims=True)
        peaks = tf.cast(tf.where(is_peak & (is_best | (by_word >= self.threshold))), tf.int32)
        pair, anchor = tf.unstack(peaks, axis=1)
        return gather(sentence, pair), gather(heading, pair), anchor, tf.gather_nd(by_word, peaks)

    def _token_weights(self, texts: tf.Tensor) -> tf.Tensor:
        """Per sentence and token. Naming only one side rules out the others, and a denial needs a word of denial."""
        left, right, both = (has_cue(texts, self.cues[side]) for side in SIDES)
        only_left, only_right = left & ~right, right & ~left
        ruled_out = {"left": only_right, "right": only_left, "bilateral": (left != right) & ~both}
        ruled_out |= {lobe: ruled_out[side] for lobe, side in ONE_SIDED_LOBES.items()}
        penalties = np.eye(self.terms.token_count, dtype=np.float32)
        penalties = penalties[[*(self.terms.qualifier_tokens[qualifier] for qualifier in ruled_out), ABSENT]]
        penalties[-1] *= 1 - UNCUED_DENIAL
        applies = [*ruled_out.values(), ~has_cue(texts, f"{self.cues['denying']}|{self.cues['reassuring']}")]
        return 1 - tf.matmul(tf.cast(tf.stack(applies, 1), tf.float32), penalties)

    def _decode(self, source: Source, weights: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Per mention and step: the token, and its probability with the two index logits. Finished rows drop out."""
        count = tf.shape(weights)[0]

        def step(
            at: tf.Tensor, rows: tf.Tensor, previous: tf.Tensor, state: tf.Tensor, tokens: tf.Tensor, scores: tf.Tensor
        ) -> tuple[tf.Tensor, ...]:
            live = Source(*(gather(field, rows) for field in source))
            decoded = self.decoder(previous[:, None], live, tuple(tf.unstack(state, axis=1)))
            valid = gather(self.may_follow, previous) * gather(weights, rows)
            probabilities = decoded.probabilities[:, 0]
            token = tf.argmax((probabilities + 1e-9) * valid, 1, tf.int32)
            chosen = tf.reduce_sum(probabilities * tf.one_hot(token, self.terms.token_count), 1, keepdims=True)
            score = tf.concat([chosen, decoded.index_logits[:, 0]], 1)
            cells = (rows * MAX_STEPS + at)[:, None]
            going = true_rows(token != END)
            return (
                at + 1,
                *(gather(each, going) for each in (rows, token, tf.stack(decoded.state, 1))),
                tf.tensor_scatter_nd_update(tokens, cells, token),
                tf.tensor_scatter_nd_update(scores, cells, score),
            )

        state = tf.stack([source.subject, source.subject], 1)
        cells = count * MAX_STEPS
        start = (0, tf.range(count), tf.fill([count], END), state, tf.fill([cells], END), tf.zeros([cells, 3]))
        shapes = tuple(map(tf.TensorShape, ([], [None], [None], [None, 2, None], [None], [None, 3])))
        *_, tokens, scores = tf.while_loop(
            lambda at, rows, *_: (at < MAX_STEPS) & (tf.size(rows) > 0), step, start, shapes, parallel_iterations=1
        )
        return tf.reshape(tokens, [-1, MAX_STEPS]), tf.reshape(scores, [-1, MAX_STEPS, 3])

    def _statements(
        self,
        sentence: tf.Tensor,
        word: tf.Tensor,
        heading: tf.Tensor,
        spotted: tf.Tensor,
        tokens: tf.Tensor,
        scores: tf.Tensor,
    ) -> Mentions:
        tokens = tf.reshape(tokens, [-1])
        opens = true_rows(tokens < END)
        mention = opens // MAX_STEPS
        written = true_rows(tokens >= FIRST_QUALIFIER)
        owner = gather(tf.cumsum(tf.cast(tokens < END, tf.int32)) - 1, written)
        cells = tf.stack([owner, gather(tokens, written) - FIRST_QUALIFIER], 1)
        qualifiers = tf.scatter_nd(cells, tf.ones_like(owner, tf.float32), [tf.size(opens), len(self.terms.qualifiers)])
        qualifiers = self._with_implied_sides(qualifiers)
        scores = gather(tf.reshape(scores, [-1, 3]), opens)
        probability = gather(spotted, mention) * scores[:, 0]
        heading, status = gather(heading, mention), gather(tokens, opens)
        return Mentions(
            gather(sentence, mention),
            gather(word, mention),
            heading,
            status,
            qualifiers,
            probability,
            tf.sigmoid(scores[:, 1:]),
        )

    def _with_implied_sides(self, qualifiers: tf.Tensor) -> tf.Tensor:
        """A search for left-sided findings must not miss those in the lingula."""
        mask = self.terms.qualifier_mask
        implies = sum(np.outer(mask([lobe]), mask([side])) for lobe, side in ONE_SIDED_LOBES.items())
        implied = tf.matmul(qualifiers, tf.constant(implies, tf.float32))
        sides = tf.reduce_sum(qualifiers * mask(SIDES).astype(np.float32) + implied, 1, keepdims=True)
        return qualifiers + tf.where(sides == 1, implied, 0.0)

    def _with_unlisted(self, statements: Mentions, abnormal: tf.Tensor) -> Mentions:
        """A sentence that sounds abnormal and yields nothing is an Other Abnormality, so it is never called normal."""
        explained = any_in_rows(statements.status != ABSENT, statements.sentence, tf.size(abnormal))
        rows = true_rows((abnormal > self.threshold) & ~explained)
        size = tf.size(rows)
        unlisted = Mentions(
            rows,
            tf.zeros_like(rows),
            tf.fill([size], self.terms.heading_ids[OTHER_ABNORMALITY]),
            tf.fill([size], STATUSES.index("uncertain")),
            tf.zeros([size, len(self.terms.qualifiers)]),
            gather(abnormal, rows) * self.threshold,  # below any finding that was spotted by name
            tf.zeros([size, 2]),
        )
        joined = Mentions(*(tf.concat(pair, 0) for pair in zip(statements, unlisted, strict=True)))
        order = ascending(joined.sentence)
        return Mentions(*(gather(field, order) for field in joined))


def _may_follow(terms: Terms) -> np.ndarray:
    """Which token may follow which: a status comes first, qualifiers keep their order, and a label has one side."""
    tokens = np.arange(terms.token_count)
    allowed = (tokens[None] < FIRST_QUALIFIER) | (tokens[None] > tokens[:, None])
    allowed[END] = tokens < END
    sides = [terms.qualifier_tokens[side] for side in SIDES]
    allowed[np.ix_(sides, sides)] = False
    allowed[terms.qualifier_tokens["lingula"], terms.qualifier_tokens["right"]] = False
    return allowed.astype(np.float32)
