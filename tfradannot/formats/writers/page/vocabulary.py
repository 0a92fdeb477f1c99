"""What the page's script needs to know in order to filter findings and to write their labels."""

from typing import Any

from tfradannot.knowledge.names import DEVICE_KINDS, LEARNED_NAMES, NAME_RULES, NAMES, name_of_label
from tfradannot.knowledge.sides import ONE_SIDED_LOBES, SIDES
from tfradannot.knowledge.topics import device_kind, labels_of, observations_of
from tfradannot.knowledge.vocabulary import NAMING_QUALIFIERS, QUALIFIER_PATTERNS, split_label
from tfradannot.records import CHANGES, STATUSES


def page_vocabulary() -> dict[str, Any]:
    return {
        "names": {name: _entry(name) for name in NAMES},
        "nameRules": NAME_RULES,
        "qualifiers": list(QUALIFIER_PATTERNS),
        "namingQualifiers": NAMING_QUALIFIERS,
        "oneSidedLobes": ONE_SIDED_LOBES,
        "statuses": STATUSES,
        "sides": SIDES,
        "changes": CHANGES,
        "deviceKinds": DEVICE_KINDS,
    }


def _entry(name: str) -> dict[str, Any]:
    """The plainest label with this name, and the names whose filters include it: Fracture has Rib Fracture."""
    label = labels_of(name)[0]
    if name not in LEARNED_NAMES and name_of_label(*split_label(label)) != name:
        label += "/thorax"  # a bare Nodule is in the lung, and this is the vaguest place that is not
    heading, qualifiers = split_label(label)
    return {
        "heading": heading,
        "qualifiers": qualifiers,
        "isLearned": name in LEARNED_NAMES,
        "device": device_kind(name, heading),
        "countsAs": sorted({name, *observations_of(label)}.intersection(NAMES)),
    }
