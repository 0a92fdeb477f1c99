"""Every family is a Keras model that can be summarised, saved and loaded."""

import os
import subprocess
import sys
from pathlib import Path

import keras
import numpy as np
import pytest

import tfradannot
from tfradannot.models.folder import BUNDLED_MODELS, load_model

pytestmark = pytest.mark.slow
FIXTURES = Path(__file__).parents[1] / "fixtures/format1"
FOLDERS = [*BUNDLED_MODELS.values(), *(FIXTURES / name for name in ("findings", "paper", "bilstm-crf", "transformer"))]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_summary_and_round_trip(folder, tmp_path):
    model, lines = load_model(folder), []
    model.summary(print_fn=lambda line, **_: lines.append(line))
    assert f"Total params: {sum(weight.numpy().size for weight in model.named_weights().values())} " in "\n".join(lines)
    model.save(tmp_path / "m.keras")
    loaded = keras.models.load_model(tmp_path / "m.keras")
    assert (type(loaded), loaded.config, loaded.assets) == (type(model), model.config, model.assets)
    for name, weight in model.named_weights().items():
        np.testing.assert_array_equal(loaded.named_weights()[name], weight)


def test_a_keras_file_loads_in_a_fresh_process_but_never_as_a_model_folder(bundled, tmp_path):
    bundled.models[0].save(tmp_path / "m.keras")
    code = "import keras, sys, tfradannot.layers; print(keras.models.load_model(sys.argv[1]).count_params())"
    printed = subprocess.run([sys.executable, "-c", code, tmp_path / "m.keras"], capture_output=True, check=True).stdout
    assert int(printed) == bundled.models[0].count_params()
    with pytest.raises(tfradannot.TfradannotError, match="not a tfradannot model folder"):
        tfradannot.load(tmp_path / "m.keras")


def test_training_can_start_after_a_transformer_was_loaded():
    script = (
        "import sys, pathlib; from tfradannot.models.folder import load_model; "
        "load_model(pathlib.Path(sys.argv[1])); import tfradannot.training.loop"
    )
    clean = {name: value for name, value in os.environ.items() if name != "TF_USE_LEGACY_KERAS"}
    command = [sys.executable, "-c", script, FIXTURES / "transformer"]
    result = subprocess.run(command, env=clean, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
