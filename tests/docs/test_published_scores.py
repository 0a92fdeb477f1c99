"""The results behind the manual's tables were measured with the weights that ship."""

import json
from pathlib import Path

import pytest

import tfradannot
from tfradannot.models.folder import BUNDLED_MODELS, read_manifest

RESULTS = Path(__file__).parents[2] / "docs" / "results"


def results(name):
    return json.loads((RESULTS / f"{name}.json").read_bytes())


@pytest.fixture(scope="module")
def weights():
    return {kind: read_manifest(folder).weights_sha256 for kind, folder in BUNDLED_MODELS.items()}


def test_the_model_card_scores_the_bundled_models(bundled):
    assert results("default")["models_fingerprint"] == bundled.fingerprint, "Run scripts/score_bundled.py"


def test_the_spatial_page_scores_the_bundled_tagger(weights):
    assert results("spatial")["weights_sha256"] == weights["spatial"], "Run scripts/score_spatial.py"


@pytest.mark.slow
def test_huangs_tables_score_the_bundled_models():
    published = results("huang")["default_fingerprint"]
    assert published == tfradannot.load(relations=False).fingerprint, "Run scripts/run_huang.py"


def test_every_part_of_the_benchmark_timed_the_bundled_models(weights):
    stale = [name for name, part in results("speed").items() if part["conditions"]["weights_sha256"] != weights]
    assert not stale, "Run scripts/benchmark.py"
