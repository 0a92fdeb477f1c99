"""Invented exports that are easy to misread. All of a report is read, or it has a problem, or the run stops."""

import json
from pathlib import Path

import pytest

from tfradannot.formats.readers import read_rows

FAULTS = Path(__file__).with_name("faults")
PNEUMOTHORAX = "Pneumothorax"

# For each file, what each of its reports gives: True for normal, a heading that is present, or (words of its problem,).
OUTCOMES = {
    "escaped_newline.csv": {"1": PNEUMOTHORAX},
    "entities.csv": {"1": True},
    "rtf_cells.csv": {"1": True, "2": True},
    "rtf_columns.csv": {"1": True},
    "row_per_line.csv": {"A1": True},
    "missing_markers.csv": {"1": ("empty",), "2": True, "3": ("empty",), "4": ("empty",), "5": True},
    "table_with_title.txt": {"1": True, "2": PNEUMOTHORAX, "3": "Pleural Effusion"},
    "continued_column.csv": {"1": PNEUMOTHORAX},
    "cell_past_header.xlsx": {"1": ("right of the last column",)},
    "stray_quotes.csv": {1: ("stray quote",), 2: True},
    "stray_quotes_text_first.csv": {"3": ("stray quote",), "4": True},
    "int96.parquet": {"1": "Pleural Effusion"},
    "ns.parquet": {"1": "Pleural Effusion"},
    "unescaped_bar.hl7": {"ACC1": ("not escaped",)},
    "rtf_impression.hl7": {"ACC1": PNEUMOTHORAX},
    "latin1.hl7": {"latin1": "Scoliosis", "latin1_hex": "Scoliosis"},
    "cases.hl7": {
        **dict.fromkeys(("add", "add_mid", "ce_repeat", "ce_repeat2", "cwe9"), PNEUMOTHORAX),
        **dict.fromkeys(("html_addendum", "mdm", "obr_prelim"), PNEUMOTHORAX),
        **dict.fromkeys(("add_deleted", "tcm", "nte", "loinc_hist", "loinc_reason", "rtf"), True),
        **{"rec": True, "Zesc": True, "obr18": True, "sk": "Pleural Effusion"},
        **{"dsc": ("incomplete",), "obr_X": ("cancelled",), "pdf_plus_note": ("cannot be read",)},
    },
    "cases.fhir.ndjson": {
        **dict.fromkeys(("contained", "narrative", "docref", "concl_negated"), PNEUMOTHORAX),
        **{"contained_plus_conclusion": "Nodule", "cp1252": "Scoliosis", "meta_charset": "Scoliosis"},
        **{"url_plus_conclusion": ("behind a link",), "cancelled": ("cancelled",)},
    },
    "narrative_and_conclusion.json": {"siim-shape": "Cardiomegaly"},
    "contained_subject.json": {"11111111-1111-1111-1111-111111111111": "Pleural Effusion"},
}
STOPS = {
    "table.txt": "PAT_ID, RESULT",
    "text_and_impression.jsonl": "'impression' holds text that is not in 'text,addendum'",
    "second_text_column.csv": "'impression_txt' holds text that is not in 'narrative'",
    "damaged.tar": "damaged",
    "no_header.csv": "--no-header",
}


@pytest.fixture
def annotator(bundled):
    return bundled


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_file_has_a_case():
    assert {path.name for path in FAULTS.glob("[!.]*")} == {*OUTCOMES, *STOPS, "keyed_by_name.json"}


@pytest.mark.slow
@pytest.mark.parametrize("name", OUTCOMES)
def test_each_report_gives_its_outcome(annotate, name):
    found = records(annotate(FAULTS / name))
    assert sorted(record["id"] for record in found) == sorted(OUTCOMES[name])
    for record in found:
        expected = OUTCOMES[name][record["id"]]
        present = [finding["heading"] for finding in record["findings"] if finding["status"] == "present"]
        if isinstance(expected, tuple):
            assert record["normal"] is None and expected[0] in record["problem"], record
        else:
            assert record["normal"] is (expected is True) and (expected is True or expected in present), record


@pytest.mark.slow
@pytest.mark.parametrize("name", STOPS)
def test_the_run_stops_and_names_the_cause_but_no_patient(annotate, name):
    result = annotate(FAULTS / name, "-o", "out.csv")
    assert result.exit_code and not Path("out.csv").exists()
    assert STOPS[name] in result.stderr
    assert not [word for word in ("SURNAME", "MRN0", "pneumothorax") if word in result.stderr]


@pytest.mark.slow
def test_keys_that_could_be_names_are_never_quoted(annotate):
    result = annotate(FAULTS / "keyed_by_name.json")
    assert "no column is named as a report" in records(result)[0]["problem"]
    assert "SURNAME" not in result.stdout + result.stderr


@pytest.mark.slow
def test_tables_on_standard_input(annotate):
    assert STOPS["table.txt"] in annotate("-", stdin=(FAULTS / "table.txt").read_bytes()).stderr
    found = records(annotate("-", stdin=(FAULTS / "table_with_title.txt").read_bytes()))
    assert [record["normal"] for record in found] == [True, False, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "columns"),
    [("text_and_impression.jsonl", "text,addendum,impression"), ("second_text_column.csv", "narrative,impression_txt")],
)
def test_the_remedy_that_a_stop_gives_reads_every_part(annotate, name, columns):
    assert f"--text-column '{columns}'" in annotate(FAULTS / name).stderr
    [record] = records(annotate(FAULTS / name, "--text-column", columns))
    assert PNEUMOTHORAX in record["labels"][0] + record["labels"][-1]


@pytest.mark.slow
def test_fhir_output_has_no_reference_to_a_resource_that_it_lacks(annotate):
    found = records(annotate(FAULTS / "contained_subject.json", "--format", "fhir-ndjson"))
    assert {json.dumps(each["subject"]) for each in found} == {'{"display": "Contained in the source report"}'}


def test_the_accession_is_obr_18_where_that_is_filled():
    accessions = {row.id: row.fields["accession"] for row in read_rows(FAULTS / "cases.hl7")}
    assert (accessions["obr18"], accessions["add"]) == ("ACC123", "add")


def test_msh_18_names_the_character_set():
    assert all(row.text.startswith("Scoliosis of 15°.") for row in read_rows(FAULTS / "latin1.hl7"))


def test_times_that_python_cannot_hold_are_converted_only_when_used(monkeypatch):
    [row] = read_rows(FAULTS / "int96.parquet")
    assert row.fields["valid_to"].year == 9999
    [row] = read_rows(FAULTS / "ns.parquet")
    assert str(row.fields["signed"]) == "2023-11-14 22:13:20.123456789"
    converted = []
    monkeypatch.setattr(
        "tfradannot.formats.readers.parquet._python_values", lambda array: converted.append(array) or array.to_pylist()
    )
    list(read_rows(FAULTS / "ns.parquet"))
    assert len(converted) == 2
