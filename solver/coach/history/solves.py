"""The solves in the history: reading, adding and changing them. Everything raises HistoryError."""

import os
import sqlite3
import warnings
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from rubik.files import Solve, solves_at
from rubik.files.by_event import is_of
from rubik.files.dates import oldest_first, unix_time
from rubik.files.events import read_event
from rubik.files.tally import Tally

from .database import History, is_first
from .figures import SessionFigures, event_in, figures_of, refresh
from .rows import IN_ORDER, NEWEST_FIRST, SOLVES, StoredSolve, identity, rank_of, stored
from .sessions import SESSIONS, followed, names_in, opened, session_for
from .tables import EDITED, now


def read_solves(
    path: str | os.PathLike[str] | None = None, event: str | int | None = None
) -> list[Solve]:
    """The 3x3x3 solves of a timer's export, or with no path the history's.

    `event` asks for another's, by the WCA's id, and `"any"` for all. They come session by session,
    oldest first, as named tuples: `pandas.DataFrame` takes the list, and `review` any that has
    moves. A UserWarning says what was left out. Raises InputError, OSError, and SolverError for a
    history that cannot be used.
    """
    tally, event = Tally(), None if event is None else read_event(event)
    if path is None:
        history = History()
        solves = [solve for solve in live_solves(history).values() if is_of(solve, event)]
        tally.reasons.update(["damaged"] * len(history.damaged))
    else:
        sessions = in_sessions(tally.solves(solves_at(path), event))
        solves = [solve for session in sessions.values() for solve in session]
    if remarks := [*([f"left out {tally.skipped}"] if tally.reasons else []), *tally.warnings]:
        warnings.warn("; ".join(remarks), stacklevel=2)
    return solves


def in_sessions(solves: Iterable[Solve]) -> dict[str, list[Solve]]:
    """A file's solves, each session's oldest first."""
    sessions = defaultdict(list)
    for solve in solves:
        sessions[solve.session].append(solve)
    for session in sessions.values():
        dates = [unix_time(solve.date) for solve in session]
        order = oldest_first(dates, [solve.number or 0 for solve in session])
        session[:] = [session[at] for at in order]
    return sessions


def _is_sound(history: History, row: StoredSolve, event: str = "") -> bool:
    """The history lists a row that is not."""
    if column := row.bad_column() or (not row.suits(event) and "scramble"):
        history.damaged[f"solve {row.number!r:.20} of {row.session!r:.40}"] = column
    return not column


def as_solves(
    history: History, database: sqlite3.Connection, rows: Iterable[StoredSolve]
) -> dict[str, Solve]:
    """The sound ones by their keys, each with its session's event."""
    event_of = cache(lambda session: event_in(database, str(session)))
    return {
        row.key: row.of_event(event_of(row.session))
        for row in rows
        if _is_sound(history, row, event_of(row.session))
    }


def live_solves(history: History) -> dict[str, Solve]:
    """Every sound solve that is not deleted, by its key: session by session and oldest first."""
    with history.reading() as database:
        ranks = {name: rank for rank, name in enumerate(names_in(database))}
        rows = SOLVES.select(database, f"WHERE deleted IS NOT 1 ORDER BY session, {IN_ORDER}")
        rows.sort(key=lambda row: ranks.get(row.session, len(ranks)))
        return as_solves(history, database, rows)


def latest_solves(history: History, session: str, count: int) -> dict[str, Solve]:
    """Newest first."""
    clauses = f"WHERE session = ? AND deleted = 0 ORDER BY {NEWEST_FIRST} LIMIT ?"
    with history.reading() as database:
        return as_solves(history, database, SOLVES.select(database, clauses, session, count))


def solve_with(history: History, key: str) -> Solve | None:
    """Unless it is deleted or damaged."""
    with history.reading() as database:
        rows = SOLVES.select(database, "WHERE key = ? AND deleted = 0", key)
        return as_solves(history, database, rows).get(key)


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
        if SOLVES.get(database, key := key_of(solve)):
            return
        session = session_for(database, followed(database, solve.session), solve.event)
        SESSIONS.write(database, [opened(session)])
        name = session.name
        rank, position = last_place(database, name)
        rank = max(rank, rank_of(solve.date))
        row = stored(solve._replace(session=name), key, rank, position + 1)
        SOLVES.write(database, [row])
        refresh(database, name, row)


def change_solve(
    history: History, key: str, at: int | None = None, request: str = "", **values: Any
) -> None:
    """Set a solve's `penalty`, `dnf`, `comment` or `deleted`, as of now or `at` Unix milliseconds.

    It wins over the value that stands. A `request` that comes a second time has no effect.
    """
    with history.writing() as database:
        for row in SOLVES.select(database, "WHERE key = ?", key):
            if _is_sound(history, row) and is_first(database, request):
                changed = SOLVES.changed(row, max(EDITED, at or now()), **values)
                SOLVES.write(database, [changed])
                refresh(database, changed.session, changed)
