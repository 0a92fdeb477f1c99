import base64
import csv
import gzip
import io
import json
import tarfile
import zipfile
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers import Columns, read_rows

REPORTS = [
    ("000123", 'FINDINGS: Left effusion, 3" deep; café & co | ^ ~ \\.\nIMPRESSION: No pneumothorax.'),
    ("000124", "Lungs are clear."),
]
MSH = "MSH|^~\\&|RIS|H|||20240101||ORU^R01|M1|P|2.5\r"


def read(name, content=None, columns=None, **options):
    if content is not None:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_rows(name, columns, **options))


def pairs(rows):
    assert [row.problem for row in rows] == [None] * len(rows)
    return [(row.id, row.text) for row in rows]


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), stream := io.BytesIO())
    return stream.getvalue()


def json_lines(values):
    return "".join(json.dumps(value) + "\n" for value in values).encode()


def hl7(name, text):
    for mark, code in zip("\\|^~&", "EFSRT", strict=True):
        text = text.replace(mark, f"\0{code}\0")
    lines = "".join(f"OBX|1|TX|&GDT||{line}||||||F\r" for line in text.replace("\0", "\\").split("\n"))
    return f"{MSH}OBR|1||{name}|XR\r{lines}"


def fhir(name, text, content_type="text/plain", **more):
    form = {"contentType": content_type, "data": base64.b64encode(text.encode()).decode()}
    return {"resourceType": "DiagnosticReport", "id": name, "presentedForm": [form], **more}


OBJECTS = [{"id": name, "text": text} for name, text in REPORTS]
TABLE = [("Accession Number", "Report Text"), *REPORTS]
BUNDLE = [{"resourceType": "Patient"}, *(fhir(*report) for report in REPORTS)]
FILES = {
    "r.csv": delimited(TABLE),
    "bom.CSV": b"\xef\xbb\xbf" + delimited(TABLE, ";"),
    "titled.csv": b"Report,Chest export\n\n" + delimited(TABLE) + b",\n \n",
    "sep.csv": b"sep=|\n" + delimited(TABLE, "|"),
    "r.tsv": delimited(TABLE, "\t"),
    "table.txt": delimited(TABLE, "\t"),
    "r.csv.gz": gzip.compress(delimited(TABLE)),
    "r.xlsx": workbook(Cover=[["Exported today"]], A=[["Title"], *TABLE[:2]], B=[TABLE[0], [], TABLE[2]]),
    "r.parquet": parquet(id=[name for name, _ in REPORTS], text=[text for _, text in REPORTS]),
    "r.jsonl": json_lines(each | {"age": float("nan"), "findings": []} for each in OBJECTS),
    "r.jsonl.gz": gzip.compress(json_lines(OBJECTS)),
    "list.json": json.dumps(OBJECTS, indent=2).encode(),
    "lines.json": json_lines(OBJECTS),
    "r.hl7": "".join(hl7(*report) for report in REPORTS).encode(),
    "mllp.txt": "".join(f"\x0b{hl7(*report)}\x1c\r" for report in REPORTS).encode(),
    "fhir.ndjson": json_lines(BUNDLE),
    "bundle.json": json.dumps({"resourceType": "Bundle", "entry": [{"resource": each} for each in BUNDLE]}).encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_reports(name):
    assert pairs(read(name, FILES[name])) == REPORTS


@pytest.mark.parametrize("name", ["r.csv", "r.jsonl", "r.hl7", "bundle.json", "r.csv.gz"])
def test_standard_input_is_recognised_by_its_content(name, annotate, annotator):
    assert annotate("-", stdin=FILES[name]).exit_code == 0
    assert annotator.seen == [text for _, text in REPORTS]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text('ab ,;"\t\r\n|é', max_size=20).map("x{}".format), min_size=1), st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_is_read_back(texts, separator):
    reports = [(f"{number:04}", text) for number, text in enumerate(texts)]
    assert pairs(read("r.csv", delimited([("id", "text"), *reports], separator))) == reports


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.sampled_from(sorted(FILES)), st.integers(0, 10_000), st.integers(0, 40), st.binary(max_size=3))
def test_a_damaged_file_gives_rows_or_a_clear_error(name, place, lost, noise):
    content = FILES[name]
    place %= len(content)
    try:
        rows = read(name, content[:place] + noise + content[place + lost :])
    except TfradannotError as error:
        assert name in str(error)
    else:
        assert all(bool(row.text.encode()) != bool(row.problem) for row in rows)


