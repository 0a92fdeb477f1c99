import json
import tarfile

import msgspec
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.corpora import loading
from tfradannot.corpora.bundled import bundled_sentences
from tfradannot.corpora.loading import load_reports, load_splits
from tfradannot.corpora.options import GoldOptions
from tfradannot.corpora.splits import split_reports
from tfradannot.errors import TfradannotError
from tfradannot.knowledge.vocabulary import OBSERVATIONS
from tfradannot.records import LabelledReport, StatedFinding

SPLITS = ("train", "validation", "test")
TEXT = "Secret nodule in the left lung."


def write_lines(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def write_table(path, content):
    path.write_text(content, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "cell",
    [
        '"Nodule/left;Aorta, Thoracic/tortuous"',
        '" Nodule/left ; Aorta, Thoracic/tortuous; "',
        '"Nodule/left\nAorta, Thoracic/tortuous"',
        "\"['Nodule/left', 'Aorta, Thoracic/tortuous']\"",
        '"[""Nodule/left"", ""Aorta, Thoracic/tortuous""]"',
    ],
)
def test_a_cell_of_labels_may_be_written_in_several_ways(tmp_path, cell):
    reports = load_reports(write_table(tmp_path / "a.csv", f"Report,Labels \nOne.,{cell}\nTwo.,\n"))
    assert [(r.id, r.text, r.labels) for r in reports] == [
        (1, "One.", ["Nodule/left", "Aorta, Thoracic/tortuous"]),
        (2, "Two.", []),
    ]


def test_an_empty_cell_is_not_normal_where_normal_reports_say_so(tmp_path, caplog):
    reports = load_reports(write_table(tmp_path / "a.csv", "id,text,labels\na,One.,Normal\nb,Two.,\nc,Three.,Mass\n"))
    assert [(report.id, report.labels) for report in reports] == [("a", []), ("c", ["Mass"])]
    assert "left out 1 of 3" in caplog.text


def test_a_workbook_reads_as_its_csv_does(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "text", "labels"], ["a", "One.", None], ["b", "Two.", "Mass"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    table = write_table(tmp_path / "a.csv", "id,text,labels\na,One.,\nb,Two.,Mass\n")
    assert load_reports(tmp_path / "a.xlsx") == load_reports(table)


def test_null_labels_and_refused_records_are_not_normal_reports(tmp_path):
    path = write_lines(
        tmp_path / "a.jsonl",
        {"text": "One.", "labels": None},
        {"text": "Two.", "labels": [], "normal": None, "problem": "the report only compares"},
        {"text": "Three.", "labels": [], "normal": True, "problem": None},
    )
    assert [report.text for report in load_reports(path)] == ["Three."]


def test_sentence_labels_and_a_findings_section_are_told_apart(tmp_path):
    path = write_lines(
        tmp_path / "a.jsonl",
        {"text": "No mass.", "findings": [{"status": "absent", "label": "Mass"}]},
        {"text": "Signed.", "findings": [], "kind": "aside"},
        {"findings": "A mass.", "impression": "Mass.", "labels": ["Mass"]},
    )
    assert load_reports(path) == [
        LabelledReport(1, "No mass.", findings=[StatedFinding("absent", "Mass")]),
        LabelledReport(2, "Signed.", findings=[], kind="aside"),
        LabelledReport(3, "FINDINGS: A mass.\nIMPRESSION: Mass.", labels=["Mass"]),
    ]


def test_observations_may_be_lists_an_object_or_columns(tmp_path):
    lists = {"text": "One.", "present": ["Edema"], "uncertain": ["pleural effusion"], "absent": ["Fracture"]}
    statuses = {"Edema": "present", "Pleural Effusion": "uncertain", "Fracture": "absent", "Pneumonia": None}
    paths = [
        write_lines(tmp_path / "a.jsonl", lists),
        write_lines(tmp_path / "b.jsonl", {"text": "One.", "observations": statuses}),
        write_table(tmp_path / "c.csv", "Reports,Edema,Pleural Effusion,Fracture,Pneumonia\nOne.,1.0,-1,0.0,\n"),
    ]
    expected = LabelledReport(
        1, "One.", present=["Edema"], uncertain=["Pleural Effusion"], absent=["Fracture"], sides={}
    )
    unlabelled = [name for name in OBSERVATIONS[1:] if name not in statuses]
    partial = msgspec.structs.replace(expected, disputed=unlabelled)
    assert [load_reports(path) for path in paths] == [[expected], [partial], [partial]]


def test_a_corrected_table_from_annotate_is_gold(tmp_path):
    table = "id,text,normal,problem,labels,present,Lung Lesion\na,A mass.,false,,Mass/left,Mass/left,present\n"
    [report] = load_reports(write_table(tmp_path / "a.csv", table))
    assert (report.labels, report.present) == (["Mass/left"], ["Lung Lesion"])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"labels": 1}, "list of strings"),
        ({"labels": "1"}, "no heading"),
        ({"labels": "n/a"}, "no heading"),
        ({"labels": ["/left"]}, "no heading"),
        ({"labels": "Nodule/left, Cardiomegaly"}, "semicolons"),
        ({"labels": "[Nodule left]"}, "bracket"),
        ({"findings": [{"status": "maybe", "label": "Mass"}]}, "status"),
        ({"present": ["Effusion"]}, "Pleural Effusion"),
        ({"observations": {"Edema": "yes"}}, "Edema must be"),
        ({"present": [], "sides": {"Edema": "left"}}, "sides"),
        ({"relations": [{"indicator": {"start": 14, "end": 99}}]}, "14-99"),
        ({"relations": [{"indicator": {"start": 13, "end": 15, "text": "in"}}]}, "13-15"),
        ({"labels": [], "text": 7}, "not text"),
    ],
)
def test_a_bad_row_is_named_without_its_text(tmp_path, fields, cause):
    path = write_lines(tmp_path / "a.jsonl", {"text": TEXT, "labels": []}, {"id": "r2", "text": TEXT, **fields})
    with pytest.raises(TfradannotError, match=rf"a\.jsonl, line 2 \(id r2\): .*{cause}") as error:
        load_reports(path)
    assert "Secret" not in str(error.value)


