import os

import pytest
from helpers import DATA
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _cache_folder(tmp_path_factory):
    """Keep the tests away from the user's own tables."""
    os.environ["RUBIK_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """And from the user's own history."""
    monkeypatch.setenv("RUBIK_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def data():
    """Other people's public files, which are not part of the project."""
    folder = DATA
    if not folder.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return folder
