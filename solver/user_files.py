"""Where what a user made is kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder of the history and the lesson. It may not exist yet."""
    if override := os.environ.get("RUBIK_DATA_DIR"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("rubik-cfop", appauthor=False)


def history_path() -> Path:
    """Where the history is kept."""
    return data_folder() / "history.sqlite3"
