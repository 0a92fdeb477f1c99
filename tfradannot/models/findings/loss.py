"""The training objective. Report-level labels leave much open, so each target is a set of allowed answers."""

import tensorflow as tf

from tfradannot.models.findings.details import Asked, DetailHeads, DetailLogits
from tfradannot.models.findings.network import MASKED, MentionDecoder, SentenceEncoder
from tfradannot.ops.rows import gather

TINY = 1e-7
INDEX_WEIGHT = 0.3
POINTER_WEIGHT = 0.3
ECHO_WEIGHT = 0.3  # of spotting one mention a second time, at another word


def findings_loss(
    encoder: SentenceEncoder, decoder: MentionDecoder, details: DetailHeads | None, batch: dict[str, tf.Tensor]
) -> tf.Tensor:
    """The negative log-likelihood per sentence of a batch from `training.findings.batches.make_batch`."""
    words = tf.reshape(batch["words"], [-1])
    encoded = encoder(gather(encoder.vectors(words), batch["word"]), batch["mask"], training=True)
    kind_loss = -tf.math.log(tf.reduce_sum(tf.nn.softmax(encoded.kind_logits) * batch["kinds"], -1) + TINY)
    unmentioned_loss = tf.nn.softplus(encoded.mention_logits) * batch["unmentioned"]

    sentence, heading = batch["sentence"], batch["heading"]
    by_word = encoded.by_word(sentence, heading)
    at_anchors = tf.where(batch["anchors"], by_word, MASKED)
    mentioned = tf.sigmoid(tf.reduce_max(at_anchors, 1))
    anchor = tf.argmax(at_anchors, 1, tf.int32)
    away = batch["alone_in"] & (~batch["anchors"] | (tf.abs(tf.range(tf.shape(by_word)[1]) - anchor[:, None]) > 1))
    echo_loss = ECHO_WEIGHT * tf.nn.softplus(tf.reduce_max(tf.where(away, by_word, MASKED), 1))

    source = decoder.read(encoded, gather(decoder.copy_tokens(words), batch["word"]), sentence, heading, anchor)
    decoded = decoder(batch["previous"], source, (source.subject, source.subject), training=True)
    allowed = tf.reduce_sum(decoded.probabilities * batch["allowed"], -1)
    # The first token is the status. Where a mention is optional, not spotting it is as good as getting that right.
    status_loss = -tf.math.log(batch["optional"] * (1 - mentioned) + mentioned * allowed[:, 0] + TINY**2)
    token_loss = -tf.math.log(allowed[:, 1:] + TINY) * batch["token_weight"][:, 1:]
    index_loss = tf.nn.sigmoid_cross_entropy_with_logits(batch["indexed"], decoded.index_logits) * batch["index_weight"]

    losses = [kind_loss, unmentioned_loss, echo_loss, status_loss, token_loss, INDEX_WEIGHT * index_loss]
    if details:
        place = batch["asked_source"]
        given = (batch[f"asked_{name}"] for name in ("status", "qualifiers", "rank"))
        asked = Asked(place, *(gather(each, place) for each in (sentence, anchor, heading)), *given)
        advice = tf.nn.sigmoid_cross_entropy_with_logits(batch["follow_up"], details.follow_up_logits(encoded))
        losses += [*_detail_losses(details(encoded, source, asked), batch), advice * batch["follow_up_weight"]]
    return tf.add_n([tf.reduce_sum(loss) for loss in losses]) / tf.cast(tf.shape(kind_loss)[0], tf.float32)


def _detail_losses(logits: DetailLogits, batch: dict[str, tf.Tensor]) -> list[tf.Tensor]:
    """A negative target is one that is not labelled."""

    def chosen(scores: tf.Tensor, target: tf.Tensor) -> tf.Tensor:
        losses = tf.nn.sparse_softmax_cross_entropy_with_logits(tf.maximum(target, 0), scores)
        return tf.where(target < 0, 0.0, losses)

    flags = tf.nn.sigmoid_cross_entropy_with_logits(tf.maximum(batch["flags"], 0.0), logits.flags)
    return [
        chosen(logits.name, batch["name"]),
        chosen(logits.change, batch["change"]),
        tf.where(batch["flags"] < 0, 0.0, flags),
        POINTER_WEIGHT * chosen(logits.pointers, batch["pointers"]),
    ]
