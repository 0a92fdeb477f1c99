import json
from pathlib import Path

import pytest

MESSAGE = "MSH|^~\\&|RIS|H|||20240101||ORU^R01|M1|P|2.5\rOBR|1||A1|{}\rOBX|1|TX|&GDT||Clear.\r"
RESOURCE = {"resourceType": "DiagnosticReport", "conclusion": "Clear."}


@pytest.mark.parametrize(
    ("name", "content", "exam"),
    [
        ("r.csv", "id,text\n1,Clear.\n", ""),
        ("r.csv", "id,Study Description,text,Modality\n1,KNEE LEFT,Clear.,MR\n", "MR, KNEE LEFT"),
        ("r.csv", "id,PROC_NAME,text\n1,71046 XR CHEST 2 VIEWS,Clear.\n", "XR CHEST 2 VIEWS"),
        ("r.csv", "id,exam,study,procedure,text\n1,CT-20931,1.2.840.1,E7,Clear.\n", ""),
        ("r.csv", "study,text\nknee,Clear.\n", ""),
        ("r.csv", "id,procedure,text\n1,The knee was imaged. It is intact,Clear.\n", ""),
        ("r.jsonl", '{"text": "Clear.", "exam": "CT head"}\n', "CT head"),
        ("r.hl7", MESSAGE.format("IMG12^CT HEAD^LOCAL"), "CT HEAD"),
        ("r.hl7", MESSAGE.format("CT HEAD"), "CT HEAD"),
        ("r.hl7", MESSAGE.format("70450"), ""),
        ("r.json", json.dumps(RESOURCE | {"code": {"coding": [{"code": "1", "display": "CT Head"}]}}), "CT Head"),
    ],
)
def test_the_examination_reaches_the_annotator(annotate, annotator, name, content, exam):
    Path(name).write_text(content)
    assert annotate(name).exit_code == 0
    assert annotator.exams == [exam]


def test_the_option_names_another_column_but_never_the_reports(annotate, annotator):
    Path("r.csv").write_text("text,Art,modality\nClear.,Knee X-ray.,CR\n")
    annotate("r.csv", "--exam-column", "art")
    assert annotator.exams == ["Knee X-ray."]
    assert "holds the report" in annotate("r.csv", "--exam-column", "text").stderr


@pytest.mark.parametrize("options", [[], ["--any-exam"]])
def test_any_exam_is_passed_to_load(annotate, annotator, monkeypatch, options):
    given = {}
    monkeypatch.setattr("tfradannot.load", lambda **arguments: given.update(arguments) or annotator)
    annotate("--text", "Clear.", *options)
    assert given["any_exam"] == bool(options)
