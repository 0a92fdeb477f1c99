import json
import sys
from types import SimpleNamespace

import pytest

import tfradannot
from measurements.bundled_scores import SETS, run_peer, score_bundled
from measurements.bundled_tables import default_headline, default_robustness, default_scores
from tfradannot.errors import TfradannotError
from tfradannot.records import Record

GOLD = [
    {"id": "a", "text": "A mass.", "labels": ["Mass"], "present": ["Lung Lesion"]},
    {"id": "b", "text": "No mass.", "labels": [], "present": []},
]
# Calls everything a mass, and fails if it is shown the gold.
PEER = """
import json, sys
with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
    for report in map(json.loads, source):
        assert report.keys() == {"id", "text"}
        print(json.dumps({"id": report["id"], "labels": ["Mass"]}), file=target)
"""


def annotate(texts):
    found = ["A mass" in text for text in texts]
    return [Record(labels=["Mass"] * mass, observations={"Lung Lesion": "present"} if mass else {}) for mass in found]


def test_the_tables_put_each_tools_scores_in_its_own_column(tmp_path, monkeypatch):
    for file in SETS.values():
        (tmp_path / file).parent.mkdir()
        (tmp_path / file).write_text("\n".join(map(json.dumps, GOLD)))
    monkeypatch.setattr(tfradannot, "load", lambda: SimpleNamespace(annotate=annotate, fingerprint="f"))
    (tmp_path / "default.json").write_text(json.dumps(score_bundled(tmp_path, [sys.executable, "-c", PEER], "Peer")))

    assert default_headline(tmp_path).columns[2:] == ["tfradannot", "Peer"]
    assert ["Open-i", "Heading F1", "100.0", "66.7"] in default_headline(tmp_path).rows
    assert ["Other hospitals", "Present F1", "100.0 (100.0-100.0)", "-"] in default_scores(tmp_path).rows
    assert ["In capitals", "2", "1", "50.0"] in default_robustness(tmp_path).rows


def test_a_failing_peer_is_an_error():
    with pytest.raises(TfradannotError, match="status 3"):
        run_peer([sys.executable, "-c", "raise SystemExit(3)"], [])
