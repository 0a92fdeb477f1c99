"""What a clinician would call each finding, and whether it is a device, by knowledge/names.yaml."""

from collections.abc import Mapping
from typing import NamedTuple

import tensorflow as tf

from tfradannot.knowledge.names import LEARNED_NAMES, NAME_RULES
from tfradannot.knowledge.topics import device_kind
from tfradannot.knowledge.vocabulary import HEADING_CODES
from tfradannot.models.findings.terms import Terms
from tfradannot.pipeline.merging import Findings


class Naming(NamedTuple):
    name: str
    codes: Mapping[str, str]
    device: str | None  # its kind


def name_findings(findings: Findings, terms: Terms) -> tuple[list[Naming], tf.Tensor]:
    """Every naming that this model can give, and each finding's index among them."""

    def naming(name: str, heading: str) -> Naming:
        codes = HEADING_CODES.get(heading) or LEARNED_NAMES.get(name, {}).get("codes", {})
        return Naming(name, codes, device_kind(name, heading))

    namings = [naming(heading, heading) for heading in terms.headings]
    namings += [naming(name, rule["heading"]) for name, rule in NAME_RULES]
    met = terms.rules_met([rule for _, rule in NAME_RULES], findings.heading, findings.qualifiers)
    by_rule = len(terms.headings) + tf.argmax(tf.cast(met, tf.int32), 1, tf.int32)
    index = tf.where(
        findings.name > 0, len(namings) + findings.name - 1, tf.where(tf.reduce_any(met, 1), by_rule, findings.heading)
    )
    return [*namings, *map(naming, terms.names, terms.name_headings)], index
