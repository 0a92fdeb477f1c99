from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.corpora.loading import load_reports
from tfradannot.files import sha256
from tfradannot.models.families import load_config
from tfradannot.models.folder import BUNDLED_MODELS
from tfradannot.records import LabelledReport
from tfradannot.training import seen
from tfradannot.training.run import _describe
from tfradannot.training.seen import Seen, fingerprint, seen_by, seen_in_training, uses

REPORT = "Patient: {}\nMRN {}, seen {}.\nSmall left pleural effusion."
NAMES = ["Zebediah Quillfeather", "May White", "John Small", "Mark Long", "Ray Young", "Li Lung", "José Müller", ""]


@given(st.sampled_from(NAMES), st.integers(0), st.dates())
def test_every_guess_at_a_name_number_or_date_fits_alike(name, number, date):
    assert fingerprint(REPORT.format(name, number, f"{date:%d %B %Y}")) == fingerprint(REPORT.format("X", 1, "1/1/01"))


def test_what_a_report_finds_tells_it_from_others(invented):
    texts = ["Small left effusion.", "Large left effusion.", "Small right effusion.", "No left effusion."]
    texts += {report.text for report in load_reports(invented / "reports.jsonl")}
    assert len(set(map(fingerprint, texts))) == len(texts)


def test_fingerprints_in_users_folders_keep_their_meaning():
    assert sha256(Path(seen.__file__).with_name("seen_words.txt")).startswith("db6a5c26a3e40267")
    assert fingerprint("Small left effusion; NO pneumothorax.") == "ef63aacde4c9"


def test_the_checksum_of_the_data_does_not_depend_on_the_patient():
    first, second = (_describe([LabelledReport(1, "Clear.", [], patient=number)]) for number in ("4471", "4472"))
    assert first == second != _describe([LabelledReport(1, "Clear.", ["Mass"])])


def test_training_outranks_validation():
    first, second, third = (LabelledReport(1, text) for text in ("Left effusion.", "No effusion.", "Cardiomegaly."))
    record = Seen(**seen_in_training(load_config("default"), [first], [first, second]))
    assert uses(record, [first, second, third]) == ["train", "validation", None]


@pytest.mark.parametrize("config", ["default", "fine-tune"])
def test_openis_test_split_stays_whole_until_it_is_trained_on(shared, config):
    train, test = (load_reports(shared / f"data/openi/{name}.jsonl") for name in ("train", "test"))
    record = Seen(**seen_in_training(load_config(config), train[:1500], []))
    assert set(uses(record, test)) == {None}
    assert (None in uses(record, train)) == (config == "default")
    assert set(uses(Seen(**seen_in_training(load_config(config), test, [])), test)) == {"train"}
    assert set(uses(seen_by(BUNDLED_MODELS["labels"]), train)) == {"train"}
