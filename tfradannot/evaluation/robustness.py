"""Whether labels survive the changes that a report undergoes on its way out of a hospital system."""

import textwrap
from collections.abc import Callable, Sequence

from tfradannot.metrics.labels import exact_labels
from tfradannot.metrics.measure import mean
from tfradannot.records import Record


def wrapped(text: str) -> str:
    wrapper = textwrap.TextWrapper(60, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


REWRITES: dict[str, Callable[[str], str]] = {
    "capitals": str.upper,
    "wrapped": wrapped,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "no_last_full_stop": lambda text: text.rstrip().removesuffix("."),
}


def robustness(
    annotate: Callable[[list[str]], Sequence[Record]], texts: list[str]
) -> dict[str, dict[str, float | None]]:
    """For each rewrite: how many reports it alters, and how many of all keep their `labels` and `normal`."""
    originals = annotate(texts)
    results: dict[str, dict[str, float | None]] = {}
    for name, rewrite in REWRITES.items():
        rewritten = [rewrite(text) for text in texts]
        same = [
            (exact_labels(before), before.normal) == (exact_labels(after), after.normal)
            for before, after in zip(originals, annotate(rewritten), strict=True)
        ]
        results[name] = {
            "altered_texts": sum(before != after for before, after in zip(texts, rewritten, strict=True)),
            "changed_reports": same.count(False),
            "unchanged": mean(same).value(),
        }
    return results
