"""What a cuber has chosen once: their algorithms, their goal, their place in the course."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from .changes import Draft
from .database import History, is_first
from .tables import Table, now

CURRENT_SESSION = "session"  # its value is `=` and the name, which may be empty
OF_COURSE = "course "  # begins the names of those that hold the place in it


class Setting(NamedTuple):
    """A row of the table. An empty value is none."""

    name: str
    value: str = ""
    at: int = 0


SETTINGS = Table("settings", Setting, {"at": ("value",)})


def settings(history: History, start: str) -> dict[str, str]:
    """Those whose names start so, by the rest of their names."""
    clauses = "WHERE substr(name, 1, ?) = ? ORDER BY rowid"
    with history.reading() as database:
        rows = SETTINGS.select(database, clauses, len(start), start)
    return {str(name).removeprefix(start): str(value) for name, value, _ in rows if value}


def setting_row(database: sqlite3.Connection, name: str) -> Setting:
    row = SETTINGS.get(database, name)
    return row if row and not SETTINGS.bad_column(row) else Setting(name)


def put_settings(draft: Draft, values: Mapping[str, str]) -> None:
    for name, value in values.items():
        if (old := setting_row(draft.database, name)).value != value:
            draft.put(SETTINGS, old, SETTINGS.changed(old, now(), value=value))


def store_settings(history: History, values: Mapping[str, str], key: str = "") -> None:
    """A call with the `key` of an earlier one stores nothing."""
    with history.writing() as database:
        if is_first(database, key):
            put_settings(Draft(database), values)


def has_begun(history: History) -> bool:
    return bool(settings(history, OF_COURSE))
