import os
from pathlib import Path

import pytest
from hypothesis import settings

import tfradannot

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if {"bundled", "shared"}.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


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
