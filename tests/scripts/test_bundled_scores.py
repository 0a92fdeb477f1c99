import json
import sys
from types import SimpleNamespace

import pytest

import tfradannot
from measurements import scored_sets
from measurements.bundled_scores import Peer, score_bundled
from measurements.bundled_tables import default_headline, default_robustness, default_scores, default_sets
from tfradannot.errors import TfradannotError
from tfradannot.records import LabelledReport, Record

# By its checksum, only "a" is in the held-out third.
GOLD = [
    {"id": "a", "text": "A mass.", "labels": ["Mass"], "present": ["Lung Lesion"], "normal": False},
    {"id": "b", "text": "No mass.", "labels": [], "present": [], "normal": True},
    {"id": "f", "text": "Knee.", "labels": ["Nodule"], "present": ["Lung Lesion"], "normal": False},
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
    mass = Record(normal=False, labels=["Mass"], observations={"Lung Lesion": "present"})
    others = {True: Record(normal=None, labels=[]), False: Record(normal=True, labels=[])}
    return [mass if "A mass" in text else others["Knee" in text] for text in texts]


@pytest.mark.slow
def test_the_tables_put_each_tools_scores_in_its_own_column(tmp_path, monkeypatch):
    monkeypatch.setattr(scored_sets, "INVENTED", tmp_path)
    for path in (path for each in scored_sets.SETS.values() for path in each.paths(tmp_path)):
        path.parent.mkdir(exist_ok=True)
        rows = ({**row, "id": row["id"] * (1 + (path.stem == "validation")), "relations": []} for row in GOLD)
        path.write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.setattr(tfradannot, "load", lambda: SimpleNamespace(annotate=annotate, fingerprint="f"))
    written = json.dumps(score_bundled(tmp_path, Peer("Peer", [sys.executable, "-c", PEER])))
    (tmp_path / "default.json").write_text(written)

    assert "Knee" not in written
    headline = default_headline(tmp_path)
    assert headline.columns[2:] == ["tfradannot", "Peer"]
    assert headline.rows[0] == ["People's text", "Present F1", "66.7", "-"]
    assert ["Open-i test", "Heading F1", "66.7", "40.0"] in headline.rows
    rows = default_scores(tmp_path).rows
    assert ["People's text, held-out third", "Present F1", "100.0 (100.0-100.0)", "-"] in rows
    assert ["People's text", "Given a `problem`", "33.3", "0.0"] in rows
    assert [row[1] for row in default_sets(tmp_path).rows] == ["3", "1", "3", "3", "6", "3", "3", "3"]
    assert ["In capitals", "3", "33.3", "33.3", "2"] in default_robustness(tmp_path).rows


def test_a_peer_runs_again_only_for_other_texts(tmp_path):
    count_runs = f"open({str(tmp_path / 'runs')!r}, 'a').write('x')"
    peer = Peer("Peer", [sys.executable, "-c", PEER + count_runs], tmp_path / "cache")
    answers = [peer.annotate([LabelledReport("a", text)]) for text in ("One.", "One.", "Two.")]
    assert [record.labels for (record,) in answers] == [["Mass"]] * 3
    assert (tmp_path / "runs").read_text() == "xx"


def test_a_failing_peer_is_an_error():
    with pytest.raises(TfradannotError, match="status 3"):
        Peer("Peer", [sys.executable, "-c", "raise SystemExit(3)"]).annotate([])
