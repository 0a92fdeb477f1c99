"""Training batches. Each holds sentences for the first stage and, apart from them, relations for the second."""

from collections.abc import Callable, Sequence

import numpy as np

from tfradannot.errors import TfradannotError
from tfradannot.models.base import Batch, Batches
from tfradannot.models.spatial.config import DattaConfig
from tfradannot.models.spatial.examples import TaggedSentence, indicator_tags

Row = tuple[TaggedSentence, Sequence[int]]  # a sentence and the tags to learn for it
Length = Callable[[Sequence[str]], int]  # how long a network finds a sentence, from its tokens as written


def require_relations(sentences: Sequence[TaggedSentence]) -> None:
    if not any(sentence.relations for sentence in sentences):
        raise TfradannotError(
            "The training data has no spatial relations. Use --data openi, rad-sprl or a file with them."
        )


def undersample(sentences: Sequence[TaggedSentence], config: DattaConfig) -> list[int]:
    """The rows of all sentences with an indicator, and of some without (Datta et al. 2020, section 4.4)."""
    positive = [row for row, sentence in enumerate(sentences) if sentence.relations]
    negative = [row for row, sentence in enumerate(sentences) if not sentence.relations]
    drawn = np.random.default_rng(config.seed).permutation(len(negative))
    return positive + [negative[index] for index in drawn[: round(config.negative_ratio * len(positive))]]


def make_batches(
    sentences: Sequence[TaggedSentence], batch_size: int, random: np.random.Generator, length: Length = len
) -> list[Batch]:
    """One pass over the sentences. `batch_size` counts relations; the sentences are spread over as many batches."""
    first_stage = [(sentence, sentence.indicator_tags()) for sentence in sentences]
    second_stage = [(sentence, tags) for sentence in sentences for tags in sentence.relations]
    count = min(-(-len(second_stage) // batch_size), len(first_stage))
    groups = zip(*(_by_length(rows, count, random, length) for rows in (first_stage, second_stage)), strict=True)
    return [_batch(indicator_rows, role_rows) for indicator_rows, role_rows in groups]


def _by_length(rows: Sequence[Row], count: int, random: np.random.Generator, length: Length) -> list[list[Row]]:
    lengths = np.array([length(sentence.texts) for sentence, _ in rows])
    groups = np.array_split(np.argsort(lengths + random.random(len(rows))), count)  # ties fall differently each time
    return [[rows[row] for row in groups[group]] for group in random.permutation(count)]


def _batch(indicator_rows: Sequence[Row], role_rows: Sequence[Row]) -> Batch:
    batch = {"role_indicator": _padded([indicator_tags(tags) for _, tags in role_rows])}
    for stage, rows in (("indicator", indicator_rows), ("role", role_rows)):
        words: dict[str, int] = {}
        word = _padded([[words.setdefault(word, len(words)) for word in sentence.words] for sentence, _ in rows])
        texts = [sentence.texts + ("",) * (word.shape[1] - len(sentence.texts)) for sentence, _ in rows]
        batch |= {
            f"{stage}_words": np.array(list(words), object),
            f"{stage}_word": word,
            f"{stage}_text": np.array(texts, object),
            f"{stage}_lengths": np.array([len(tags) for _, tags in rows], np.int32),
            f"{stage}_tags": _padded([tags for _, tags in rows]),
        }
    return batch


def _padded(rows: Sequence[Sequence[int]]) -> np.ndarray:
    padded = np.zeros((len(rows), max(map(len, rows))), np.int32)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return padded


def undersampled_batches(sentences: Sequence[TaggedSentence], config: DattaConfig, length: Length = len) -> Batches:
    """The paper's training data."""
    kept = [sentences[row] for row in undersample(sentences, config)]

    def batches(epoch: int) -> list[Batch]:
        return make_batches(kept, config.training.batch_size, np.random.default_rng([config.seed, epoch]), length)

    return batches
