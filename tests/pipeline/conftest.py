import pytest

from tfradannot.models.families import load_config, model_class
from tfradannot.models.folder import save_model
from tfradannot.records import LabelledReport

REPORTS = [
    "INDICATION: Fever.\nFINDINGS: Opacity in the left lung base may represent pneumonia.\nIMPRESSION: As above.",
    "INDICATION: Chest pain.\nFINDINGS: The lungs are clear. No pneumothorax.\nIMPRESSION: Normal chest.",
    'Small right pleural effusion — "layering" \\ 3 cm² 🫁.\r\nNo pneumothorax.\tThe tube tip is in the stomach.',
    "No interval change.",
]


@pytest.fixture(scope="session")
def reports():
    return REPORTS


@pytest.fixture(scope="session")
def bundled_export(bundled, tmp_path_factory):
    from tfradannot.pipeline.export import export_models

    return export_models(bundled.models, tmp_path_factory.mktemp("export"))


@pytest.fixture(scope="session")
def paper_folder(tmp_path_factory):
    """A tiny model of the paper's, with lookup tables. It is untrained, so its labels are arbitrary but fixed."""
    import keras

    keras.utils.set_random_seed(0)
    sizes = ["encoder_units", "indication_size", "word_size", "attention_units", "output_units", "max_steps"]
    config = load_config("paper", [*(f"{name}=8" for name in sizes), "min_count=1", "beam_width=2"])
    labels = [["Opacity/lung/base/left", "Pneumonia"], [], ["Pleural Effusion/right/small"]]
    corpus = [LabelledReport(number, REPORTS[number], its) for number, its in enumerate(labels)]
    folder = tmp_path_factory.mktemp("paper")
    save_model(model_class("paper").prepare(config, corpus)[0], folder, {})
    return folder


@pytest.fixture(scope="session")
def assert_same_records():
    """Confidences are rounded, and another batch's order of sums can tip one to the next digit."""

    def check(found, expected):
        wanted = [record.to_dict() for record in expected]
        for record in wanted:
            del record["id"]
            for finding in record.get("findings", []):
                finding["confidence"] = pytest.approx(finding["confidence"], abs=0.0011)
        assert found == wanted

    return check