def test_folders_and_archives_use_paths_as_ids(caplog):
    Path("in/p1").mkdir(parents=True)
    for name in ("in/p1/s2.txt", "in/a.txt", "in/.hidden.txt", "in/scan.dcm"):
        Path(name).write_bytes(b"Clear.\r\n")
    Path("in/p1/loop").symlink_to("..")
    assert pairs(read("in")) == [("in/a.txt", "Clear.\n"), ("in/p1/s2.txt", "Clear.\n")]
    assert "1 file(s)" in caplog.text
    with tarfile.open("in.tgz", "w:gz") as archive, zipfile.ZipFile("in.zip", "w") as zipped:
        archive.add("in")
        zipped.write("in/a.txt")
    assert [row.id for row in read("in.tgz") + read("in.zip")] == [
        *("in.tgz/in/a.txt", "in.tgz/in/p1/s2.txt", "in.zip/in/a.txt")
    ]


def test_sections_are_joined_as_in_open_i():
    xml = (
        '<eCitation><uId id="CXR7"/><AbstractText Label="COMPARISON"/><AbstractText Label="INDICATION">Cough'
        '</AbstractText><AbstractText Label="IMPRESSION"> Opacity. </AbstractText>'
        "<major>Opacity/lung/base/ left </major><automatic>opacity</automatic></eCitation>"
    )
    kaggle = "uid,MeSH,impression,findings,comparison,indication\n7,Opacity/lung/base/ left,Opacity.,,,Cough\n"
    for [row] in (read("7.xml", xml), read("kaggle.csv", kaggle)):
        assert row.text == "INDICATION: Cough\nIMPRESSION: Opacity."
        assert row.fields["labels"] == ["Opacity/lung/base/left"]


def test_open_i_matches_the_prepared_split(shared):
    gold = [json.loads(line) for line in (shared / "data/openi/train.jsonl").read_text().splitlines()]
    rows = {row.id: row for row in read(shared / "data/openi/NLMCXR_reports_subset.tgz")}
    assert sum((rows[r["id"]].text, rows[r["id"]].fields["labels"]) != (r["text"], r["labels"]) for r in gold) == 0


def test_public_hl7_samples_match_the_hl7_library(shared):
    library = pytest.importorskip("hl7")
    for path in (shared / "data/interop/hl7").iterdir():
        message = library.parse(path.read_bytes().decode())
        lines = [str(segment[5]) for segment in message.segments("OBX") if str(segment[2]) != "RP"]
        [row] = read(path)
        assert row.text.split() == " ".join(lines).replace("~", " ").split()
        assert row.id == message["OBR.3"]


@pytest.mark.parametrize("header", ["id,text,report", "id,report,impression", "id,body,other", "id,findings,findings"])
def test_an_ambiguous_table_lists_its_columns(header):
    with pytest.raises(UsageError, match=f"r.csv: .*{header.replace(',', ', ')}.*--text-column"):
        read("r.csv", f"{header}\n1,a,b\n")


def test_a_title_does_not_make_a_table_a_list_of_reports():
    with pytest.raises(UsageError, match="Nr, Befund"):
        read("r.csv", "Chest films, exported on 2 May.\nNr;Befund\n1;Clear.\n2;Effusion.\n")


def test_options_name_other_columns():
    content = "Nr,Frage,Befund,Beurteilung\n01,Cough,Clear.,Normal.\n"
    assert pairs(read("r.csv", content, Columns(id="nr", text="Befund"))) == [("01", "Clear.")]
    sections = Columns(indication="Frage", findings="Befund", impression="Beurteilung")
    assert pairs(read("r.csv", content, sections)) == [(1, "INDICATION: Cough\nFINDINGS: Clear.\nIMPRESSION: Normal.")]


