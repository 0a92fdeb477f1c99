import csv
import gzip
import io
import json
import subprocess
from pathlib import Path
from random import Random

import openpyxl
import pyarrow.parquet as pq
import pytest
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.observation import Observation

from tfradannot.commands.annotate import FORMATS, INPUT_FORMATS
from tfradannot.formats.readers import READERS
from tfradannot.formats.writers import WRITERS, excel
from tfradannot.knowledge.sides import side_of

REPORTS = [
    {"id": "000123", "text": "Left effusion. No pneumothorax. Possible opacity.", "ward": "A, east", "status": "F"},
    {"id": "b", "text": "Clear.", "ward": None, "status": "F"},
    {"id": "c", "text": "", "ward": "B", "status": "P"},
    {"id": "d", "text": "Left effusion. Right chest tube.", "ward": "B", "status": "F"},
]


def save(reports):
    Path("in.jsonl").write_text("".join(json.dumps(report) + "\n" for report in reports))


@pytest.fixture(autouse=True)
def input_file(in_empty_folder):
    save(REPORTS)


def table(name):
    """Any tabular output, with its cells as CSV has them."""
    if name.endswith("sv"):
        with Path(name).open(newline="") as file:
            return list(csv.DictReader(file, delimiter="\t" if name.endswith("tsv") else ","))
    if name.endswith("parquet"):
        rows = pq.read_table(name).to_pylist()
    else:
        header, *cells = openpyxl.load_workbook(name).active.values
        rows = [dict(zip(header, row, strict=True)) for row in cells]
    return [{name: cell(value) for name, value in row.items()} for row in rows]


def cell(value):
    if isinstance(value, list):
        return ";".join(value)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def test_the_command_offers_every_format():
    assert ((*WRITERS, "matrix"), tuple(READERS)) == (FORMATS, INPUT_FORMATS)


def test_json_keeps_ids_and_order(annotate):
    ids = ["007", 7, None, 10**30, {"site": "é"}, "007"]
    save({"id": name, "text": "Left effusion.", "labels": ["gold"]} for name in ids)
    records = [json.loads(line) for line in annotate("in.jsonl", "--carry", "labels").stdout.splitlines()]
    assert [record["id"] for record in records] == [name or "in.jsonl:3" for name in ids]
    assert (records[0]["labels"], records[0]["input_labels"]) == (["Pleural Effusion/left"], ["gold"])
    annotate("in.jsonl", "--carry", "labels", "-o", "out.json.gz")
    assert json.loads(gzip.decompress(Path("out.json.gz").read_bytes())) == records


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.parquet", "out.xlsx"])
def test_a_row_for_each_report(annotate, name):
    assert annotate("in.jsonl", "-o", name, "--carry", "Ward").exit_code == 1
    shown = ("id", "Ward", "normal", "problem", "present", "uncertain", "absent", "Pneumothorax")
    assert [[row[column] for column in shown] for row in table(name)] == [
        ["000123", "A, east", "false", "", "Pleural Effusion/left", "Opacity", "Pneumothorax", "absent"],
        ["b", "", "true", "", "", "", "", ""],
        ["c", "B", "", "the report is empty", "", "", "", ""],
        ["d", "B", "false", "", "Pleural Effusion/left;Tube, Inserted/right", "", "", ""],
    ]


@pytest.mark.parametrize("name", ["out.csv", "out.parquet", "out.xlsx"])
def test_a_row_for_each_finding_drops_no_report(annotate, name):
    annotate("in.jsonl", "-o", name, "--per-finding", "--carry", "status,text")
    rows = table(name)
    assert [row["id"] for row in rows] == ["000123"] * 3 + ["b", "c", "d", "d"]
    last = rows[-1]
    assert (last["heading"], last["side"], last["status"]) == ("Tube, Inserted", "right", "present")
    assert last["input_status"] == "F"
    assert last["text"][int(last["start"]) : int(last["end"])] == last["evidence"] == "Right chest tube."


def test_text_is_never_a_formula(annotate):
    texts = ["=1+1 effusion", "+ effusion", "- effusion", "@effusion", "\t=effusion", "effusion\r=1"]
    save({"id": text, "text": text, "=x": -5} for text in texts)
    for options in (["--per-finding", "--carry", "text,=x"], ["--format", "chexpert"]):
        annotate("in.jsonl", "-o", "out.csv", *options)
        with Path("out.csv").open(newline="") as file:
            rows = list(csv.reader(file))
        assert len(rows) == len(texts) + 1
        assert {cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))} <= {"-5"}
    annotate("in.jsonl", "-o", "out.xlsx", "--carry", "text,=x")
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert sheet["A2"].value == texts[0]
    assert not [cell for row in sheet for cell in row if cell.data_type == "f"]


def test_a_workbook_keeps_any_text_as_it_is(annotate):
    random = Random(0)
    pieces = [*" \t\n<>&\"'=#é😀", "]]>", "&amp;", "</t>", "#N/A", "007", "1e5", "TRUE"]
    notes = ["".join(random.choices(pieces, k=random.randint(1, 6))) for _ in range(200)]
    save({"text": "Clear.", "note": note} for note in [*notes, "a\0b\r\nc\uffff"])
    annotate("in.jsonl", "-o", "out.xlsx", "--carry", "note")
    sheet = openpyxl.load_workbook("out.xlsx").active
    expected = ["note", *notes, "a\ufffdb\nc\ufffd"]
    assert [(each.value, each.data_type) for each in sheet["B"]] == [(note, "s") for note in expected]
    assert (sheet.title, sheet.freeze_panes, sheet["C2"].value) == ("reports", "B2", True)


