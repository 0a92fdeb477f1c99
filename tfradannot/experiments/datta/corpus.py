"""What a corpus of spatial relations holds: the paper's table 5, and what BIO tags cannot express."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from tfradannot.corpora.rad_sprl import DiscontinuousSpan
from tfradannot.models.spatial.examples import tagged_sentences
from tfradannot.records import ROLES, LabelledReport, Relation


def _overlapping(relation: Relation) -> int:
    """Mentions that share a character with another of the same relation."""
    pairs = permutations(enumerate(relation.spans()), 2)
    return len({index for (index, one), (_, other) in pairs if one.start < other.end and other.start < one.end})


def corpus_statistics(reports: Sequence[LabelledReport]) -> dict[str, int]:
    relations = [relation for report in reports for relation in report.relations or []]
    mentions = [span for relation in relations for span in relation.spans()]
    sentences = [sentence for sentence in tagged_sentences(reports) if sentence.relations]
    tagged = sum(tag % 2 for sentence in sentences for tags in sentence.relations for tag in tags)
    shapes = Counter("".join(role[0] for role in ROLES if getattr(relation, role)) for relation in relations)
    return {
        "reports": len(reports),
        "sentence_length": round(fmean([len(sentence.words) for sentence in sentences] or [0])),
        "indicator": len(relations),
        **{role: sum(len(getattr(relation, role)) for relation in relations) for role in ROLES},
        "sentences": len(sentences),
        "most_indicators": max((len(sentence.relations) for sentence in sentences), default=0),
        **{f"only_{shape}": shapes[shape] for shape in ("tl", "tld", "tlh", "tldh")},
        "several_diagnoses": sum(len(relation.diagnosis) > 1 for relation in relations),
        "most_diagnoses": max((len(relation.diagnosis) for relation in relations), default=0),
        "negated": sum(relation.negated is True for relation in relations),
        "discontinuous": sum(isinstance(span, DiscontinuousSpan) for span in mentions),
        "overlapping": sum(map(_overlapping, relations)),
        "untaggable": len(mentions) - tagged,
    }
