"""The history in SQLite: its file and format, and the attempts made in training.

Users keep this file for years. Never change what a released version of the schema means: raise
VERSION, add a migration, and add a fixture of the old version to the tests.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rubik import Cube
from rubik.geometry.colors import COLORS
from rubik.reading.quick_notation import quick_codes

from ...errors import SolverError
from ...holds import cross_holds
from ...slots import SLOTS, slot_name
from ...solution import DRILL_STAGES
from ...user_files import data_folder

VERSION = 3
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
_SOLVES = """
CREATE TABLE solves (
    key TEXT PRIMARY KEY,      -- random, so that histories can be merged
    time TEXT NOT NULL,        -- UTC, ISO 8601
    scramble TEXT NOT NULL,
    millis INTEGER NOT NULL,   -- without the penalty
    penalty TEXT NOT NULL,     -- +2, DNF or empty
    moves TEXT NOT NULL        -- timed, from the virtual cube; or empty
)
"""
# What takes each version to the next. A migration and the write that needs it are one transaction.
_MIGRATIONS = {
    0: [_SCHEMA, f"PRAGMA application_id = {_APPLICATION}"],
    1: [
        "ALTER TABLE attempts ADD COLUMN stage TEXT NOT NULL DEFAULT 'cross'",
        "ALTER TABLE attempts ADD COLUMN pairs INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN case_name TEXT",
        "UPDATE attempts SET pairs = 1 WHERE slot IS NOT NULL",
    ],
    2: [_SOLVES, "CREATE TABLE receipts (key TEXT PRIMARY KEY)"],
}
# Each version's rows with today's columns, so that reading changes nothing.
_ROWS = {
    1: "(SELECT *, 'cross' AS stage, slot IS NOT NULL AS pairs, NULL AS case_name FROM attempts)",
    2: "attempts",
    3: "attempts",
}
_CHECKED = 500  # of the latest rows, before training


class HistoryError(SolverError):
    """The history cannot be used. The file is left as it is."""


class NewerHistoryError(HistoryError):
    """A later release wrote it."""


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
    stage: str = "cross"
    pairs: int = 0
    case_name: str | None = None


INSERT_ATTEMPT = f"INSERT INTO attempts VALUES ({', '.join('?' * len(Attempt._fields))})"


def history_path() -> Path:
    """Where the history is kept."""
    return data_folder() / "history.sqlite3"


class History:
    """Each call has a connection and a transaction of its own. All raise HistoryError."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self._is_checked = path or history_path(), False
        self.damaged: dict[int, str] = {}  # the bad column of each row that `attempts` left out

    def attempts(self, latest: int = -1, **columns: object) -> list[Attempt]:
        """Every sound attempt, or the `latest` with these values in their columns; oldest first."""
        if not os.path.exists(self.path):
            return []
        with self.reading() as (database, version):
            if not version:
                return []
            where = " AND ".join(f"{name} IS :{name}" for name in columns) or "1"
            query = f"SELECT {', '.join(Attempt._fields)} FROM {_ROWS[version]} WHERE {where}"
            found = database.execute(f"{query} ORDER BY id DESC LIMIT {latest}", columns).fetchall()
        rows = list(map(Attempt._make, reversed(found)))
        self.damaged |= {row.id or 0: column for row in rows if (column := _bad_column(row))}
        sound = (row for row in rows if row.id not in self.damaged)
        return [row._replace(passed=bool(row.passed)) for row in sound]

    def open(self) -> None:
        """Make sure that the history can be read and written, before an attempt depends on it."""
        self.attempts(_CHECKED)
        with self._transaction("IMMEDIATE", "ROLLBACK") as (database, _):
            database.execute(f"PRAGMA user_version = {VERSION}")

    def add(self, *attempts: Attempt, key: str = "") -> None:
        """Store attempts for good. A call with the `key` of an earlier one stores nothing."""
        with self.writing() as database:
            receipt = "INSERT OR IGNORE INTO receipts VALUES (?)"
            if not key or database.execute(receipt, [key]).rowcount:
                database.executemany(INSERT_ATTEMPT, attempts)

    def reading(self) -> AbstractContextManager[tuple[sqlite3.Connection, int]]:
        """A transaction that changes nothing, and the file's version."""
        return self._transaction("DEFERRED")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction in today's format."""
        with self._transaction("IMMEDIATE") as (database, version):
            for statement in (one for step in range(version, VERSION) for one in _MIGRATIONS[step]):
                database.execute(statement)
            if version != VERSION:
                database.execute(f"PRAGMA user_version = {VERSION}")
            yield database

    @contextmanager
    def _transaction(
        self, kind: str, ending: str = "COMMIT"
    ) -> Iterator[tuple[sqlite3.Connection, int]]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would take a file of one byte for an empty database, and write over it.
            if self.path.exists() and 0 < self.path.stat().st_size < len(_MAGIC):
                raise sqlite3.DatabaseError("file is not a database")
            with closing(sqlite3.connect(self.path, _WAIT, isolation_level=None)) as database:
                database.text_factory = lambda text: text.decode(errors="replace")
                database.execute(f"BEGIN {kind}")
                yield database, self._version(database)
                database.execute(ending)
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, OSError) or _is_passing(error):
                raise HistoryError(f"cannot use the history {self.path}: {error}") from None
            raise HistoryError(
                f"the history {self.path} is damaged ({error}) and was left as it is; restore it "
                "from a backup, or move it away to start anew"
            ) from None

    def _version(self, database: sqlite3.Connection) -> int:
        """Check that the file is ours, sound and of a known version. An empty one has version 0."""
        application, version = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        if version > VERSION:
            raise NewerHistoryError(
                f"the history {self.path} is from a newer rubik (format {version}, and this one "
                f"reads {VERSION}) and was left as it is; upgrade to use it"
            )
        is_new = not version and not database.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and (application != _APPLICATION or version < 1):
            raise sqlite3.DatabaseError("it is not a training history")
        if not self._is_checked and database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its pages do not fit together")
        self._is_checked = True
        return int(version)


