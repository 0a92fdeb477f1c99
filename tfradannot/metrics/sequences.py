"""BLEU, ROUGE-L and M-ROUGE over sequences of terms."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.optimize import linear_sum_assignment

from tfradannot.metrics.measure import Measure, Measures, mean

Terms = Sequence[str]
BLEU_ORDERS = (1, 2, 3, 4)


def bleu_counts(reference: Terms, hypothesis: Terms) -> list[int]:
    """The reference's length, then for each order the hypothesis's matched n-grams and all its n-grams."""
    from nltk.translate.bleu_score import modified_precision  # takes seconds, and only label scores need it

    counts = [len(reference)]
    for order in BLEU_ORDERS:
        # nltk's corpus_bleu counts an n-gram even where none fits, so a perfect "normal" would lose points.
        total = max(0, len(hypothesis) - order + 1)
        counts += [round(modified_precision([reference], hypothesis, order) * total), total]
    return counts


def bleu(totals: np.ndarray, order: int) -> np.ndarray:
    """Corpus BLEU without smoothing (Papineni et al. 2002)."""
    reference_length, matched, total = totals[..., 0], totals[..., 1::2], totals[..., 2::2]
    precisions = matched[..., :order] / np.maximum(total[..., :order], 1)
    brevity_penalty = np.exp(np.minimum(0, 1 - reference_length / np.maximum(total[..., 0], 1)))
    score = 100 * brevity_penalty * precisions.prod(axis=-1) ** (1 / order)
    return np.where(reference_length + total[..., 0] > 0, score, np.nan)


def common_subsequence_length(first: Terms, second: Terms) -> int:
    above = [0] * (len(second) + 1)
    for term in first:
        row = [0]
        for column, other in enumerate(second):
            row.append(above[column] + 1 if term == other else max(row[column], above[column + 1]))
        above = row
    return above[-1]


def rouge_l(reference: Terms, hypothesis: Terms) -> float:
    """The F1 of the longest common subsequence (Lin 2004), from 0 to 1."""
    return 2 * common_subsequence_length(reference, hypothesis) / max(1, len(reference) + len(hypothesis))


def m_rouge(reference: Terms, hypothesis: Terms) -> float:
    """Huang's eq. 16 for one label: half for the heading, half for ROUGE-L."""
    return ((reference[0] == hypothesis[0]) + rouge_l(reference, hypothesis)) / 2


def report_m_rouge(references: Sequence[Terms], hypotheses: Sequence[Terms]) -> float:
    """The mean M-ROUGE of the best one-to-one pairing of labels, in which a label left over scores 0."""
    if not references or not hypotheses:
        return 0.0
    scores = np.array([[m_rouge(reference, hypothesis) for hypothesis in hypotheses] for reference in references])
    return float(scores[linear_sum_assignment(scores, maximize=True)].sum() / max(scores.shape))


def sequence_measures(name: str, sequences: Sequence[tuple[Terms, Terms]]) -> Measures:
    """`<name>_bleu_1` to `_4` and `<name>_rouge_l` of (reference, hypothesis) pairs. Two empty ones are not counted."""
    sequences = [(reference, hypothesis) for reference, hypothesis in sequences if reference or hypothesis]
    counts = np.array([bleu_counts(*pair) for pair in sequences], dtype=float).reshape(-1, 1 + 2 * len(BLEU_ORDERS))
    measures = {f"{name}_bleu_{order}": Measure(counts, partial(bleu, order=order)) for order in BLEU_ORDERS}
    return measures | {f"{name}_rouge_l": mean(rouge_l(*pair) for pair in sequences)}