def test_a_table_with_no_header_is_not_quoted_in_the_error():
    content = "7,Jane Roe has a left effusion.\n"
    with pytest.raises(UsageError, match="--no-header") as error:
        read("r.csv", content)
    assert "Roe" not in str(error.value)
    assert pairs(read("r.csv", content, Columns(id="1", text="2", header=False))) == [("7", content[2:-1])]


def test_one_column_keeps_its_commas_and_its_empty_reports():
    for header in ("", "Report Impression\n"):
        rows = read("r.csv", f'{header}Heart is normal, lungs clear.\n""\n"One,\n\ntwo."\nEffusion, left\n')
        assert [row.text for row in rows] == ["Heart is normal, lungs clear.", "", "One,\n\ntwo.", "Effusion, left"]


@pytest.mark.parametrize("later", ["2,Effusion.\n", '2,"Effusion."\n'])
def test_an_unclosed_quote_is_an_error(later):
    with pytest.raises(TfradannotError, match="line 2: a quote"):
        read("r.csv", f'id,text\n1,"Clear.\n{later}')


BAD_ROWS = {
    "comma.csv": (b"id,text,note\n1,Clear lungs, large effusion,\n2,Fine.,\n", "4 cell"),
    "trailing.csv": (b"id,text,\n1,Clear lungs, large effusion\n2,Fine.,\n", "3 cell"),
    "short.csv": (b"id,text,date\n1,Clear\n2,Fine.,\n", "2 cell"),
    "quotes.csv": (b'id,text\nr1,"Clear.\nr2,Nodule of 1"\nr3,Fine.\n', "stray quote"),
    "bytes.csv": (b"id,text,name\n1,Caf\xe9.,\n2,Fine.,Ren\xe9\n", "--encoding"),
    "id.csv": (b"id,text\n\xe9,Clear.\n2,Fine.\n", "--encoding"),
    "empty.csv": (b"id,text\n1, \n2,Fine.\n", "empty"),
    "long.csv": (b"id,text\n1," + b"a" * 200_000 + b"\n2,Fine.\n", "100,000"),
    "rtf.csv": (b"id,text\n1,{\\rtf1 Clear.\n2,Fine.\n", "RTF is cut short"),
    "cut.jsonl": (b'{"id": 1, "text": "Cle\n{"text": "Fine."}\n', "not valid JSON"),
    "deep.jsonl": (b"[" * 100_000 + b'\n{"text": "Fine."}\n', "too deeply"),
    "key.jsonl": (b'{"id": 1, "body": "Clear."}\n{"text": "Fine."}\n', "id, body"),
    "null.jsonl": (b'{"text": null}\n{"text": "Fine."}\n', "empty"),
    "number.jsonl": (b'{"text": 5}\n{"text": "Fine."}\n', "not text"),
    "surrogate.jsonl": (b'{"text": "\\ud83d"}\n{"text": "Fine."}\n', "unreadable"),
    "error.xlsx": (workbook(A=[["findings", "impression"], ["#NAME?", "Stable."], [None, "Fine."]]), "spreadsheet"),
    "cut.xlsx": (workbook(A=[["text"], ["a" * 32_767], ["Fine."]]), "cut"),
    "bytes.parquet": (parquet(text=[b"Caf\xe9", b"Fine."]), "unreadable"),
    "adt.hl7": ((MSH.replace("ORU^R01", "ADT^A01") + hl7("2", "Fine.")).encode(), "ORU"),
    "pdf.hl7": (f"{MSH}OBR|1||1\rOBX|1|ED|||^AP^PDF^Base64^AAAA\r{hl7('2', 'Fine.')}".encode(), "PDF"),
    "bar.hl7": (f"{MSH}OBR|1||1\rOBX|1|TX|||Clear | large left effusion\r{hl7('2', 'Fine.')}".encode(), "separator"),
    "pdf.ndjson": (json_lines([fhir("1", "x", "application/pdf"), fhir("2", "Fine.")]), "PDF"),
    "base64.ndjson": (json_lines([fhir("1", "") | {"presentedForm": [{"data": "*"}]}, fhir("2", "Fine.")]), "base64"),
}


