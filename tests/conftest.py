import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import tfradannot

# These read the public data, load or train a model, or start a process. A test that uses one is marked slow.
SLOW_FIXTURES = {"shared", "bundled", "finished", "tuned", "folder", "paper_folder", "spark", "command", "browser"}

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TFRADANNOT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of public data that may not be committed."""
    folder = os.environ.get("TFRADANNOT_SHARED")
    if not folder:
        pytest.skip("needs the public data: set TFRADANNOT_SHARED to its folder")
    return Path(folder)


@pytest.fixture(scope="session")
def invented():
    """The folder of invented evaluation sets."""
    return Path(__file__).with_name("data")


@pytest.fixture(scope="session")
def bundled():
    """The annotator that users get."""
    return tfradannot.load()


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    """Local Spark, with two Python workers."""
    sql = pytest.importorskip("pyspark.sql", reason="needs the spark extra")
    if not (shutil.which("java") or os.environ.get("JAVA_HOME")):
        pytest.skip("Spark needs Java")
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",  # starts sooner
        "spark.ui.enabled": "false",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        # Workers start in the working folder, where a tfradannot/ of examples would hide an editable install.
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
        with sql.SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as session:
            yield session
