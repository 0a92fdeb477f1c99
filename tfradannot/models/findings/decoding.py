"""From sentences to mentions: spot headings, then decode each greedily under the rules of a valid label."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.sides import ONE_SIDED_LOBES, SIDES
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY
from tfradannot.models.findings.constraints import TokenWeights, may_follow, sentence_constraints
from tfradannot.models.findings.details import Asked, DetailHeads
from tfradannot.models.findings.network import MASKED, Encoded, MentionDecoder, SentenceEncoder, Source
from tfradannot.models.findings.pointing import CHOICES, as_details, choose, no_choices
from tfradannot.models.findings.terms import END, FIRST_QUALIFIER, KINDS, MAX_STEPS, Terms
from tfradannot.models.outputs import ABSENT, Mentions
from tfradannot.ops.rows import any_in_rows, ascending, gather, gather_fields, map_by_length, number_keys, true_rows
from tfradannot.records import STATUSES
from tfradannot.text.measures import measure_starts
from tfradannot.text.reports import Reports

LEAST_MENTION = 0.2  # for the best heading of a sentence that sounds abnormal and has no other


class Spotted(NamedTuple):
    """Mentions whose details are still the columns of `pointing.choose`."""

    sentence: tf.Tensor
    heading: tf.Tensor
    status: tf.Tensor
    qualifiers: tf.Tensor
    confidence: tf.Tensor
    indexed: tf.Tensor
    choices: tf.Tensor


class MentionFinder:
    def __init__(
        self,
        encoder: SentenceEncoder,
        decoder: MentionDecoder,
        details: DetailHeads | None,
        terms: Terms,
        cues: dict[str, str],
        threshold: float,
    ) -> None:
        self.encoder, self.decoder, self.details = encoder, decoder, details
        self.terms, self.cues, self.threshold = terms, cues, threshold
        self.may_follow = may_follow(terms)

    def find(self, reports: Reports) -> tuple[Mentions, tf.Tensor, tf.Tensor]:
        """The mentions, in order of sentence; each sentence's kind; and whether it advises further imaging."""
        texts, tokens = reports.distinct_text, reports.tokens
        vectors = self.encoder.vectors(tokens.words)
        copy_tokens = self.decoder.copy_tokens(tokens.words)
        weights, grounded = sentence_constraints(reports.cue_text, self.terms, self.cues)
        is_measure, is_no = measure_starts(tokens), tf.cast(tokens.words == "no", tf.int32)

        def read_chunk(rows: tf.Tensor) -> tuple[tf.Tensor, ...]:
            positions, mask = tokens.positions(rows)
            words = gather(tokens.word, positions)
            encoded = self.encoder(gather(vectors, words), mask)
            kind = tf.argmax(encoded.kind_logits, 1, tf.int32)
            abnormal = tf.nn.softmax(encoded.kind_logits)[:, KINDS.index("abnormal")]
            advises = self.details.follow_up_logits(encoded) if self.details else tf.zeros_like(abnormal)
            spotted = self._describe(
                encoded,
                kind,
                gather(copy_tokens, words),
                gather_fields(weights, rows),
                tf.cumsum(gather(is_no, words), 1) > 0,
                gather(is_measure, positions),
            )
            return rows, kind, abnormal, advises, *spotted._replace(sentence=gather(rows, spotted.sentence))

        integers, floats = tf.TensorSpec([None], tf.int32), tf.TensorSpec([None])
        specs = [integers, integers, floats, floats, integers, integers, integers]
        specs += [tf.TensorSpec([None, len(self.terms.qualifiers)]), floats, tf.TensorSpec([None, 2])]
        rows, *columns = map_by_length(read_chunk, tokens.lengths, [*specs, tf.TensorSpec([None, CHOICES], tf.int32)])
        kind, abnormal, advises = (tf.math.unsorted_segment_sum(each, rows, tf.size(texts)) for each in columns[:3])
        spotted = self._with_unlisted(Spotted(*columns[3:]), abnormal)
        details = as_details(spotted.choices, spotted.sentence, texts, tokens)
        mentions = Mentions(*spotted[:-1], details)  # type: ignore[call-arg]
        qualifiers = self._with_implied_sides(mentions.qualifiers * gather(grounded, mentions.sentence))
        return mentions._replace(qualifiers=qualifiers), kind, advises > 0

    def _describe(
        self,
        encoded: Encoded,
        kind: tf.Tensor,
        copy_tokens: tf.Tensor,
        weights: TokenWeights,
        past_no: tf.Tensor,
        is_measure: tf.Tensor,
    ) -> Spotted:
        sentence, heading, word, spotted = self._spot(encoded, kind)
        source = self.decoder.read(encoded, copy_tokens, sentence, heading, word)
        is_past_no = tf.gather_nd(past_no, tf.stack([sentence, word], 1))[:, None]
        tokens, scores = self._decode(source, tf.where(is_past_no, *gather_fields(weights, sentence)))

        # Each status token opens a mention, and the qualifiers up to the next are its own.
        is_status = tf.cast(tokens < END, tf.int32)
        opens = true_rows(tf.reshape(tokens < END, [-1]))
        rank = gather(tf.reshape(tf.cumsum(is_status, 1, exclusive=True), [-1]), opens)
        tokens, place = tf.reshape(tokens, [-1]), opens // MAX_STEPS
        written = true_rows(tokens >= FIRST_QUALIFIER)
        owner = gather(tf.cumsum(tf.reshape(is_status, [-1])) - 1, written)
        cells = tf.stack([owner, gather(tokens, written) - FIRST_QUALIFIER], 1)
        qualifiers = tf.scatter_nd(cells, tf.ones_like(owner, tf.float32), [tf.size(opens), len(self.terms.qualifiers)])
        scores = gather(tf.reshape(scores, [-1, 3]), opens)

        sentence, word, heading = (gather(each, place) for each in (sentence, word, heading))
        asked = Asked(place, sentence, word, heading, gather(tokens, opens), qualifiers, rank)
        choices = (
            choose(self.details(encoded, source, asked), word, gather(is_measure, sentence))
            if self.details
            else no_choices(tf.size(place))
        )
        confidence = gather(spotted, place) * scores[:, 0]
        found = Spotted(sentence, heading, asked.status, qualifiers, confidence, tf.sigmoid(scores[:, 1:]), choices)
        return gather_fields(found, true_rows(~self._is_contradicted(found, place)))

    def _is_contradicted(self, found: Spotted, place: tf.Tensor) -> tf.Tensor:
        """One word may state two things, but it cannot deny what it affirms on the same side."""
        thing, first = number_keys(place, self.terms.sides(found.qualifiers))
        is_denied = found.status == ABSENT
        return is_denied & gather(any_in_rows(~is_denied, thing, tf.size(first)), thing)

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

    def _with_implied_sides(self, qualifiers: tf.Tensor) -> tf.Tensor:
        """A search for left-sided findings must not miss those in the lingula."""
        mask = self.terms.qualifier_mask
        implies = sum(np.outer(mask([lobe]), mask([side])) for lobe, side in ONE_SIDED_LOBES.items())
        implied = tf.matmul(qualifiers, tf.constant(implies, tf.float32))
        stated = tf.reduce_sum(qualifiers * mask(SIDES).astype(np.float32), 1, keepdims=True)
        lobes = tf.reduce_sum(implied, 1, keepdims=True)
        implied = tf.where(lobes > 1, mask(["bilateral"]).astype(np.float32), implied)
        return qualifiers + tf.where(stated == 0, implied, 0.0)

    def _with_unlisted(self, spotted: Spotted, abnormal: tf.Tensor) -> Spotted:
        """A sentence that sounds abnormal and yields nothing is an Other Abnormality, so it is never called normal."""
        explained = any_in_rows(spotted.status != ABSENT, spotted.sentence, tf.size(abnormal))
        rows = true_rows((abnormal > self.threshold) & ~explained)
        size = tf.size(rows)
        unlisted = Spotted(
            rows,
            tf.fill([size], self.terms.heading_ids[OTHER_ABNORMALITY]),
            tf.fill([size], STATUSES.index("uncertain")),
            tf.zeros([size, len(self.terms.qualifiers)]),
            gather(abnormal, rows) * self.threshold,  # below any finding that was spotted by name
            tf.zeros([size, 2]),
            no_choices(size),
        )
        joined = Spotted(*(tf.concat(pair, 0) for pair in zip(spotted, unlisted, strict=True)))
        return gather_fields(joined, ascending(joined.sentence))