def test_a_file_without_labels_is_refused(tmp_path):
    with pytest.raises(TfradannotError, match="no labelled reports"):
        load_reports(write_lines(tmp_path / "a.jsonl", {"text": TEXT}))


def test_the_review_page_is_not_taken_for_its_corrections(tmp_path):
    with pytest.raises(TfradannotError, match="Download corrections"):
        load_reports(write_table(tmp_path / "review.html", "<!doctype html>"))


def test_every_bundled_sentence_is_read_with_its_own_id():
    sentences = bundled_sentences()
    assert len({sentence.id for sentence in sentences if sentence.findings is not None}) == len(sentences) > 4000


@given(
    st.lists(st.tuples(st.integers(0, 40), st.sampled_from(["Text {}.", "TEXT  {}", "text\n{}"]))), st.integers(0, 9)
)
def test_splits_lose_nothing_and_never_share_a_wording(texts, seed):
    reports = [LabelledReport(row, form.format(number)) for row, (number, form) in enumerate(texts)]
    splits = split_reports(reports, seed=seed)
    assert sorted(report.id for split in splits for report in split) == list(range(len(texts)))
    wordings = [{texts[report.id][0] for report in split} for split in splits]
    assert sum(map(len, wordings)) == len(set().union(*wordings))


def test_splits_are_80_10_10_and_follow_the_seed(tmp_path):
    path = write_lines(tmp_path / "a.jsonl", *({"text": f"Text {row // 2}.", "labels": []} for row in range(200)))
    grouped, random = load_splits(path, seed=1), load_splits(path, seed=1, random_split=True)
    assert [len(split) for split in (*grouped, *random)] == [160, 20, 20] * 2
    assert grouped == load_splits(path, seed=1) != load_splits(path, seed=2)
    assert {report.text for report in random.train} & {report.text for report in random.test}
    assert [len(split) for split in load_splits(path, path, seed=1)] == [200, 200, 0]


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 60)), min_size=1), st.integers(0, 9))
def test_splits_never_part_a_patient(rows, seed):
    reports = [LabelledReport(row, f"Text {text}.", patient=str(patient)) for row, (patient, text) in enumerate(rows)]
    splits = split_reports(reports, seed=seed)
    assert sorted(report.id for split in splits for report in split) == list(range(len(rows)))
    assert sum(len({report.patient for report in split}) for split in splits) == len({row[0] for row in rows})


