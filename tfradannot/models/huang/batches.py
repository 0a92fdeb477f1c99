"""Training batches: reports that vary from epoch to epoch, grouped by length."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tfradannot.models.base import Batch
from tfradannot.models.huang.config import HuangConfig
from tfradannot.models.huang.terms import UNKNOWN, Label, output_sequence

LENGTH_JITTER = 0.1  # mixes neighbouring lengths anew in each epoch
TARGET_WEIGHT = 2  # an output step costs about as much as this many source words
WORD_ID, COPY_ID, PLAIN_SENTENCE = range(3)


class Example(NamedTuple):
    tokens: np.ndarray  # [N, 3], from <sos> to <eos>: the three columns named above
    indication: np.ndarray
    labels: list[Label]


def number_plain_sentences(words: list[str], plain: set[tuple[str, ...]]) -> list[int]:
    """Per word: the number, from 1, of its sentence if that is among `plain`, and otherwise 0."""
    numbers = (n * (sentence in plain) for n, sentence in enumerate(sentences(words), 1) for _ in sentence)
    return [0, *numbers, 0]


def sentences(words: list[str]) -> list[tuple[str, ...]]:
    ends = [place + 1 for place, word in enumerate(words) if word == "."]
    return [tuple(words[start:end]) for start, end in zip([1, *ends], ends, strict=False)]


def epoch_batches(examples: Sequence[Example], config: HuangConfig, epoch: int) -> list[Batch]:
    random = np.random.default_rng([config.seed, epoch])
    varied = _join_some([_thin(each, config.sentence_dropout, random) for each in examples], config.join_share, random)
    targets = [np.array(output_sequence(each.labels)) for each in varied]
    cost = np.array([len(each.tokens) for each in varied]) + TARGET_WEIGHT * np.array(list(map(len, targets)))
    order = np.argsort(cost * random.lognormal(0, LENGTH_JITTER, len(cost)))
    batches = []
    for start in random.permutation(range(0, len(order), config.training.batch_size)):
        rows = order[start : start + config.training.batch_size]
        words = _pad([varied[row].tokens[:, WORD_ID] for row in rows])
        words[random.random(words.shape) < config.word_dropout] = UNKNOWN  # teaches it to copy words it does not know
        batches.append(
            {
                "word_ids": words,
                "copy_ids": _pad([varied[row].tokens[:, COPY_ID] for row in rows]),
                "lengths": np.array([len(varied[row].tokens) for row in rows], np.int32),
                "indication": np.stack([varied[row].indication for row in rows]),
                "targets": _pad([targets[row] for row in rows]),
            }
        )
    return batches


def _thin(example: Example, rate: float, random: np.random.Generator) -> Example:
    """Leave out some plain sentences. Each report draws its own rate, so that training sees whole reports too."""
    numbers = example.tokens[:, PLAIN_SENTENCE]
    dropped = random.random(numbers.max() + 1) < rate * random.uniform(0, 2)
    kept = example.tokens[(numbers == 0) | ~dropped[numbers]]
    return example._replace(tokens=kept) if len(kept) > 2 else example


def _join_some(examples: list[Example], share: float, random: np.random.Generator) -> list[Example]:
    """Join abnormal reports in pairs. New mixtures of labels cannot be recalled, and have to be found in the text."""
    abnormal = random.permutation([row for row, each in enumerate(examples) if each.labels])
    pairs = abnormal[: 2 * int(share * len(abnormal) / 2)].reshape(-1, 2)
    joined = [
        Example(
            np.concatenate([first.tokens[:-1], second.tokens[1:]]),
            (first.indication + second.indication) / 2,
            list(dict.fromkeys(first.labels + second.labels)),
        )
        for first, second in ((examples[one], examples[other]) for one, other in pairs)
    ]
    return joined + [examples[row] for row in np.setdiff1d(range(len(examples)), pairs)]


def _pad(rows: Sequence[np.ndarray]) -> np.ndarray:
    padded = np.full((len(rows), max(map(len, rows))), UNKNOWN, np.int32)
    for index, row in enumerate(rows):
        padded[index, : len(row)] = row
    return padded