@pytest.mark.parametrize("name", BAD_ROWS)
def test_a_bad_row_gets_a_problem_and_the_next_is_read(name):
    content, cause = BAD_ROWS[name]
    bad, good = read(name, content)
    assert cause in bad.problem
    assert bad.text == ""
    assert good.problem is None
    assert good.text.endswith("Fine.")


@pytest.mark.parametrize("name", ["r.csv", "r.jsonl", "r.hl7"])
def test_another_encoding_is_named_as_the_cause_and_read_with_the_option(name):
    content = FILES[name].decode().encode("utf-16")
    with pytest.raises(TfradannotError, match="--encoding"):
        read(name, content)
    assert pairs(read(name, encoding="utf-16")) == REPORTS


def test_utf_16_text_is_never_annotated_as_utf_8():
    assert "--encoding" in read("r.txt", "Left effusion.".encode("utf-16-le"))[0].problem


def test_padding_is_blank_space():
    assert read("r.txt", "Clear.\0\0\nNormal.\0")[0].text == "Clear.  \nNormal. "


def test_xml_limits():
    entities = '<!DOCTYPE a [<!ENTITY b "x">]><eCitation><AbstractText>&b;</AbstractText></eCitation>'
    assert "entities" in read("a.xml", entities)[0].problem
    assert "limit" in read("a.xml", "<a>" * 400_000)[0].problem
    deep = "<a>" * 100_000 + "</a>" * 100_000
    assert read("a.xml", f"<eCitation><AbstractText>{deep}</AbstractText></eCitation>")[0].problem


def test_an_endless_line_is_refused(monkeypatch):
    monkeypatch.setattr("tfradannot.formats.readers.source.MAX_LINE_CHARACTERS", 1000)
    with pytest.raises(TfradannotError, match="limit of 1,000"):
        read("r.csv.gz", gzip.compress(b"id,text\n1," + b"a" * 5000))


def test_excel_ids_are_as_shown():
    book = openpyxl.Workbook()
    for row in (["id", "text"], [123, "One._x000D_\nTwo."], [124, "Clear."]):
        book.active.append(row)
    book.active["A2"].number_format = "000000"
    book.save("r.xlsx")
    assert pairs(read("r.xlsx")) == [("000123", "One.\r\nTwo."), ("124", "Clear.")]


def test_hl7_orders_sections_and_escapes():
    message = (
        f"{MSH}PID|1||P9^^^H\rOBR|1||A1\rOBX|1|TX|HX^History||Cough\rOBX|2|FT|X||Opacity.\\.br\\\\H\\Big\\N\\\\X21\\\r"
        "OBX|3|TX|&IMP||Pneumonia.~Follow up.\rOBX|4|TX|&IMP||Wrong.||||||D\rOBR|2||A2\rOBX|1|TX|X||Clear\nlungs.\r"
    )
    rows = read("r.hl7", message)
    assert pairs(rows) == [
        ("A1", "INDICATION:\nCough\nFINDINGS:\nOpacity.\nBig!\nIMPRESSION:\nPneumonia.\nFollow up."),
        ("A2", "Clear\nlungs."),
    ]
    assert rows[1].fields["patient_id"] == "P9"


def test_fhir_xhtml_and_conclusion():
    page = "<html><title>T</title><p>FINDINGS: Left\n  <b>effusion</b> &lt; 1 cm.</p>Clear.<br/>End.</html>"
    resources = [
        fhir("a", page, "application/xhtml+xml", conclusion="Effusion."),
        fhir("b", "Clear. Normal.", conclusion="Normal."),
        {"resourceType": "DiagnosticReport", "id": "c", "conclusion": "Normal."},
    ]
    assert [text for _, text in pairs(read("r.ndjson", json_lines(resources)))] == [
        "FINDINGS: Left effusion < 1 cm.\nClear.\nEnd.\nIMPRESSION: Effusion.",
        "Clear. Normal.",
        "Normal.",
    ]
