"""What the spatial taggers share: the two stages, their loss, and their way from tokens to relations."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.layers.base import SizedLayer
from tfradannot.layers.crf import CRF, FORBIDDEN, tag_spans
from tfradannot.models.base import Model
from tfradannot.models.outputs import RoleSpans
from tfradannot.models.spatial.examples import TaggedSentence, indicator_tags
from tfradannot.models.spatial.tags import NEGATED, ROLE_TAGS
from tfradannot.ops.rows import CHUNK_TOKENS, gather, map_by_length
from tfradannot.text.reports import Reports
from tfradannot.text.tokens import Tokens

INDICES = tf.TensorSpec([None], tf.int32)
# What the second stage may put on a token, by the token's tag from the first: there, and only there, the indicator.
ROLE_PENALTIES = np.where(np.arange(3)[:, None] == indicator_tags(range(len(ROLE_TAGS))), 0, FORBIDDEN)


class Padded(NamedTuple):
    """Sentences as [batch, time] tensors. Padding holds valid values that mean nothing."""

    word: tf.Tensor  # indices into the distinct words
    text: tf.Tensor  # the tokens as written
    lengths: tf.Tensor


class Indicators(NamedTuple):
    sentence: tf.Tensor  # the row among the distinct sentences
    first: tf.Tensor  # token positions in that sentence, both inclusive
    last: tf.Tensor


class Stage(SizedLayer):
    """One of a tagger's two networks."""

    crf: CRF

    def embed(self, words: tf.Tensor) -> tf.Tensor | None:
        """Whatever can be computed once for each distinct word."""
        raise NotImplementedError

    def scores(self, embedded: tf.Tensor | None, batch: Padded, marks: tf.Tensor | None, training: bool) -> tf.Tensor:
        """Tag scores, [batch, time, tags]. The second stage gets `marks`: 1 on the indicator and 0 elsewhere."""
        raise NotImplementedError

    def loss(self, scores: tf.Tensor, tags: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        return -tf.reduce_mean(self.crf.log_likelihood(scores, tags, lengths))


def common_assets(sentences: Sequence[TaggedSentence]) -> dict[str, Any]:
    """Rad-SpRL has no negation labels, and a tagger that never saw one must not call every relation affirmed."""
    return {"negation": any(2 * NEGATED + 1 in tags for sentence in sentences for tags in sentence.relations)}


class SpatialTagger(Model):
    """Tags the indicators of each sentence and then, once for each indicator, its roles (Datta et al. 2020, 4.3)."""

    kind = "spatial"
    fields: ClassVar[tuple[str, ...]] = ("relations",)
    chunk_tokens: ClassVar[int] = CHUNK_TOKENS
    indicator_stage: Stage
    role_stage: Stage

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        def stage_loss(stage: Stage, name: str, given: tf.Tensor | None) -> tf.Tensor:
            padded = Padded(*(batch[f"{name}_{field}"] for field in Padded._fields))
            scores = _scores(stage, stage.embed(batch[f"{name}_words"]), padded, given, training=True)
            return stage.loss(scores, batch[f"{name}_tags"], padded.lengths)

        first = stage_loss(self.indicator_stage, "indicator", None)
        return first + stage_loss(self.role_stage, "role", batch["role_indicator"])

    def relate(self, reports: Reports) -> RoleSpans:
        return self.find_roles(reports.tokens, self.find_indicators(reports.tokens))

    def lengths_to_read(self, tokens: Tokens) -> tf.Tensor:
        """The sentences' lengths, with 0 for those that need no reading."""
        return tokens.lengths

    def find_indicators(self, tokens: Tokens) -> Indicators:
        stage = self.indicator_stage
        embedded = stage.embed(tokens.words)

        def tag(rows: tf.Tensor) -> Indicators:
            batch = _padded(tokens, rows)
            found = tag_spans(stage.crf.decode(_scores(stage, embedded, batch, None), batch.lengths))
            return Indicators(gather(rows, found.row), found.first, found.last)

        return Indicators(
            *map_by_length(tag, self.lengths_to_read(tokens), [INDICES] * len(Indicators._fields), self.chunk_tokens)
        )

    def find_roles(self, tokens: Tokens, indicators: Indicators) -> RoleSpans:
        """For indicators that were found or given."""
        stage = self.role_stage
        embedded = stage.embed(tokens.words)

        def tag(rows: tf.Tensor) -> RoleSpans:
            sentence, first, last = (gather(column, rows) for column in indicators)
            batch = _padded(tokens, sentence)
            past_first = tf.range(tf.shape(batch.word)[1]) - first[:, None]
            given = tf.clip_by_value(past_first + 1, 0, 2) * tf.cast(past_first <= (last - first)[:, None], tf.int32)
            found = tag_spans(stage.crf.decode(_scores(stage, embedded, batch, given), batch.lengths))
            sentence = gather(sentence, found.row)
            origin = gather(tokens.first, sentence)
            places = gather(first, found.row), found.first, found.last
            return RoleSpans(sentence, *(origin + place for place in places), found.kind)  # type: ignore[call-arg]

        lengths = gather(tokens.lengths, indicators.sentence)
        return RoleSpans(*map_by_length(tag, lengths, [INDICES] * len(RoleSpans._fields), self.chunk_tokens))


def _scores(
    stage: Stage, embedded: tf.Tensor | None, batch: Padded, given: tf.Tensor | None, training: bool = False
) -> tf.Tensor:
    """`given` holds one indicator a row, in INDICATOR_TAGS, and is None for the first stage."""
    if given is None:
        return stage.scores(embedded, batch, None, training)
    return stage.scores(embedded, batch, tf.sign(given), training) + gather(ROLE_PENALTIES.astype(np.float32), given)


def _padded(tokens: Tokens, rows: tf.Tensor) -> Padded:
    positions, _ = tokens.positions(rows)
    return Padded(gather(tokens.word, positions), gather(tokens.text, positions), gather(tokens.lengths, rows))
