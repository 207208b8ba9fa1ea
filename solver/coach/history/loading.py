"""Taking a history to another browser or computer, without losing what is already there."""

import sqlite3
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rubik import InputError

from .database import INSERT_ATTEMPT, Attempt, History, HistoryError, NewerHistoryError
from .solves import INSERT_SOLVE, timed_solves


class Loaded(NamedTuple):
    """How many were new, and how many damaged attempts were left out."""

    attempts: int
    solves: int
    damaged: int


def history_bytes(history: History) -> bytes:
    """The whole file, as it is between two writes. Raises HistoryError."""
    with history.reading() as (database, version):
        if not version:
            raise InputError("the history is empty so far")
        return database.serialize()


def load_history(history: History, data: bytes) -> Loaded:
    """Add what another history's file has and this one lacks. Raises InputError, HistoryError."""
    with TemporaryDirectory() as folder:
        other = History(Path(folder, "history"))
        other.path.write_bytes(data or b"?")
        try:
            attempts, solves = other.attempts(), timed_solves(other)
        except NewerHistoryError:
            raise InputError("that file is from a newer rubik, so nothing was loaded") from None
        except HistoryError:
            raise InputError("that file is not a sound history, so nothing was loaded") from None
    with history.writing() as database:
        known = defaultdict(list)
        for row in database.execute(f"SELECT {', '.join(Attempt._fields)} FROM attempts"):
            known[_identity(Attempt._make(row))].append(row[0])
        numbers: dict[int | None, int | None] = {}  # each attempt's id there, and here
        added = 0
        for one in attempts:
            if same := known[_identity(one)]:
                numbers[one.id] = same.pop(0)
            else:
                new = one._replace(id=None, repeats=numbers.get(one.repeats))
                numbers[one.id] = database.execute(INSERT_ATTEMPT, new).lastrowid
                added += 1
        if added:
            _renumber(database)
        stored = database.executemany(f"{INSERT_SOLVE} NOTHING", solves).rowcount
    return Loaded(added, max(0, stored), len(other.damaged))


def _renumber(database: sqlite3.Connection) -> None:
    """Number the attempts by their times: the latest decide what is drilled next."""
    rows = database.execute("SELECT id, repeats FROM attempts ORDER BY time, id").fetchall()
    numbers = {old: new for new, (old, _) in enumerate(rows, 1)}
    changes = [(-numbers[old], numbers.get(repeats), old) for old, repeats in rows]
    database.executemany("UPDATE attempts SET id = ?, repeats = ? WHERE id = ?", changes)
    database.execute("UPDATE attempts SET id = -id")


def _identity(attempt: Attempt) -> Attempt:
    return attempt._replace(id=None, repeats=None)
