"""One gold finding. A record says the same thing under several keys, and a correction must not leave them at odds."""

from collections.abc import Mapping
from typing import Any

from tfradannot.corpora.fields import check_label, contradiction, is_blank, parse_list
from tfradannot.formats.readers.names import plain
from tfradannot.knowledge.names import DEVICE_KINDS, LEARNED_NAMES, NAMES, name_of_label
from tfradannot.knowledge.sides import SIDES, side_of
from tfradannot.knowledge.topics import device_kind, labels_of, observations_of
from tfradannot.knowledge.vocabulary import split_label

_NAME_SPELLING = {name.lower(): name for name in NAMES}


def stated_finding(given: Any) -> Any:
    """The finding's keys, with a whole `label` and a checked `name`. A key that is left out is not labelled."""
    if not isinstance(given, dict):
        return given
    texts = {key: _text(given, key) for key in ("label", "heading", "name", "side")}
    name = _NAME_SPELLING.get(texts["name"].lower(), texts["name"])
    label = _label(given, texts["label"], texts["heading"], name, texts["side"].lower())
    heading, qualifiers = split_label(label)
    plain_name = name_of_label(heading, qualifiers)
    if name and name != plain_name and LEARNED_NAMES.get(name, {}).get("heading") != heading:
        raise contradiction("label", "name")
    counted = {plain(each) for each in parse_list(given.get("observations"), "observations") or []}
    if counted and counted != set(map(plain, observations_of(label))):
        raise contradiction("label", "observations")
    if isinstance(device := given.get("device"), dict):
        _check_kind(device.get("kind"), name, heading)
    named = {"name": name} if name else {}
    return {key: value for key, value in given.items() if key != "name"} | {"label": label} | named


def _text(given: Mapping[str, Any], key: str) -> str:
    value = given.get(key)
    if not is_blank(value) and not isinstance(value, str):
        raise ValueError(f"a finding's {key} must be text")
    return (value or "").strip()


def _label(given: Mapping[str, Any], label: str, heading: str, name: str, side: str) -> str:
    listed = [each.lower() for each in parse_list(given.get("qualifiers"), "qualifiers") or []]
    if not label:
        if not heading and not name:
            raise ValueError("a finding needs a label, a heading or a name")
        label = "/".join([heading or labels_of(name)[0], *listed])
    elif "qualifiers" in given and set(listed) != set(split_label(label)[1]):
        raise contradiction("label", "qualifiers")
    check_label(label)
    own_heading, qualifiers = split_label(label)
    if heading and split_label(heading)[0].lower() != own_heading.lower():
        raise contradiction("label", "heading")
    if side and side not in SIDES:
        raise ValueError(f"side must be one of {', '.join(SIDES)}, or empty")
    states_side = not set(SIDES).isdisjoint(qualifiers)
    if side and side != side_of(qualifiers) and not states_side:
        return f"{label}/{side}"
    if "side" in given and states_side and side != side_of(qualifiers):
        raise contradiction("label", "side")
    return label


def _check_kind(kind: Any, name: str, heading: str) -> None:
    if kind not in DEVICE_KINDS:
        raise ValueError(f"a device's kind must be one of: {', '.join(DEVICE_KINDS)}")
    names = [name] if name else [heading, *(each for each, own in LEARNED_NAMES.items() if own["heading"] == heading)]
    if all(device_kind(each, heading) != kind for each in names):
        raise contradiction("name" if name else "label", "device")
