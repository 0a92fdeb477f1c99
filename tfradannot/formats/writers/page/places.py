"""Spatial relations as short clinical phrases."""

from collections.abc import Iterable
from itertools import pairwise

from tfradannot.records import Relation, Span


def place_phrase(relation: Relation) -> str:
    """Such as "opacity at right base (may be pneumonia)", or "costophrenic angles: no effusion"."""
    indicator = _words(relation.indicator).lower()
    is_denied = relation.negated is True or indicator == "without"
    things = _listed(relation.trajector, "no " if is_denied else "") or ("nothing" if is_denied else "")
    places = _listed(relation.landmark)
    # "Lungs are clear of effusion" names the place first, and its preposition does not say where anything lies.
    place_leads = any(span.start < relation.indicator.start for span in relation.landmark)
    if indicator in ("with", "without") or (indicator == "of" and place_leads):
        phrase = ": ".join(filter(None, [places, things]))
    else:
        phrase = " ".join(filter(None, [things, indicator, places]))
    # Beside a denied finding, the condition that it would have suggested reads as if it were there.
    if not is_denied and (reading := _reading(relation)):
        phrase += f" ({reading})"
    return phrase[:1].upper() + phrase[1:]


def _reading(relation: Relation) -> str:
    """Hedges and diagnoses in the report's order."""
    if not relation.diagnosis:
        return f"hedged: {_listed(relation.hedge)}" if relation.hedge else ""
    spans = sorted([*relation.hedge, *relation.diagnosis], key=lambda span: span.start)
    reading = _words(spans[0])
    for before, span in pairwise(spans):
        reading += (", " if before in relation.diagnosis and span in relation.diagnosis else " ") + _words(span)
    return reading


def _listed(spans: Iterable[Span], prefix: str = "") -> str:
    return ", ".join(prefix + _words(span) for span in spans)


def _words(span: Span) -> str:
    """On one line, and without the capital of a sentence's first word."""
    words = " ".join(span.text.split())
    return words[0].lower() + words[1:] if words[1:2].islower() else words
