"""Where what a user made is kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder of the history and the lesson. It may not exist yet."""
    if override := os.environ.get("RUBIK_DATA_DIR"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("rubik-cfop", appauthor=False)


def make_folder(folder: Path) -> None:
    """A new one is closed to the computer's other accounts. Raises OSError."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def history_path() -> Path:
    """Where the history is kept."""
    return data_folder() / "history.sqlite3"


def lesson_path() -> Path:
    """Where the place of a lesson is kept."""
    return data_folder() / "lesson.json"


def kept_files() -> list[Path]:
    """What no output may replace: the history with its journal and its copies, and the lesson."""
    history = history_path()
    return [
        history,
        Path(f"{history}-journal"),
        *history.parent.glob("history.*.sqlite3"),
        lesson_path(),
    ]
