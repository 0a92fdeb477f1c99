"""A report that is spread over rows, columns, segments or resources is read whole, or not at all."""

import base64
import gzip
import io
import json
import runpy
import tarfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers import Columns

HELPERS = runpy.run_path(str(Path(__file__).with_name("test_readers.py")))
read, pairs, delimited, workbook, parquet, json_lines, fhir, MSH = (
    HELPERS[name] for name in ("read", "pairs", "delimited", "workbook", "parquet", "json_lines", "fhir", "MSH")
)
with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
LINES = [("ORDER_PROC_ID", "LINE", "NARRATIVE"), ("A", 2, "effusion."), ("A", 1, "No"), ("B", 1, "Clear.")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.csv", delimited(LINES)),
        ("r.xlsx", workbook(A=LINES)),
        ("r.parquet", parquet(**{name: list(values) for name, *values in zip(*LINES, strict=True)})),
        ("r.jsonl", json_lines(dict(zip(LINES[0], row, strict=True)) for row in LINES[1:])),
        ("first.csv", b"id,line,text\nA,1,No\n,2,effusion.\nB,1,Clear.\n"),
        ("running.csv", b"id,line,text\nA,1,No\nA,2,effusion.\nB,3,Clear.\n"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rows_for_lines_are_joined_in_every_table(name, content):
    assert pairs(read(name, content)) == [("A", "No\neffusion."), ("B", "Clear.")]


@with_fixtures
@given(st.permutations([(name, line) for name in "AB" for line in (1, 2, 3)]))
def test_lines_in_any_order_never_give_part_of_a_report(order):
    content = delimited([("id", "line", "text"), *((name, line, f"{name}{line}") for name, line in order)])
    try:
        rows = read("r.csv", content)
    except UsageError as error:
        assert "Sort the rows" in str(error)
    else:
        assert sorted(pairs(rows)) == [("A", "A1\nA2\nA3"), ("B", "B1\nB2\nB3")]


def test_a_missing_line_is_a_problem_unless_the_column_is_named():
    content = "id,line,text\nA,1,Clear.\nA,3,Normal.\n"
    assert "missing" in read("r.csv", content)[0].problem
    assert pairs(read("r.csv", content, Columns(line="line"))) == [("A", "Clear.\nNormal.")]


@pytest.mark.parametrize("numbers", [("", "2"), ("1", "n/a")])
def test_a_line_with_no_number_spoils_its_whole_report(numbers):
    [row] = read("r.csv", "id,line,text\nA,{},Clear.\nA,{},Effusion.\n".format(*numbers))
    assert "no whole number" in row.problem


def test_lines_with_no_id_column_stop_the_run_but_row_numbers_do_not():
    with pytest.raises(UsageError, match="--id-column"):
        read("r.csv", "key,line,text\nA,1,No\nA,2,effusion.\nB,1,Clear.\n")
    assert len(read("r.csv", "line,text\n1,Clear.\n2,Effusion.\n")) == 2


def test_a_word_cut_at_a_fields_width_is_mended():
    text = "Clear. " * 571 + "Pneumothorax."
    assert pairs(read("r.csv", f"id,text,text_2\n1,{text[:4000]},{text[4000:]}\n")) == [("1", text)]


def test_columns_that_repeat_the_report_or_hold_no_prose_are_no_obstacle():
    content = "id,text,impression_txt,has_report,No Finding\n1,Clear. Impression: No effusion.,No effusion.,yes,1.0\n"
    assert len(pairs(read("r.csv", content))) == 1
    with pytest.raises(UsageError, match="impression_txt"):
        read("r.csv", "id,text,impression_txt\n1,No effusion.,effusion.\n")


def test_a_sheet_that_goes_on_without_a_header_stops_the_run():
    with pytest.raises(UsageError, match="sheet 'B'"):
        read("r.xlsx", workbook(A=[["id", "text"], [1, "Lungs clear."]], B=[[2, "Large effusion."]]))


@pytest.mark.parametrize(
    "text",
    [
        "Name\tJane Roe\nMRN\t1234\nFINDINGS:\tClear.\nIMPRESSION:\tNormal.\n",
        "IMPRESSION:\n1\tEffusion\n2\tNodule\n",
        "Chest, two views\nHeart normal, lungs clear.\nNo effusion, no nodule.\n",
    ],
)
def test_a_report_with_tabs_or_commas_is_not_a_table(text):
    assert pairs(read("r.txt", text)) == [("r.txt", text)]


@pytest.mark.parametrize(
    ("rtf", "text"),
    [
        (r"{\rtf1 Clear.}{\rtf1 Addendum: nodule.}", "Clear.\nAddendum: nodule."),
        ("{\\rtf1 Clear.}\nAddendum: no\nnodule.", "Clear.\nAddendum: no\nnodule."),
        (r"{\rtf1\ansi\ansicpg1252 15\'b0 \{curve\} \u-10179?\u-8704?}", "15° {curve} 😀"),
    ],
)
def test_rtf_is_read_with_whatever_follows_it(rtf, text):
    assert pairs(read("r.rtf", rtf)) == [("r.rtf", text)]


def archive(name):
    texts = {f"r{number}.txt": f"Report {number} is clear.".encode() for number in range(6)}
    stream = io.BytesIO()
    if name.endswith(".zip"):
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as zipped:
            for path, text in texts.items():
                zipped.writestr(zipfile.ZipInfo(path), text)
        return stream.getvalue()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        for path, text in texts.items():
            member = tarfile.TarInfo(path)
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text))
    return gzip.compress(stream.getvalue(), mtime=0) if name.endswith(".tgz") else stream.getvalue()


