"""What the decoder may write: the order of a label's tokens, and the sides and denials that a sentence allows."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfradannot.knowledge.sides import ONE_SIDED_LOBES, SIDES
from tfradannot.models.findings.terms import END, FIRST_QUALIFIER, Terms
from tfradannot.models.outputs import ABSENT
from tfradannot.text.cues import has_cue

# The weight of `absent` against the other statuses, with and without a word that denies: a lost finding is the worst
# mistake, so a close call is never a denial.
CUED_DENIAL, UNCUED_DENIAL = 0.3, 0.02
MISSPELT_SIDES = {"left": "lef|lft|letf|lfet", "right": "rig[ht]|rght|rih[tg]|rgih"}
IMPLIES_BOTH = r"effusions|\w*thoraces|diffuse|throughout|widespread"
# In "the right upper and middle lobes" the plural is no sign of both sides.
ONE_SIDED_PLURAL = r"(?i)(left|right)([ ,/-]+(upper|mid|middle|lower|and|lung))+ (lobes|zones|fields)"
# In "no findings other than scoliosis" and "pneumonia - no comparison" the "no" is spent, and denies no finding.
SPENT_DENIAL = (
    r"(?i)\b(no (\w+ ){0,2}(findings?|abnormalit\w+|disease|pathology|process)|nothing|normal|negative|unremarkable"
    r"|clear)( \w+){0,3},? (other than|apart from|aside from|except|excluding|besides|save for|but for)\b"
    r"|(- *)?\bno (comparisons?|priors)\b"
)
# A "no" that has an object is no cue for what stands before it, as in "the pneumonia shows no sign of going".
# After a colon it is the answer to a field.
FORWARD_DENIAL = r"(?i)([^: -])[ -]+no +(\pL)"


class TokenWeights(NamedTuple):
    """[sentences, tokens], for a mention that has a "no" somewhere before it, and for any other."""

    after_no: tf.Tensor
    before_no: tf.Tensor


def sentence_constraints(texts: tf.Tensor, terms: Terms, cues: dict[str, str]) -> tuple[TokenWeights, tf.Tensor]:
    """The weights of the decoder's tokens, and [sentences, qualifiers] with zero for a side that would be a guess."""
    left, right = (has_cue(texts, f"{cues[side]}|{misspelt}") for side, misspelt in MISSPELT_SIDES.items())
    both = has_cue(tf.strings.regex_replace(texts, ONE_SIDED_PLURAL, r"\1"), cues["bilateral"])

    # Naming only one side rules out the others, and the decoder chooses again.
    ruled_out = {"left": right & ~left, "right": left & ~right, "bilateral": (left != right) & ~both}
    ruled_out |= {lobe: ruled_out[side] for lobe, side in ONE_SIDED_LOBES.items()}
    # With none named it would choose some other word, so its guess is dropped afterwards.
    unnamed = ~(left | right)
    guessed = {"left": unnamed, "right": unnamed, "bilateral": unnamed & ~both & ~has_cue(texts, IMPLIES_BOTH)}
    guessed |= dict.fromkeys(ONE_SIDED_LOBES, unnamed & ~has_cue(texts, "mid"))

    weights = _denial_weights(texts, _without(ruled_out, terms), cues)
    return weights, _without(guessed, terms)[:, FIRST_QUALIFIER:]


def _without(qualifiers: dict[str, tf.Tensor], terms: Terms) -> tf.Tensor:
    """[sentences, tokens]: zero for each qualifier in the sentences that are marked for it, else one."""
    tokens = tf.one_hot([terms.qualifier_tokens[qualifier] for qualifier in qualifiers], terms.token_count)
    return 1 - tf.matmul(tf.cast(tf.stack(list(qualifiers.values()), 1), tf.float32), tokens)


def _denial_weights(texts: tf.Tensor, sides: tf.Tensor, cues: dict[str, str]) -> TokenWeights:
    """A denial needs a word of denial."""
    absent = tf.one_hot(ABSENT, sides.shape[1])
    unspent = tf.strings.regex_replace(texts, SPENT_DENIAL, "")
    uncued = tf.where(unspent == texts, UNCUED_DENIAL, 0.0)

    def weights(rest: tf.Tensor) -> tf.Tensor:
        denies = has_cue(rest, f"{cues['denying']}|{cues['reassuring']}|longer")
        return sides - (1 - tf.where(denies, CUED_DENIAL, uncued))[:, None] * absent

    return TokenWeights(weights(unspent), weights(tf.strings.regex_replace(unspent, FORWARD_DENIAL, r"\1 \2")))


def may_follow(terms: Terms) -> np.ndarray:
    """Which token may follow which: a status comes first, qualifiers keep their order, and a label has one side."""
    tokens = np.arange(terms.token_count)
    allowed = (tokens[None] < FIRST_QUALIFIER) | (tokens[None] > tokens[:, None])
    allowed[END] = tokens < END
    sides = [terms.qualifier_tokens[side] for side in SIDES]
    allowed[np.ix_(sides, sides)] = False
    allowed[terms.qualifier_tokens["lingula"], terms.qualifier_tokens["right"]] = False
    return allowed.astype(np.float32)
