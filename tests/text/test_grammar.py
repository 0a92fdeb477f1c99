from random import Random

import pytest
import yaml

from tfradannot.models.folder import BUNDLED
from tfradannot.text.grammar import expand, read_rules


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


def test_the_files_of_a_folder_share_their_rules(tmp_path):
    (tmp_path / "a.yaml").write_text('place: "{side} base"')
    (tmp_path / "b.yaml").write_text("side: [left]")
    assert expand("{place}", Random(0), read_rules(tmp_path)) == "left base"


@pytest.mark.parametrize("grammar", ["layouts.yaml", "relations/*.yaml", "statements/*.yaml"])
def test_no_bundled_rule_hides_another_of_its_name(grammar):
    files = [yaml.compose(path.read_bytes(), yaml.CSafeLoader) for path in BUNDLED.glob(grammar)]
    names = [key.value for file in files for key, _ in file.value]
    assert names
    assert [name for name in names if names.count(name) > 1] == []
