"""The second and third tasks of Huang et al. 2019, section IV-B. The first is `labels.abnormal_measures`."""

import re
from itertools import chain

from tfradannot.metrics.labels import Labelled, compare, is_normal, label_terms
from tfradannot.metrics.measure import Measures, Pairs, mean
from tfradannot.metrics.sequences import report_m_rouge, sequence_measures

# The paper counts 23 because it lists "consolidation" twice.
DISEASE_TERMS = (
    "aorta", "arthritis", "bronchiectasis", "cardiomegaly", "consolidation", "deformity", "density", "emphysema",
    "fractures", "granuloma", "hernia", "hypertension", "kyphosis", "lucency", "mass", "opacity", "osteophyte",
    "pneumonia", "pneumothorax", "scoliosis", "spondylosis", "thickening",
)  # fmt: skip


def disease_terms(report: Labelled) -> list[str]:
    """The listed terms that are words of the report's labels, once each, in order."""
    words = re.findall(r"\w+", " ".join(report.labels or []).lower())
    return list(dict.fromkeys(word for word in words if word in DISEASE_TERMS))


def annotation(report: Labelled) -> list[tuple[str, ...]]:
    """The labels as the paper writes them, where a normal report has the one label "normal"."""
    return label_terms(report) or ([("normal",)] if is_normal(report) else [])


def annotation_measures(name: str, pairs: Pairs) -> Measures:
    labels = [(annotation(gold), annotation(record)) for gold, record in pairs]
    sequences = [(list(chain(*references)), list(chain(*hypotheses))) for references, hypotheses in labels]
    return sequence_measures(name, sequences) | {f"{name}_m_rouge": mean(report_m_rouge(*pair) for pair in labels)}


def huang_measures(pairs: Pairs) -> Measures:
    return {
        **compare("disease", pairs, lambda report: set(disease_terms(report))),
        **sequence_measures("disease", [(disease_terms(gold), disease_terms(record)) for gold, record in pairs]),
        **annotation_measures("complete", pairs),
        **annotation_measures("complete_abnormal", [(gold, record) for gold, record in pairs if gold.labels]),
    }
