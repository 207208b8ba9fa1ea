"""The solves in the history: reading, adding and changing them. Everything raises HistoryError."""

import os
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from rubik import InputError
from rubik.files import Solve, solves_at
from rubik.files.dates import oldest_first, unix_time
from rubik.files.tally import Tally

from .database import History
from .figures import SessionFigures, figures_of, refresh
from .rows import CHANGES, IN_ORDER, StoredSolve, identity, select, stored, write


def read_solves(path: str | os.PathLike[str] | None = None) -> list[Solve]:
    """The 3x3x3 solves of a timer's export, or with no path the history's.

    They come session by session, oldest first, as named tuples: `pandas.DataFrame` takes the list,
    and `review` any that has moves. Raises InputError, OSError, and SolverError for a history
    that cannot be used.
    """
    if path is None:
        return [row.solve for row in live_solves(History())]
    sessions = by_session(Tally().solves(solves_at(path)))
    return [solve for solves in sessions.values() for solve in solves]


def by_session(solves: Iterable[Solve]) -> dict[str, list[Solve]]:
    """A file's solves, each session's oldest first."""
    sessions = defaultdict(list)
    for solve in solves:
        sessions[solve.session].append(solve)
    for own in sessions.values():
        dates, numbers = [unix_time(one.date) for one in own], [one.number or 0 for one in own]
        own[:] = [own[at] for at in oldest_first(dates, numbers)]
    return sessions


def sound(history: History, rows: Iterable[StoredSolve]) -> list[StoredSolve]:
    """The rows without the damaged ones, which the history then lists."""
    kept = []
    for row in rows:
        if column := row.bad_column():
            history.damaged[f"solve {row.number!r:.20} of {row.session!r:.40}"] = column
        else:
            kept.append(row)
    return kept


def _names(database: sqlite3.Connection) -> list[str]:
    has_solves = "EXISTS (SELECT 1 FROM solves WHERE session = name AND deleted = 0)"
    query = f"SELECT name FROM sessions WHERE {has_solves} ORDER BY rank, name"
    return [str(name) for (name,) in database.execute(query)]


def live_solves(history: History) -> list[StoredSolve]:
    """Every sound solve that is not deleted, session by session and oldest first."""
    with history.reading() as database:
        ranks = {name: rank for rank, name in enumerate(_names(database))}
        rows = select(database, f"WHERE deleted IS NOT 1 ORDER BY session, {IN_ORDER}")
    return sorted(sound(history, rows), key=lambda row: ranks.get(row.session, len(ranks)))


def latest_solves(history: History, session: str, count: int, skip: int = 0) -> list[StoredSolve]:
    """Some of a session's solves, newest first."""
    clauses = "WHERE session = ? AND deleted = 0 ORDER BY rank DESC, position DESC, key DESC"
    with history.reading() as database:
        return sound(history, select(database, f"{clauses} LIMIT ? OFFSET ?", session, count, skip))


def solve_with(history: History, key: str) -> StoredSolve | None:
    """Unless it is deleted or damaged."""
    with history.reading() as database:
        rows = sound(history, select(database, "WHERE key = ? AND deleted = 0", key))
    return rows[0] if rows else None


def session_names(history: History) -> list[str]:
    """Those that have solves."""
    with history.reading() as database:
        return _names(database)


def session_figures(history: History, session: str) -> SessionFigures:
    with history.reading() as database:
        return figures_of(database, session)


def last_place(database: sqlite3.Connection, session: str) -> tuple[int, int]:
    """The rank and position of a session's latest solve."""
    query = """SELECT rank, position FROM solves WHERE session = ? AND deleted = 0
        AND typeof(rank) = 'integer' AND typeof(position) = 'integer'
        ORDER BY rank DESC, position DESC LIMIT 1"""
    rank, position = database.execute(query, [session]).fetchone() or (0, 0)
    return rank, position


def key_of(solve: Solve) -> str:
    """The key of a solve that was timed here. No two of those begin in the same second."""
    return f"{identity(solve)}-1"


def add_solve(history: History, solve: Solve) -> None:
    """Add a solve at the end of its session, unless it is there already or was deleted."""
    with history.writing() as database:
        if not select(database, "WHERE key = ?", key := key_of(solve)):
            rank, position = last_place(database, solve.session)
            rank = max(rank, int(1000 * (unix_time(solve.date) or 0)))
            write(database, [row := stored(solve, key, rank, position + 1)])
            refresh(database, row.session, row)


def change_solve(history: History, key: str, at: int | None = None, **values: Any) -> None:
    """Set a solve's `penalty`, `dnf`, `comment` or `deleted`, as of now or `at` Unix milliseconds.

    A change that was made before the one that stands has no effect.
    """
    with history.writing() as database:
        for row in sound(history, select(database, "WHERE key = ?", key)):
            write(database, [row := _changed(row, values, at)])
            refresh(database, row.session, row)


def rename_session(history: History, name: str, new_name: str) -> None:
    """Raises InputError if another has that name."""
    with history.writing() as database:
        if new_name in _names(database):
            raise InputError("another session has that name")
        rows = sound(history, select(database, "WHERE session = ?", name))
        write(database, [_changed(row, {"session": new_name}, None) for row in rows])
        for session in (name, new_name):
            refresh(database, session)


def _changed(row: StoredSolve, values: dict[str, Any], at: int | None) -> StoredSolve:
    for when, names in CHANGES.items():
        new = {name: values[name] for name in names if name in values}
        # A clock that is behind must not make a change lose to the one that it replaces.
        moment = max(time.time_ns() // 10**6, getattr(row, when) + 1) if at is None else at
        if new and moment > getattr(row, when):
            new[when] = moment
            row = row._replace(**new)
    return row
