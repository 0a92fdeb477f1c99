"""Fine-tuning on corrected records, and scoring the result."""

import json
import random
import shutil

import pytest
from click.testing import CliRunner

from tfradannot.commands.main import main
from tfradannot.corpora.loading import load_reports, load_splits
from tfradannot.corpora.options import GoldOptions
from tfradannot.evaluation.contenders import contenders_of
from tfradannot.evaluation.job import load_gold
from tfradannot.knowledge.vocabulary import HEADINGS
from tfradannot.models.folder import BUNDLED_MODELS, MANIFEST
from tfradannot.records import LabelledReport, StatedFinding
from tfradannot.training.findings.mixture import own_examples
from tfradannot.training.findings.partial import teachable

THINGS = {
    **{"pleural effusion": "Pleural Effusion", "pneumothorax": "Pneumothorax", "consolidation": "Consolidation"},
    **{"atelectasis": "Pulmonary Atelectasis", "opacity": "Opacity", "infiltrate": "Infiltrate"},
}
CHANGES = {"has blorfed": "better", "has worsened": "worse", "is unchanged": "unchanged"}  # the first is a local word
ASIDES = ["Technique: portable film.", "Technique: erect frontal film.", "Technique: supine film."]
SETTINGS = [
    *("training.batch_size=16", "training.epochs=3", "training.average=0", "training.metric=detail_f1"),
    *("mixture.composed=300", "mixture.joined=30", "mixture.own_repeats=6", "mixture.bundled_sentences=false"),
]


def corrected_records():
    kinds = [
        (thing, side, change, aside)
        for thing in THINGS
        for side in ("left", "right")
        for change in CHANGES
        for aside in ASIDES
    ]
    for number, (thing, side, change, aside) in enumerate(random.Random(0).sample(kinds, 100)):
        head, sentence = (
            f"Patient Quillfeather, number 88412{number}.\n{aside}\nFindings: ",
            f"The {side} {thing} {change}.",
        )
        finding = {"label": f"{THINGS[thing]}/{side}", "status": "present", "change": CHANGES[change]}
        finding["evidence"] = [{"start": len(head), "end": len(head + sentence)}]
        row = {"id": number, "text": head + sentence, "mrn": f"M77{number // 2}", "confirmed": True, "normal": False}
        yield row | {"findings": [finding]}


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loop")
    data, model = folder / "corrected.jsonl", folder / "model"
    data.write_text("".join(json.dumps(row) + "\n" for row in corrected_records()))
    result = command(
        "train", "--config", "fine-tune", "--data", data, "--out", model, *(f"--set={s}" for s in SETTINGS)
    )
    assert result.exit_code == 0, result.output
    return data, model, result.stderr


def test_train_accounts_for_what_it_did(tuned):
    _, model, said = tuned
    history = json.loads((model / "history.json").read_text())
    best = max(reversed(history), key=lambda row: row["score"])
    assert "80 reports for training, 10 for validation and 10 held out for `evaluate`, split by patient" in said
    assert "New headings: none." in said and "Before training: validation detail_f1" in said
    assert f"Kept epoch {best['epoch']} of {len(history)}: {best['score']:.1f} from" in said


def test_corrections_teach_a_detail_and_only_unseen_reports_are_scored(tuned, tmp_path):
    data, model, _ = tuned
    errors = tmp_path / "errors.jsonl"
    result = command("evaluate", "--data", data, "--model", model, "--with-bundled", "--json", "--errors", errors)
    before, after = json.loads(result.stdout)["models"].values()
    assert (before["reports"], after["reports"], after["left_out"]) == (10, 10, 90)
    assert before["detail_f1"] < after["detail_f1"] == 100
    assert after["against_first"]["detail_f1"]["difference"] == pytest.approx(100 - before["detail_f1"], abs=0.11)
    rows = [json.loads(line) for line in errors.read_text().splitlines()]
    assert {row["id"] for row in rows} <= {report.id for report in load_splits(data, seed=1).test}
    assert any(row["model"] == "bundled" and "better" in row["gold"] for row in rows)


def test_a_model_is_not_scored_on_its_training_reports_under_other_names(tuned, tmp_path):
    data, model, _ = tuned
    rows = [{"text": report.text.replace("Quill", "Other"), "labels": []} for report in load_splits(data, seed=1).train]
    (tmp_path / "again.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    result = command("evaluate", "--data", tmp_path / "again.jsonl", "--model", model)
    assert result.exit_code == 1 and "All 80 reports trained" in result.stderr


def test_the_test_split_is_the_one_that_training_held_out(tuned, tmp_path):
    data, model, _ = tuned
    assert load_gold(data, [model], test_split=True) == load_splits(data, seed=1).test
    older = shutil.copytree(model, tmp_path / "older")  # with no record of its reports, it was not split by patient
    manifest = json.loads((older / MANIFEST).read_text())
    del manifest["provenance"]["seen"]
    (older / MANIFEST).write_text(json.dumps(manifest))
    assert load_gold(data, [older], test_split=True) == load_splits(data, seed=1, by_patient=False).test


def test_models_of_one_kind_are_compared_and_others_work_with_them(tuned):
    model, labels, spatial = tuned[1], BUNDLED_MODELS["labels"], BUNDLED_MODELS["spatial"]
    assert list(contenders_of([model, spatial], False).values()) == [[model, spatial]]
    assert list(contenders_of([model, labels, spatial], True).values()) == [[], [model, spatial], [labels, spatial]]


def test_the_folder_names_no_patient(tuned):
    content = b"".join(path.read_bytes().lower() for path in tuned[1].rglob("*") if path.is_file())
    assert not [word for word in (b"quillfeather", b"8841210", b"m7712", b"blorfed") if word in content]


TEXT = "Small left pneumothorax. Mild cardiomegaly. No pleural effusion."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "only"),
    [
        ("a.csv", f"text,Pneumothorax,Pleural Effusion\n{TEXT},1,0\n", ()),
        ("a.csv", f"text,Pneumothorax,Pleural Effusion,Chest Tube\n{TEXT},1,0,\n", ()),
        ("a.csv", f"text,labels\n{TEXT},Pneumothorax/left/small\n", ("Pneumothorax", "Pleural Effusion")),
    ],
)
def test_partial_gold_teaches_nothing_of_other_findings(tmp_path, name, content, only):
    (tmp_path / name).write_text(content)
    reports = load_reports(tmp_path / name, options=GoldOptions(only=only))
    first, second, third = own_examples([teachable(report) for report in reports], HEADINGS)
    [found] = first.statements
    assert (found.heading, found.statuses, found.weight) == ("Pneumothorax", ("present",), bool(only))
    assert not second.statements and "abnormal" in second.kinds
    assert set(HEADINGS) - second.unknown == {
        "Pneumothorax",
        "Pleural Effusion",
        "Hydropneumothorax",
        "Hemopneumothorax",
    }
    assert [(each.heading, each.statuses) for each in third.statements] == [("Pleural Effusion", ("absent",))]


@pytest.mark.slow
def test_a_tables_findings_are_tied_to_their_sentences_with_their_status():
    findings = [StatedFinding("uncertain", "Pneumothorax/left"), StatedFinding("present", "Cardiomegaly/mild")]
    examples = own_examples([teachable(LabelledReport(1, TEXT, ["Cardiomegaly/mild"], findings))], HEADINGS)
    assert [
        [(s.heading, *s.statuses, *s.qualifiers) for s in each.statements if not s.optional] for each in examples
    ] == [
        [("Pneumothorax", "uncertain", "left")],
        [("Cardiomegaly", "present", "mild")],
        [],
    ]
