import shutil
import sys

import pytest

from measurements.benchmark import features
from measurements.benchmark.bench import QUICK, Bench

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


@pytest.mark.slow
def test_every_feature_is_timed_on_all_the_reports(tmp_path, monkeypatch):
    monkeypatch.setattr(features, "in_fresh_process", lambda function, *arguments: function(*arguments))
    monkeypatch.setattr(features, "BATCH_REPORTS", 5)
    monkeypatch.setattr(features, "PAGE_REPORTS", 8)
    source = Bench(tmp_path, QUICK, "", {}).reports("mixed", 12)
    costs = features.measure_features(source)
    in_browser = ["page, open", "page, filter", "page, search"] * all(map(shutil.which, ("chromium", "chromedriver")))
    assert list(costs) == [*features.FEATURES, *in_browser]
    for name, cost in costs.items():
        assert cost["reports"] == (8 if name.startswith("page") else 12)
        assert cost["seconds"] > 0
    assert list(tmp_path.iterdir()) == [source]