@pytest.mark.parametrize("name", ["r.tgz", "r.zip"])
def test_no_flipped_bit_in_an_archive_loses_or_changes_a_report(name):
    content = archive(name)
    whole = pairs(read(name, content))
    assert len(whole) == 6
    for place in range(len(content)):
        damaged = bytearray(content)
        damaged[place] ^= 1 << place % 8
        try:
            assert pairs(read(name, bytes(damaged))) == whole, place
        except TfradannotError as error:
            assert name in str(error)


def test_a_tar_file_cut_between_members_stops_the_run():
    with pytest.raises(TfradannotError, match="cut short"):
        read("r.tar", archive("r.tar")[:2048])


def test_linked_and_nested_members_are_not_passed_over():
    Path("a.txt").write_text("Clear.")
    Path("b.txt").hardlink_to("a.txt")
    Path("c.zip").write_bytes(archive("c.zip"))
    with tarfile.open("r.tar", "w") as tar:
        for name in ("a.txt", "b.txt", "c.zip"):
            tar.add(name, f"../{name}")
    assert [row.text or "unpack" in row.problem for row in read("r.tar")] == ["Clear.", "Clear.", True]


PDF = "OBX|9|ED|||^AP^PDF^Base64^JVBERi0=||||||F"


@pytest.mark.parametrize(
    ("segments", "text", "problem"),
    [
        (f"OBX|1|TX|||FINDINGS: Clear.~IMPRESSION: Normal.\r{PDF}", "FINDINGS: Clear.\nIMPRESSION: Normal.", None),
        (f"OBX|1|TX|&IMP||No acute disease.\r{PDF}", "", "PDF"),
        ("NTE|1||Large effusion.", "Large effusion.", None),
        ("OBX|1|TX|||Clear.\rNTE|1||Addendum: nodule.", "Clear.\nAddendum: nodule.", None),
        ("OBX|1|TX|||Clear.\rNTE|1||Called.|Large effusion.", "", "not escaped"),
        ("OBX|1|TX|||Clear.|Effusion||||||F", "", "not escaped"),
        ("OBX|1|TX|||Clear.||||||F\rOBX|2|TX|||Large pn", "", "cut short"),
        ("OBX|1|TX|||Clear.\rOBX|2|CE|&IMP||36118008^^SCT", "", "only as a code"),
        ("OBX|1|CE|1^Pneumothorax^SCT||2^Present", "Pneumothorax: Present", None),
        ("OBX|1|TX|1^XR CHEST||No\rOBX|2|TX|1^XR CHEST||effusion.", "No\neffusion.", None),
        ("OBX|1|FT|||<html><style>p{}</style><p>Clear.</p>Normal.</html>", "Clear.\nNormal.", None),
        ("OBX|1|TX|||Clear. 1\\2 cm nodule.", "Clear. 1\\2 cm nodule.", None),
    ],
)
def test_hl7_parts(segments, text, problem):
    [row] = read("r.hl7", f"{MSH}OBR|1||A\r{segments}\r")
    assert row.text == text
    assert problem in row.problem if problem else row.problem is None


def test_public_hl7_messages_of_other_systems(shared):
    library = pytest.importorskip("hl7")
    folder = shared / "data/interop/more_hl7"
    path = folder / "scout-mixed-exams.hl7"
    messages = library.split_file(path.read_bytes().decode("utf-8", "replace").replace("\n", "\r"))
    rows = read(path.name, path.read_bytes().decode("utf-8", "replace"))  # one message has a stray byte
    assert len(rows) == len(messages) == 150
    for row, message in zip(rows, map(library.parse, messages), strict=True):
        results = [each for each in message if str(each[0]) == "OBX" and str(each[2]) != "RP"]
        words = " ".join(str(each[5]) for each in results if "TCM" not in str(each[3])).replace("~", " ").split()
        added = ("IMPRESSION:",)
        assert [word for word in row.text.split() if word not in added] == [w for w in words if w not in added]
        assert bool(row.problem) == (not words)
    outcomes = {path.stem: read(path)[0] for path in folder.glob("[dm]*")}
    assert {name for name, row in outcomes.items() if row.problem} == {"dcm4che-ORU-PDF", "ms-MDM_01"}
    assert "Findings:" in outcomes["dcm4che-ORU-CDA"].text
    assert "1.2.392" not in outcomes["dcm4che-ORU-SR"].text


def test_fhir_results_and_attachments_are_found_in_their_bundle():
    report = {"resourceType": "DiagnosticReport", "id": "r", "conclusion": "Stable."}
    resources = [
        report | {"result": [{"reference": "Observation/o"}]},
        report | {"presentedForm": [{"url": "Binary/b"}]},
        report | {"result": [{"reference": "Observation/elsewhere"}]},
        {"resourceType": "Observation", "id": "o", "code": {"text": "Nodule"}, "valueBoolean": True},
        {"resourceType": "Binary", "id": "b", "data": base64.b64encode(b"Effusion.").decode()},
    ]
    bundle = {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}
    first, second, third = read("r.json", json.dumps(bundle))
    assert (first.text, second.text) == ("Nodule: present\nIMPRESSION: Stable.", "Effusion.\nIMPRESSION: Stable.")
    assert "Observations" in third.problem


def test_a_fhir_narrative_that_repeats_the_form_is_read_once():
    resource = fhir("a", "Findings: Lungs are\nclear.") | {"text": {"div": "<h2>Findings</h2>Lungs are clear."}}
    assert pairs(read("r.json", json.dumps(resource))) == [("a", "Findings: Lungs are\nclear.")]