@pytest.mark.parametrize(
    ("limit", "value", "lengths"), [("MAX_SHEET_ROWS", 4, [3, 1]), ("MAX_SHEET_BYTES", 1, [1] * 4)]
)
def test_a_full_sheet_goes_on_in_the_next(annotate, monkeypatch, limit, value, lengths):
    monkeypatch.setattr(excel, limit, value)
    annotate("in.jsonl", "-o", "out.xlsx")
    sheets = [[each.value for each in sheet["A"]] for sheet in openpyxl.load_workbook("out.xlsx")]
    assert [(ids[0], len(ids) - 1) for ids in sheets] == [("id", length) for length in lengths]
    assert [name for ids in sheets for name in ids[1:]] == [report["id"] for report in REPORTS]


def test_a_workbook_can_go_down_a_pipe(annotate, command):
    piped = subprocess.run([*command, "in.jsonl", "--format", "xlsx"], capture_output=True, check=False)
    Path("piped.xlsx").write_bytes(piped.stdout)
    annotate("in.jsonl", "-o", "out.xlsx")
    assert table("piped.xlsx") == table("out.xlsx")


def test_a_workbook_is_not_compressed_again(annotate, annotator):
    assert "Leave .gz off" in annotate("in.jsonl", "-o", "out.xlsx.gz").stderr
    assert not annotator.seen


@pytest.mark.parametrize(
    ("name", "header", "expected"),
    [
        (
            "chexpert",
            "",
            "Reports,No Finding,Enlarged Cardiomediastinum,Cardiomegaly,Lung Lesion,Lung Opacity,Edema,Consolidation,"
            "Pneumonia,Atelectasis,Pneumothorax,Pleural Effusion,Pleural Other,Fracture,Support Devices\n"
            "{},,,,,-1.0,,,,,0.0,1.0,,,\n",
        ),
        (
            "chexbert",
            "Report Impression\n",
            "Report Impression,Enlarged Cardiomediastinum,Cardiomegaly,Lung Opacity,Lung Lesion,Edema,Consolidation,"
            "Pneumonia,Atelectasis,Pneumothorax,Pleural Effusion,Pleural Other,Fracture,Support Devices,No Finding\n"
            "{},,,-1.0,,,,,,0.0,1.0,,,,\n",
        ),
    ],
)
def test_labeller_layouts_from_their_own_input(annotate, name, header, expected):
    Path("in.csv").write_text(header + REPORTS[0]["text"])
    assert annotate("in.csv", "--format", name).stdout == expected.format(REPORTS[0]["text"])


def test_chexpert_input_may_start_with_a_short_report(annotate):
    result = annotate("-", "--format", "chexpert", stdin="Normal chest\nLeft effusion.\n")
    rows = list(csv.reader(io.StringIO(result.stdout)))
    assert [row[0] for row in rows] == ["Reports", "Normal chest", "Left effusion."]


def test_fhir_validates_and_links_to_its_report(annotate):
    subject = {"reference": "Patient/p1"}
    save(
        [{"resourceType": "DiagnosticReport", "id": "r1", "subject": subject, "conclusion": "Left effusion."}, *REPORTS]
    )
    bundle = json.loads(annotate("in.jsonl", "--format", "fhir").stdout)
    Bundle.model_validate(bundle)
    resources = [entry["resource"] for entry in bundle["entry"]]
    assert len({each["id"] for each in resources}) == len(resources) == 11
    effusion = resources[1]
    assert (effusion["focus"][0]["reference"], effusion["subject"]) == ("DiagnosticReport/r1", subject)
    assert effusion["code"]["coding"][0]["code"] == "D010996"
    assert resources[2]["focus"][0]["identifier"] == {"value": "000123"}
    values = [each.get("valueCodeableConcept", each.get("dataAbsentReason"))["text"] for each in resources[2:8]]
    assert values == ["abnormal", "present", "absent", "uncertain", "normal", "the report is empty"]

    annotate("in.jsonl", "--format", "fhir", "-o", "out.ndjson")
    lines = Path("out.ndjson").read_text().splitlines()
    assert [Observation.model_validate_json(line).id for line in lines] == [each["id"] for each in resources]


@pytest.mark.parametrize("name", sorted(set(WRITERS) - {"chexpert", "chexbert", "xlsx", "parquet", "html"}))
def test_a_model_that_gives_only_labels(annotate, annotator, name):
    annotator.fields = ("normal", "problem", "labels")
    assert "Pleural Effusion/left" in annotate("in.jsonl", "--format", name).stdout
    assert annotate("in.jsonl", "--format", "chexpert").exit_code == 2


@pytest.mark.parametrize(
    ("qualifiers", "side"),
    [([], None), (["lingula"], "left"), (["middle lobe", "left"], "left"), (["left", "right"], "bilateral")],
)
def test_sides(qualifiers, side):
    assert side_of(qualifiers) == side
