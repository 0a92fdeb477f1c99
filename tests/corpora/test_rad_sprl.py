import re

import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.corpora.rad_sprl import DiscontinuousSpan, read_rad_sprl
from tfradannot.errors import TfradannotError
from tfradannot.experiments.datta.corpus import corpus_statistics
from tfradannot.metrics.spatial import spatial_scores
from tfradannot.records import Record

TEXT = "Hazé 🫁 in upper and lower lobe could be edema."
RELATION = """<RadSpRLRelation ts="2" tl="1">
  <Trajector ts="0" tl="2" type="Disorder"/> <Landmark ts="3,6" tl="1,1"/> <Landmark ts="5" tl="2"/>
  <Diagnosis ts="9" tl="1"/> <Hedge ts="7" tl="2"/>
</RadSpRLRelation>"""


def document(name, relations=RELATION):
    tokens = "".join(f'<Token cs="{m.start()}" cl="{len(m[0])}"/>' for m in re.finditer(r"\w+|\S", TEXT))
    body = f"<Text><![CDATA[{TEXT}]]></Text><Annotations>{tokens}{relations}</Annotations>"
    return f'<Document id="{name}">{body}</Document>'


def corpus(folder, *documents):
    path = folder / "Rad-SpRL.xml"
    path.write_text(f"<Corpus>{''.join(documents)}</Corpus>", encoding="utf-8")
    return path


def test_token_ranges_become_character_offsets(tmp_path):
    first, second = load_reports(corpus(tmp_path, document("001"), document("002", "")))
    (relation,) = first.relations
    spans = [relation.indicator, *relation.trajector, *relation.landmark, *relation.diagnosis, *relation.hedge]
    expected = ["in", "Hazé 🫁", "upper and lower lobe", "lower lobe", "edema", "could be"]
    assert [TEXT[span.start : span.end] for span in spans] == [span.text for span in spans] == expected
    assert [isinstance(span, DiscontinuousSpan) for span in relation.landmark] == [True, False]
    assert (first.id, second.id, second.relations) == ("001", "002", [])


def test_discontinuous_and_overlapping_mentions_are_counted_and_scored(tmp_path):
    reports = read_rad_sprl(corpus(tmp_path, document("001")))
    counts = corpus_statistics(reports)
    assert [counts[key] for key in ("landmark", "discontinuous", "overlapping", "untaggable")] == [2, 1, 2, 1]
    (found,) = read_rad_sprl(corpus(tmp_path, document("001", RELATION.replace('<Landmark ts="3,6" tl="1,1"/>', ""))))
    assert spatial_scores(reports, [Record(relations=found.relations)])["landmark_recall"] == 50


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('ts="9" tl="1"', 'ts="9" tl="9"'),
        ('ts="9" tl="1"', 'ts="-1" tl="1"'),
        ('ts="9" tl="1"', 'ts="9" tl="0"'),
        ('ts="9" tl="1"', 'ts="nine" tl="1"'),
        ('ts="9" tl="1"', 'ts="9"'),
        ('tl="1,1"', 'tl="1"'),
        ('cs="0"', 'cs="900"'),
        ("Text>", "Body>"),
        ("</RadSpRLRelation>", ""),
    ],
)
def test_a_fault_names_its_document_and_quotes_no_text(tmp_path, old, new):
    with pytest.raises(TfradannotError, match="document 002") as error:
        read_rad_sprl(corpus(tmp_path, document("001"), document("002").replace(old, new), document("003")))
    assert "lobe" not in str(error.value)


@pytest.mark.parametrize(("content", "cause"), [("", "not well-formed"), ("<Corpus/>", "no Document")])
def test_other_files_are_refused(tmp_path, content, cause):
    (tmp_path / "other.xml").write_text(content)
    with pytest.raises(TfradannotError, match=cause):
        read_rad_sprl(tmp_path / "other.xml")
