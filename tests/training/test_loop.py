import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from click.testing import CliRunner

import tfradannot
from tfradannot.commands.main import main
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.models.config import TrainingConfig
from tfradannot.models.families import CONFIGS, load_config
from tfradannot.models.folder import FORMAT_VERSION, MANIFEST, WEIGHTS, load_model
from tfradannot.records import LabelledReport
from tfradannot.training import loop
from tfradannot.training.optimizer import Adam
from tfradannot.training.run import train_model

TINY = [
    "training.epochs=2",
    "mixture.composed=60",
    "mixture.templated=20",
    "mixture.joined=10",
    "network.buckets=64",
    "network.encoder_units=4",
]
REPORTS = [LabelledReport(1, "Left effusion.", ["Pleural Effusion/left"]), LabelledReport(2, "Clear lungs.", [])]


def train(out, **options):
    return train_model(load_config("default", TINY), REPORTS, REPORTS, out, **options)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out = tmp_path_factory.mktemp("model")
    train(out)
    return out


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


def test_a_finished_folder_has_its_history_logs_and_provenance(finished):
    assert [row["epoch"] for row in json.loads((finished / "history.json").read_text())] == [1, 2]
    assert list((finished / "logs").glob("events.out.tfevents.*"))
    assert json.loads((finished / MANIFEST).read_text())["provenance"]["data"]["train"]["reports"] == 2


def test_an_interrupted_run_does_not_load_and_resumes_to_the_same_weights(finished, tmp_path, monkeypatch):
    save = loop.Checkpoint.save

    def save_and_stop(self, history):
        save(self, history)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop.Checkpoint, "save", save_and_stop)
        train(tmp_path)
    with pytest.raises(TfradannotError, match="has not finished"):
        tfradannot.load(tmp_path)
    with pytest.raises(TfradannotError, match="other settings"):
        train_model(load_config("default", [*TINY, "seed=3"]), REPORTS, REPORTS, tmp_path)
    train(tmp_path)
    assert (tmp_path / WEIGHTS).read_bytes() == (finished / WEIGHTS).read_bytes()


def test_nothing_is_overwritten_unasked(finished, tmp_path):
    with pytest.raises(TfradannotError, match="--overwrite"):
        train(finished)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(TfradannotError, match="other files"):
        train(tmp_path, overwrite=True)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda manifest: manifest.update(format_version=FORMAT_VERSION + 1), "Upgrade"),
        (lambda manifest: manifest.pop("format_version"), "not from tfradannot"),
        (lambda manifest: manifest["config"].update(family="os:system"), "must be one of"),
        (lambda manifest: manifest["config"]["network"].update(buckets=65), "do not fit"),
        (lambda manifest: manifest.update(assets={}), "changed after training"),
    ],
)
def test_a_bad_manifest_gets_a_clear_error(copy, edit, message):
    manifest = json.loads((copy / MANIFEST).read_text())
    edit(manifest)
    (copy / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(TfradannotError, match=message):
        load_model(copy)


@pytest.mark.parametrize("name", [MANIFEST, WEIGHTS])
def test_a_cut_off_file_gets_a_clear_error(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-20])
    result = CliRunner().invoke(main, ["annotate", "--text", "Clear.", "--model", str(copy)])
    assert result.exit_code == 1
    assert "damaged" in result.stderr


@pytest.mark.parametrize("name", [path.stem for path in CONFIGS.glob("*.yaml")])
def test_unknown_keys_are_refused_with_the_valid_ones(name):
    with pytest.raises(UsageError, match=r"training: unknown key epoch\. Valid keys: epochs, "):
        load_config(name, ["training.epoch=3"])


def test_adam_agrees_with_keras():
    start = np.random.default_rng(0).normal(size=(4, 3)).astype(np.float32)
    dense, by_rows, reference = (tf.Variable(start) for _ in range(3))
    ours, theirs = Adam([dense, by_rows], TrainingConfig(clip_norm=1e6)), tf.keras.optimizers.legacy.Adam(0.1)
    for _ in range(5):
        ours.apply([dense * 2, tf.IndexedSlices(tf.tile(by_rows, [2, 1]), tf.range(8) % 4)], tf.constant(0.1))
        theirs.apply_gradients([(reference * 2, reference)])
    np.testing.assert_allclose([dense, by_rows], [reference, reference], atol=1e-5)


def test_overwriting_spares_other_peoples_files(copy, tmp_path):
    (copy / "logs/mine.log").write_text("mine")
    train(copy, overwrite=True)
    assert (copy / "logs/mine.log").read_text() == "mine"
    assert len(list((copy / "logs").iterdir())) == 2

    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs" / MANIFEST).write_text('{"format_version": 1, "layers": []}')
    with pytest.raises(TfradannotError, match="holds other files"):
        train(tmp_path / "theirs", overwrite=True)
    assert [path.name for path in (tmp_path / "theirs").iterdir()] == [MANIFEST]


def test_a_truncated_checkpoint_is_named_and_can_be_overwritten(finished, tmp_path):
    (tmp_path / "unfinished").mkdir()
    (tmp_path / "unfinished/job.json").write_text('{"config": {}, "data": {}}')
    (tmp_path / "unfinished/checkpoint.safetensors").write_bytes((finished / WEIGHTS).read_bytes()[:-100])
    with pytest.raises(TfradannotError, match="checkpoint is damaged"):
        train(tmp_path)
    train(tmp_path, overwrite=True)
    assert (tmp_path / WEIGHTS).read_bytes() == (finished / WEIGHTS).read_bytes()


@pytest.mark.parametrize("released", [False, True])
def test_reordered_headings_are_refused(finished, tmp_path, released):
    folder = shutil.copytree(
        Path(__file__).parents[1] / "fixtures/format1/findings" if released else finished, tmp_path / "m"
    )
    manifest = json.loads((folder / MANIFEST).read_text())
    manifest["assets"]["headings"].sort()
    (folder / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(TfradannotError, match="changed after training"):
        load_model(folder)
