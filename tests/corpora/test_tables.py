"""Every table that `annotate` writes, corrected and read back."""

import csv
import json

import pytest

from tfradannot.corpora.loading import load_reports
from tfradannot.corpora.options import GoldOptions
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.disagreements import disagreements
from tfradannot.evaluation.scoring import evaluate
from tfradannot.formats.job import Output, run_job
from tfradannot.formats.readers import Inputs

REPORT_ROW = {
    **{"id": "a", "text": "Secret cardiomegaly. No effusion or pneumothorax.", "normal": "false", "problem": ""},
    **{"labels": "Cardiomegaly", "present": "Cardiomegaly", "uncertain": "", "absent": "Pneumothorax"},
    **{"Cardiomegaly": "present", "Pneumothorax": "absent"},
}
FINDING_ROW = {
    **{"id": "a", "text": "Clear.\r\nSecret  left mass.", "normal": "false", "label": "Mass/left", "heading": "Mass"},
    **{"qualifiers": "left", "side": "left", "status": "present", "confidence": "0.9"},
    **{"evidence": "Secret left mass.", "start": "7", "mentions": "mass", "change": "", "size_mm": "12,5"},
}


@pytest.fixture
def read(tmp_path):
    def read(*rows, without=(), **options):
        with (tmp_path / "gold.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, [name for name in rows[0] if name not in without], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows)
        return load_reports(tmp_path / "gold.csv", options=GoldOptions(**{"new_labels": (), **options}))

    return read


@pytest.fixture(scope="module")
def source(tmp_path_factory, invented):
    texts = [report.text for name in ("follow_ups", "reports") for report in load_reports(invented / f"{name}.jsonl")]
    texts += ["- Small left effusion.\r\n- No pneumothorax.", "", "Compared with yesterday."]
    path = tmp_path_factory.mktemp("tables") / "reports.jsonl"
    path.write_text("".join(json.dumps({"id": f"-{row:03}a", "text": text}) + "\n" for row, text in enumerate(texts)))
    return path


@pytest.mark.parametrize(
    ("name", "layout", "per_finding", "carry"),
    [
        *((f"a.{each}", each, per, per == (each == "xlsx")) for each in ("csv", "xlsx", "parquet") for per in (0, 1)),
        ("a.tsv", "tsv", True, True),
        *((f"a.{each}", "matrix", False, each == "csv") for each in ("csv", "xlsx", "parquet")),
        ("a.jsonl", "jsonl", False, False),
        ("a.csv", "chexpert", False, None),
        ("a.csv", "chexbert", False, None),
    ],
)
def test_an_uncorrected_table_agrees_with_its_model(
    bundled, source, tmp_path, caplog, name, layout, per_finding, carry
):
    file_format = name.removeprefix("a.") if layout == "matrix" else layout
    output = Output(tmp_path / name, file_format, ("text",) * bool(carry), per_finding, matrix=layout == "matrix")
    run_job(Inputs(source), lambda: bundled, output)
    gold = load_reports(tmp_path / name, options=GoldOptions(source if carry is False else None, new_labels=()))
    records = bundled.annotate(report.text for report in gold)
    scores = evaluate(gold, records, resamples=0)
    assert len(gold) > 175 and scores["name_status_f1" if layout == "matrix" else "present_f1"] == 100
    assert not per_finding or scores["detail_f1"] == scores["follow_up_f1"] == 100
    assert {scores[key] for key in scores if key.endswith(("_f1", "_accuracy"))} <= {100, None}
    assert not list(disagreements(gold, records, ""))
    assert "--line-column" not in caplog.text


def test_a_table_with_no_text_says_what_to_give(read, tmp_path):
    with pytest.raises(TfradannotError, match="--reports"):
        read(REPORT_ROW, without=["text"])
    (tmp_path / "reports.csv").write_text("id,text,mrn\nb,Other.,1\na,Cardiomegaly.,7\n")
    [report] = read(REPORT_ROW, without=["text"], reports=tmp_path / "reports.csv")
    assert (report.text, report.patient) == ("Cardiomegaly.", "7")
    with pytest.raises(TfradannotError, match=r"\(id c\).*no report"):
        read(REPORT_ROW | {"id": "c"}, without=["text"], reports=tmp_path / "reports.csv")


@pytest.mark.parametrize(
    "edit",
    [
        {"present": ""},
        {"present": "Cardiomegaly;Scoliosis"},
        {"present": "Cardiomegaly/mild"},
        {"present": "", "uncertain": "Cardiomegaly"},
        {"labels": ""},
        {"labels": "Cardiomegaly;Scoliosis"},
        {"absent": ""},
        {"Pneumothorax": "present"},
        {"normal": "TRUE"},
    ],
)
def test_an_edit_to_one_column_of_several_stops_the_run(read, edit):
    with pytest.raises(TfradannotError, match=r"line 2 \(id a\): .*contradict") as error:
        read(REPORT_ROW | edit)
    assert "Secret" not in str(error.value)


def test_edits_count_once_the_other_columns_are_deleted(read):
    edited = REPORT_ROW | {"present": "Pneumothorax/left", "absent": "Cardiomegaly"}
    [report] = read(edited, without=["labels", "Cardiomegaly", "Pneumothorax"])
    assert (report.labels, report.present, report.absent) == (["Pneumothorax/left"], ["Pneumothorax"], ["Cardiomegaly"])


def test_a_refused_report_is_gold_only_once_it_is_filled_in(read):
    refused = dict.fromkeys(REPORT_ROW, "") | {"id": "b", "text": "Unread.", "problem": "no findings"}
    filled = REPORT_ROW | {"normal": "", "problem": "no findings"}
    assert [(report.id, report.normal) for report in read(refused, filled)] == [("a", False)]


def test_rows_of_findings_are_gathered_and_an_added_one_needs_little(read):
    other = dict.fromkeys(FINDING_ROW, "") | {"id": "b", "text": "Clear.", "normal": "true"}
    first, second = read(FINDING_ROW, other, {"id": "a", "label": "Nodule", "side": "right", "status": "Uncertain"})
    mass, nodule = first.findings
    assert first.text[mass.evidence[0].start : mass.evidence[0].end] == "Secret  left mass."
    assert (mass.size_mm, mass.change, nodule.label, nodule.status) == (12.5, None, "Nodule/right", "uncertain")
    assert (second.findings, second.normal) == ([], True)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([FINDING_ROW | {"side": "right"}], "label and side"),
        ([FINDING_ROW | {"side": ""}], "label and side"),
        ([FINDING_ROW | {"heading": "Nodule"}], "label and heading"),
        ([FINDING_ROW | {"observations": "Edema"}], "label and observations"),
        ([FINDING_ROW | {"status": "absent"}], "normal and findings"),
        ([FINDING_ROW | {"size_mm": "2 cm"}], "millimetres"),
        ([FINDING_ROW, FINDING_ROW | {"normal": "true"}], "line 4.*contradict each other in normal"),
        ([FINDING_ROW, {"id": "a", "label": "Nodule"}], "needs a status"),
        ([FINDING_ROW, {"id": "z", "label": "Nodule", "status": "present"}], "has the report's text"),
    ],
)
def test_faulty_rows_of_findings_are_named(read, rows, cause):
    with pytest.raises(TfradannotError, match=cause):
        read(*rows)


def test_a_matrix_may_have_any_findings_as_columns(read):
    row = {"text": "One.", "Rib Fracture": "1", "lung_nodule": "0", "Edema": "", "Shift": "night", "portable": "1"}
    assert read(row)[0].names == {"Rib Fracture": "present", "Lung Nodule": "absent", "Edema": None}
    with pytest.raises(TfradannotError, match=r"'Effusion' is not a known finding. The nearest is 'Pleural Effusion'"):
        read(row | {"Effusion": "1"})
    assert read(row | {"Effusion": "-1"}, new_labels=("Effusion",))[0].names["Effusion"] == "uncertain"


def test_no_finding_contradicts_a_finding(read):
    assert read({"text": "A tube.", "No Finding": "1", "Support Devices": "1"})
    with pytest.raises(TfradannotError, match="No Finding and Edema contradict"):
        read({"text": "Edema.", "No Finding": "1", "Edema": "1"})