@pytest.mark.parametrize(("column", "chosen"), [("Patient ID", None), ("input_mrn", None), ("who", "who")])
@pytest.mark.parametrize("texts", [3, 100])
def test_a_patient_column_is_found_and_stock_texts_still_leave_reports_to_hold_out(tmp_path, column, chosen, texts):
    rows = "".join(f"Text {row % texts}.,,{'0' * (row % 2)}{row // 4}\n" for row in range(100))
    path = write_table(tmp_path / "a.csv", f"text,labels,{column}\n{rows}")
    splits = load_splits(path, seed=1, options=GoldOptions(patient=chosen))
    assert [len({(report.id - 1) // 4 for report in split}) for split in splits] == [21, 2, 2]


def test_one_report_cannot_be_split(tmp_path):
    with pytest.raises(TfradannotError, match="too few"):
        load_splits(write_lines(tmp_path / "a.jsonl", {"text": TEXT, "labels": []}), seed=0)


def test_rad_sprl_is_told_from_openi_by_its_content(tmp_path):
    (tmp_path / "a.xml").write_text(
        '<Corpus><Document id="1"><Text>Mass in lung</Text><Annotations>'
        '<Token cs="0" cl="4"/><Token cs="5" cl="2"/><Token cs="8" cl="4"/><RadSpRLRelation ts="1" tl="1"/>'
        "</Annotations></Document></Corpus>"
    )
    [report] = load_reports(tmp_path / "a.xml")
    assert [relation.indicator.text for relation in report.relations] == ["in"]


def write_citation(folder, name, findings, major):
    (folder / f"{name}.xml").write_text(
        f'<eCitation><uId id="{name}"/><AbstractText Label="FINDINGS">{findings}</AbstractText>'
        f"<MeSH><major>{major}</major></MeSH></eCitation>"
    )


def test_openi_keeps_its_fixed_split_and_leaves_out_unlisted_reports(tmp_path, monkeypatch, caplog):
    write_citation(tmp_path, "CXR1001", "A mass.", "Mass")
    write_citation(tmp_path, "CXR1011", "Clear lungs.", "normal")
    write_citation(tmp_path, "CXR1008", "A scar.", "Cicatrix")
    write_citation(tmp_path, "CXR9001", "A nodule.", "Nodule")
    write_citation(tmp_path, "CXR9002", "", "normal")
    write_citation(tmp_path, "CXR9003", "A blurred film.", "No Indexing")
    monkeypatch.setattr(loading, "download_openi", lambda: tmp_path)
    splits = load_splits("openi", seed=5)
    assert [[report.id for report in split] for split in splits] == [["CXR1001"], ["CXR1011"], ["CXR1008"]]
    assert "does not list 1 of these" in caplog.text
    assert splits.train[0].relations is None  # the bundled offsets are for another text
    assert load_splits("openi", tmp_path / "CXR1011.xml", seed=5) == splits


def shared_splits(shared):
    files = [shared / "data" / "openi" / f"{name}.jsonl" for name in SPLITS]
    return [msgspec.json.Decoder(LabelledReport).decode_lines(file.read_bytes()) for file in files]


def test_the_archive_and_its_folder_give_the_reference_splits_exactly(shared, tmp_path):
    archive = shared / "data" / "openi" / "NLMCXR_reports_subset.tgz"
    with tarfile.open(archive) as files:
        files.extractall(tmp_path, filter="data")
    assert list(load_splits(archive, seed=3)) == list(load_splits(tmp_path, seed=4)) == shared_splits(shared)


def test_the_kaggle_table_has_the_same_splits_and_labels(shared):
    splits = load_splits(shared / "data" / "openi" / "indiana_reports_subset.csv", seed=0)
    for split, reference in zip(splits, shared_splits(shared), strict=True):
        expected = {report.id.removeprefix("CXR"): report for report in reference}
        assert len(split) > 0.95 * len(reference)
        for report in split:
            assert report.labels == expected[report.id].labels
            same_text = report.text == expected[report.id].text
            assert report.relations == (expected[report.id].relations if same_text else None)
