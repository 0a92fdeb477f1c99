"""Topics: the words under which findings are counted. A topic is a name, a CheXpert observation or a heading."""

from collections.abc import Collection, Iterator
from functools import cache

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.names import LEARNED_NAMES, NAME_RULES, NAMES, OTHER_DEVICE, meets, name_of_label
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS, split_label

NO_FINDING = "No Finding"
TOPICS = tuple(sorted({*NAMES, *OBSERVATIONS, *HEADINGS} - {NO_FINDING}))


def observations_of(label: str) -> list[str]:
    """The observations that a finding with this label counts towards."""
    heading, qualifiers = split_label(label)
    table = read_knowledge("observations")["observations"]
    return [name for name, rules in table.items() if any(meets(rule, heading, qualifiers) for rule in rules)]


def device_kind(name: str, heading: str) -> str | None:
    is_device = heading in read_knowledge("observations")["devices"]
    kind: str | None = LEARNED_NAMES.get(name, {}).get("device", OTHER_DEVICE if is_device else None)
    return kind


def topics_of(label: str, name: str | None, among: Collection[str]) -> set[str]:
    """Those of `among` that a finding counts towards. It has one name: beside Rib Fracture, it is no Fracture."""
    heading, qualifiers = split_label(label)
    name = name or name_of_label(heading, qualifiers)
    broader = {topic for topic in (heading, *observations_of(label)) if topic in among}
    return {name} | broader.difference(NAMES) if name in among else broader


@cache
def labels_of(topic: str) -> list[str]:
    """The plainest labels that count towards a topic, the most usual first."""
    return list(dict.fromkeys(_labels_of(topic))) or [topic]


def _labels_of(topic: str) -> Iterator[str]:
    if topic in HEADINGS:
        yield topic
    if topic in LEARNED_NAMES:
        yield LEARNED_NAMES[topic]["heading"]
    rules = [rule for name, rule in NAME_RULES if name == topic]
    for rule in (*rules, *read_knowledge("observations")["observations"].get(topic, [])):
        yield "/".join([rule["heading"], *rule.get("with", [])[:1]])
