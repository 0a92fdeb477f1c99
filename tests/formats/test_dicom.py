import io
import sys
from pathlib import Path

import pytest

from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import read_rows

pydicom = pytest.importorskip("pydicom")
TEXT = "INDICATION:\nPneumonia?\nFINDINGS:\nScoliosis of 15°.\nNodule, Left\nDiameter: 8 mm\nIMPRESSION:\nNodule."


def dataset(**elements):
    made = pydicom.Dataset()
    made.update(elements)
    return made


def code(value, meaning):
    return [dataset(CodeValue=value, CodingSchemeDesignator="DCM", CodeMeaning=meaning)]


def item(value, meaning, *children, relationship="CONTAINS", **elements):
    name = code(value, meaning)
    return dataset(RelationshipType=relationship, ConceptNameCodeSequence=name, ContentSequence=children, **elements)


def report(**changes):
    side = item("1", "Laterality", relationship="HAS CONCEPT MOD", ConceptCodeSequence=code("2", "Left"))
    size = dataset(NumericValue="8", MeasurementUnitsCodeSequence=code("mm", "millimetre"))
    content = [
        item("121009", "Observer", relationship="HAS OBS CONTEXT", TextValue="Dr Roe"),
        item("121060", "History", item("121071", "Finding", TextValue="Pneumonia?")),
        item(
            "121070",
            "Findings",
            item("121071", "Finding", TextValue="Scoliosis of 15°."),
            item("121071", "Finding", side, ConceptCodeSequence=code("3", "Nodule")),
            item("4", "Diameter", MeasuredValueSequence=[size]),
        ),
        item("121072", "Impressions", item("121073", "Impression", TextValue="Nodule.")),
    ]
    elements = {
        **{"SOPClassUID": pydicom.uid.BasicTextSRStorage, "SOPInstanceUID": "1.2.3", "AccessionNumber": "007"},
        **{"SpecificCharacterSet": "ISO_IR 100", "StudyDescription": "XR CHEST", "ContentSequence": content},
    }
    stream = io.BytesIO()
    dataset(**elements | changes).save_as(stream, implicit_vr=True, enforce_file_format=True)
    return stream.getvalue()


@pytest.mark.parametrize("name", ["r.dcm", "IM0001"])
def test_the_content_tree_is_the_report(name):
    Path(name).write_bytes(report())
    [row] = read_rows(name)
    assert (row.id, row.exam, row.text) == ("007", "XR CHEST", TEXT)


def test_a_file_cut_anywhere_never_gives_part_of_a_report():
    content = report()
    for length in range(140, len(content), 7):
        Path("r.dcm").write_bytes(content[:length])
        assert all(row.problem for row in read_rows("r.dcm")), length


@pytest.mark.parametrize(
    ("changes", "cause"), [({"CompletionFlag": "PARTIAL"}, "partial"), ({"EncapsulatedDocument": b"%PDF"}, "PDF")]
)
def test_reports_that_cannot_be_read_whole(changes, cause):
    Path("r.dcm").write_bytes(report(**changes))
    assert cause in next(read_rows("r.dcm")).problem


def test_only_reports_need_the_extra(monkeypatch, caplog):
    Path("image.dcm").write_bytes(report(SOPClassUID=pydicom.uid.ComputedRadiographyImageStorage))
    Path("a.txt").write_text("Clear.")
    content = report()
    monkeypatch.setitem(sys.modules, "pydicom", None)
    assert [row.text for row in read_rows(".")] == ["Clear."]
    assert "1 file(s)" in caplog.text
    Path("r.dcm").write_bytes(content)
    with pytest.raises(TfradannotError, match=r"\[dicom\]"):
        list(read_rows("."))