def _within(most: float, kind: type[float] = int) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind) and 0 <= value <= most


_CHECKS: dict[str, Callable[[Any], object]] = {
    "time": lambda time: 1970 < datetime.fromisoformat(time).year < 9999,
    "color": lambda colors: set(str.split(colors, ",")) <= set(COLORS),
    "level": _within(40),
    # The page stores whatever scramble its address holds, however long.
    "scramble": lambda text: (
        all(map(quick_codes, text.split(" "))) if len(text) > 999 else quick_codes(text)
    ),
    "solution": lambda text: isinstance(text, str),
    "length": lambda length: length is None or _within(10_000)(length),
    "hints": _within(100),
    "seconds": _within(10**8, float),
    "passed": (0, 1).__contains__,
    "source": ("new", "missed", "export").__contains__,
    "stage": DRILL_STAGES.__contains__,
    "pairs": _within(2),
    "case_name": lambda name: isinstance(name, str | None),
    "repeats": lambda number: isinstance(number, int | None),
}


def _bad_column(row: Attempt) -> str | None:
    """SQLite keeps no checksum of a row, and holds any value in any column."""
    for column, is_sound in _CHECKS.items():
        try:
            if not is_sound(getattr(row, column)):
                return column
        except (TypeError, ValueError):
            return column
    return None if row.slot is None or row.slot in _slots_of(row.color) else "slot"


@cache
def _slots_of(color: str) -> list[str]:
    return [slot_name(slot, cross_holds(Cube(), color)[0].colors) for slot in SLOTS]


def _is_passing(error: sqlite3.Error) -> bool:
    """Whether the trouble is with the disk, the permissions or a lock, and not with the file."""
    names = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(names)
