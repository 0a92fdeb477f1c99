from random import Random

import pytest
import yaml

from tfradannot.models.folder import BUNDLED
from tfradannot.text.grammar import expand


@pytest.mark.parametrize(
    ("template", "rules", "texts"),
    [
        ("no choice", None, {"no choice"}),
        ("{|very }{big|small}", None, {"big", "small", "very big", "very small"}),
        ("{a{1|2}|b}", None, {"a1", "a2", "b"}),
        ("{place}.", {"place": ["{side} base", "apex"], "side": ["left"]}, {"left base.", "apex."}),
    ],
)
def test_a_template_gives_all_its_texts_and_no_other(template, rules, texts):
    random = Random(0)
    assert {expand(template, random, rules) for _ in range(100)} == texts


def test_an_open_brace_is_an_error():
    with pytest.raises(ValueError, match="not closed"):
        expand("{a|{b|c}", Random(0))


@pytest.mark.parametrize("path", sorted(BUNDLED.rglob("*.yaml")), ids=lambda path: path.name)
def test_no_bundled_rule_hides_another_of_its_name(path):
    names = [key.value for key, _ in yaml.compose(path.read_bytes(), yaml.CSafeLoader).value]
    assert [name for name in names if names.count(name) > 1] == []
