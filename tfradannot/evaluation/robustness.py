"""Whether results survive the changes that a report undergoes on its way out of a hospital system."""

from collections.abc import Callable, Sequence

from tfradannot.evaluation.rewrites import MANGLINGS, REWRITES
from tfradannot.metrics.labels import exact_labels, headings, is_normal
from tfradannot.metrics.measure import Scores, mean
from tfradannot.records import Record


def robustness(annotate: Callable[[list[str]], Sequence[Record]], texts: list[str]) -> dict[str, Scores]:
    """For each rewrite: how many texts it alters, and what becomes of the results of all.

    `same_headings` and `unchanged` are the percentages that keep their verdict with their headings, and with their
    whole labels. `turned_normal` counts the reports that only the rewrite makes normal.
    """
    originals = annotate(texts)
    results: dict[str, Scores] = {}
    for name, rewrite in (REWRITES | MANGLINGS).items():
        rewritten = [rewrite(text) for text in texts]
        pairs = list(zip(originals, annotate(rewritten), strict=True))
        same_headings, same_labels = (
            [is_normal(before) is is_normal(after) and items(before) == items(after) for before, after in pairs]
            for items in (headings, exact_labels)
        )
        results[name] = {
            "altered_texts": sum(before != after for before, after in zip(texts, rewritten, strict=True)),
            "changed_reports": same_labels.count(False),
            "unchanged": mean(same_labels).value(),
            "same_headings": mean(same_headings).value(),
            "turned_normal": sum(not is_normal(before) and is_normal(after) is True for before, after in pairs),
        }
    return results
