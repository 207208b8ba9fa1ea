"""The attempts made in training, in SQLite.

Users keep this file for years. Never change what a released version of the schema means: raise
VERSION, add a migration, and add a fixture of the old version to the tests.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rubik.colors import COLORS

from ..errors import SolverError

VERSION = 1
_APPLICATION = 0x52554249  # "RUBI"
_MAGIC = b"SQLite format 3\0"
_WAIT = 30  # seconds for another trainer to finish its write
_SCHEMA = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,        -- UTC, ISO 8601
    color TEXT NOT NULL,
    slot TEXT,                 -- for an x-cross
    level INTEGER NOT NULL,    -- the optimal length
    scramble TEXT NOT NULL,
    solution TEXT NOT NULL,
    length INTEGER,            -- null if the cross was not finished
    hints INTEGER NOT NULL,
    seconds REAL NOT NULL,     -- of planning
    passed INTEGER NOT NULL,
    source TEXT NOT NULL,      -- new, missed or export
    repeats INTEGER REFERENCES attempts
)
"""


class HistoryError(SolverError):
    """The history cannot be used. The file is left as it is."""


class Attempt(NamedTuple):
    """A row of the table, whose columns say more."""

    id: int | None
    time: str
    color: str
    slot: str | None
    level: int
    scramble: str
    solution: str
    length: int | None
    hints: int
    seconds: float
    passed: bool
    source: str
    repeats: int | None


def history_path() -> Path:
    """Where the history is kept."""
    if override := os.environ.get("RUBIK_DATA_DIR"):
        return Path(override).expanduser() / "history.sqlite3"
    from platformdirs import user_data_path

    return user_data_path("rubik-cfop", appauthor=False) / "history.sqlite3"


class History:
    """Each call has a connection and a transaction of its own. All raise HistoryError."""

    def __init__(self) -> None:
        self.path = history_path()

    def attempts(self) -> list[Attempt]:
        """Every attempt, oldest first."""
        if not os.path.exists(self.path):
            return []
        with self._transaction("DEFERRED") as (database, is_new):
            query = f"SELECT {', '.join(Attempt._fields)} FROM attempts ORDER BY id"
            rows = map(Attempt._make, [] if is_new else database.execute(query))
            return [_checked(row._replace(passed=bool(row.passed))) for row in rows]

    def open(self) -> None:
        """Make sure that the history can be read and written, before an attempt depends on it."""
        self.attempts()
        self.add()

    def add(self, *attempts: Attempt) -> None:
        """Store attempts for good."""
        with self._transaction("IMMEDIATE") as (database, is_new):
            if is_new:
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
            database.execute(f"PRAGMA user_version = {VERSION}")
            marks = ", ".join("?" * len(Attempt._fields))
            database.executemany(f"INSERT INTO attempts VALUES ({marks})", attempts)

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[tuple[sqlite3.Connection, bool]]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would take a file of one byte for an empty database, and write over it.
            if self.path.exists() and 0 < self.path.stat().st_size < len(_MAGIC):
                raise sqlite3.DatabaseError("file is not a database")
            with closing(sqlite3.connect(self.path, _WAIT, isolation_level=None)) as database:
                database.execute(f"BEGIN {kind}")
                yield database, self._is_new(database)
                database.execute("COMMIT")
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, OSError) or _is_passing(error):
                raise HistoryError(f"cannot use the history {self.path}: {error}") from None
            raise HistoryError(
                f"the history {self.path} is damaged ({error}) and was left as it is; restore it "
                "from a backup, or move it away to start anew"
            ) from None

    def _is_new(self, database: sqlite3.Connection) -> bool:
        """Check that the file is ours, sound and of a known version. Returns if it is empty."""
        application, version, verdict = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "quick_check(1)")
        )
        if version > VERSION:
            raise HistoryError(
                f"the history {self.path} is from a newer rubik (format {version}, and this one "
                f"reads {VERSION}) and was left as it is; upgrade to use it"
            )
        is_new = not version and not database.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and (application, version) != (_APPLICATION, VERSION):
            raise sqlite3.DatabaseError("it is not a training history")
        if verdict != "ok":
            raise sqlite3.DatabaseError("its pages do not fit together")
        return is_new


def _checked(row: Attempt) -> Attempt:
    """SQLite keeps no checksum of a row, and holds any value in any column."""
    try:
        datetime.fromisoformat(row.time)
        sound = row.color in COLORS and all(map(isinstance, row, Attempt.__annotations__.values()))
    except (TypeError, ValueError):
        sound = False
    if not sound:
        raise sqlite3.DatabaseError(f"attempt {row.id} makes no sense")
    return row


def _is_passing(error: sqlite3.Error) -> bool:
    """Whether the trouble is with the disk, the permissions or a lock, and not with the file."""
    names = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(names)
