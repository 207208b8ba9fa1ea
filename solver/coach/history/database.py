"""The history's file: opening it safely, and the attempts in it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import chain
from pathlib import Path

from ...errors import SolverError
from ...user_files import history_path, make_folder
from .attempts import COLUMNS, INSERT, Attempt, bad_column, is_foreign
from .formats import APPLICATION, VERSION, migrate

MAGIC = b"SQLite format 3\0"
_WAIT = 30  # seconds for another trainer to finish its write
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
_CHECKED = 500  # of the latest rows, before training


class HistoryError(SolverError):
    """The history cannot be used. The file is left as it is."""


class NewerHistoryError(HistoryError):
    """A later release wrote it."""


class History:
    """Each call has a connection and a transaction of its own. All raise HistoryError.

    The first checks every page of the file, unless `is_checked` says that another just has.
    """

    def __init__(self, path: Path | None = None, is_checked: bool = False) -> None:
        self.path, self._is_checked = path or history_path(), is_checked
        self.damaged: dict[str, str] = {}  # the bad column of each row that a reading left out

    def attempts(self, latest: int = -1, daily: bool = False, **columns: object) -> list[Attempt]:
        """Every sound attempt, or the `latest` with these values in their columns; oldest first.

        A list stands for any of its values. `daily` keeps each case's first of each local day.
        """
        choices = {name: one if isinstance(one, list) else [one] for name, one in columns.items()}
        tests = (" OR ".join([f"{name} IS ?"] * len(values)) for name, values in choices.items())
        where = " AND ".join(f"({test})" for test in tests) or "1"
        if daily:
            days = "GROUP BY case_name, date(time, 'localtime')"
            where = f"id IN (SELECT min(id) FROM attempts WHERE {where} {days})"
        query = f"SELECT {COLUMNS} FROM attempts WHERE {where} ORDER BY id DESC LIMIT {latest}"
        with self.reading() as database:
            found = database.execute(query, list(chain(*choices.values()))).fetchall()
        sound = []
        for row in map(Attempt._make, reversed(found)):
            if column := bad_column(row):
                self.damaged[f"attempt {row.id}"] = column
            elif not is_foreign(row):  # a later version's is kept for that
                sound.append(row._replace(passed=bool(row.passed)))
        return sound

    def open(self) -> None:
        """Make sure that the history can be read and written, before an attempt depends on it."""
        self.attempts(_CHECKED)
        with self._transaction("IMMEDIATE", "ROLLBACK") as (database, _):
            database.execute(f"PRAGMA user_version = {VERSION}")

    def add(self, *attempts: Attempt, key: str = "") -> None:
        """Store attempts for good. A call with the `key` of an earlier one stores nothing."""
        with self.writing() as database:
            if is_first(database, key):
                rows = [(os.urandom(8).hex(), None, *attempt) for attempt in attempts]
                database.executemany(INSERT, rows)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Today's format, with nothing changed: an older file is migrated in a copy in memory."""
        if not os.path.exists(self.path):
            with _copy_of(None, 0) as database:
                yield database
            return
        with self._transaction("DEFERRED") as (database, version):
            if version == VERSION:
                yield database
            else:
                with _copy_of(database, version) as copy:
                    yield copy

    @contextmanager
    def writing(self, keep: bool = True) -> Iterator[sqlite3.Connection]:
        """A transaction in today's format. One that is not to be kept is a trial."""
        ending = "COMMIT" if keep else "ROLLBACK"
        with self._transaction("IMMEDIATE", ending) as (database, version):
            if keep and 0 < version < VERSION:
                self._keep_copy(database, version)
            migrate(database, version)
            yield database

    def _keep_copy(self, database: sqlite3.Connection, version: int) -> None:
        """The file as it is, which the release that wrote it can still open."""
        copy = self.path.with_name(f"{self.path.stem}.format-{version}.sqlite3")
        draft = copy.with_suffix(".part")
        try:
            # Opening the history's own file a second time would cost this process its lock.
            with open(os.open(draft, _NEW_FILE, self.path.stat().st_mode), "wb") as file:
                file.write(database.serialize())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _transaction(
        self, kind: str, ending: str = "COMMIT"
    ) -> Iterator[tuple[sqlite3.Connection, int]]:
        try:
            make_folder(self.path.parent)
            # SQLite would take a file of one byte for an empty database, and write over it.
            if self.path.exists() and 0 < self.path.stat().st_size < len(MAGIC):
                raise sqlite3.DatabaseError("file is not a database")
            with _connection(self.path) as database:
                database.execute(f"BEGIN {kind}")
                yield database, self._version(database)
                database.execute(ending)
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:  # the last, of its schema
            if isinstance(error, OSError) or _is_passing(error):
                reason = getattr(error, "strerror", None) or error
                raise HistoryError(
                    f"cannot use the history: {reason}", advice=f" ({self.path})"
                ) from None
            raise HistoryError(
                f"the history is damaged ({error}) and was left as it is",
                advice=f"; restore {self.path} from a backup, or move it away to start anew",
            ) from None

    def _version(self, database: sqlite3.Connection) -> int:
        """Check that the file is ours, sound and of a known version. An empty one has version 0."""
        application, version = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        if version > VERSION:
            raise NewerHistoryError(
                f"the history is from a newer rubik (format {version}, and this one reads "
                f"{VERSION}) and was left as it is; upgrade to use it",
                advice=f" ({self.path})",
            )
        is_new = not version and not database.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and (application != APPLICATION or version < 1):
            raise sqlite3.DatabaseError("it is not a training history")
        if not self._is_checked and database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its pages do not fit together")
        self._is_checked = True
        return int(version)


def is_first(database: sqlite3.Connection, key: str) -> bool:
    """Whether a request with this key comes for the first time. One without always does."""
    receipt = "INSERT OR IGNORE INTO receipts (key) VALUES (?)"
    return not key or bool(database.execute(receipt, [key]).rowcount)


def _connection(path: Path | str) -> "closing[sqlite3.Connection]":
    database = sqlite3.connect(path, _WAIT, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return closing(database)


@contextmanager
def _copy_of(database: sqlite3.Connection | None, version: int) -> Iterator[sqlite3.Connection]:
    with _connection(":memory:") as copy:
        if database and version:
            database.backup(copy)
            migrate(copy, version)
        else:
            copy.deserialize(_empty())
        yield copy


@cache
def _empty() -> bytes:
    with _connection(":memory:") as database:
        migrate(database, 0)
        return database.serialize()


def _is_passing(error: Exception) -> bool:
    """Whether the trouble is with the disk, the permissions or a lock, and not with the file."""
    names = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(names)
