import os
import signal
from random import Random

import pytest
from helpers import DATA, ROOT
from hypothesis import settings
from seeded.sitecustomize import seed_by

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")
os.environ["PYTHONPATH"] = str(ROOT / "tests" / "support" / "seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if "data" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def _cache_folder(tmp_path_factory):
    """Keep the tests away from the user's own tables."""
    os.environ["RUBIK_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def _signals():
    """A run in the background or under `nohup` ignores these, and so would all that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keep the tests away from the user's own history."""
    monkeypatch.setenv("RUBIK_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def _repeatable_chance(request, monkeypatch):
    """A `Random()` with no seed takes the next of a series that the test's name fixes."""
    monkeypatch.setattr(Random, "seed", seed_by(request.node.name))


@pytest.fixture
def data():
    """Other people's public files, which are not part of the project."""
    folder = DATA
    if not folder.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return folder
