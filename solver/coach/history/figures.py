"""A session's count, singles and averages, in a time that does not grow with the session.

The bests of all but its latest solves are kept with the session, and only the rest is read.
"""

import json
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from ..averages import DNF_TIME, SIZES, rolling, single
from .rows import IN_ORDER, NEWEST_FIRST, SOLVES, StoredSolve

_OPEN = 20  # of the latest solves, which can change without the session being read again
_LIVE = "WHERE session = ? AND deleted = 0"


class SessionFigures(NamedTuple):
    """The single, and then the average of each of SIZES. None where there are too few solves."""

    solves: int
    current: list[float | None]
    best: list[float | None]
    is_new: list[bool]  # whether the latest solve bettered each


class _Kept(NamedTuple):
    """What is known of the solves up to a place."""

    solves: int = 0
    best: tuple[float | None, ...] = (None,) * (1 + len(SIZES))
    place: tuple[int, int, str] = (-(2**62), 0, "")


def _kept(database: sqlite3.Connection, session: str) -> _Kept:
    row = database.execute("SELECT figures FROM sessions WHERE name = ?", [session]).fetchone()
    with suppress(TypeError, ValueError):
        solves, best, (rank, position, key) = json.loads(row[0])
        best = [one if one is None else float(one) for one in best]
        if len(best) == len(_Kept().best) and max(abs(rank), abs(position)) <= 2**62:
            return _Kept(int(solves), tuple(best), (int(rank), int(position), str(key)))
    return _Kept()


def _times(rows: list[StoredSolve]) -> list[float]:
    timed = (row for row in rows if row.millis or row.dnf)
    return [
        DNF_TIME if row.dnf else single((row.millis or 0) / 1000 + row.penalty) for row in timed
    ]


def _around(
    database: sqlite3.Connection, session: str, kept: _Kept
) -> tuple[list[float], list[StoredSolve]]:
    """As many times before the kept place as an average needs, and the solves after it."""
    timed = f"{_LIVE} AND (millis > 0 OR dnf) AND ({IN_ORDER}) <= (?, ?, ?)"
    before = SOLVES.select(
        database, f"{timed} ORDER BY {NEWEST_FIRST} LIMIT {max(SIZES)}", session, *kept.place
    )
    later = f"{_LIVE} AND ({IN_ORDER}) > (?, ?, ?) ORDER BY {IN_ORDER}"
    after = SOLVES.select(database, later, session, *kept.place)
    before, after = ([row for row in rows if not row.bad_column()] for rows in (before, after))
    return _times(before[::-1]), after


def _figures(kept: _Kept, before: list[float], after: list[StoredSolve]) -> SessionFigures:
    times, figures = before + _times(after), SessionFigures(kept.solves + len(after), [], [], [])
    for size, earlier in zip((1, *SIZES), kept.best, strict=True):
        recent = times[max(0, len(before) - size) :]
        values = recent if size == 1 else list(rolling(recent, size))
        others, current = [earlier, *values[:-1]], values[-1] if values else None
        record = min((one for one in others if one is not None), default=None)
        figures.current.append(current)
        figures.best.append(
            min((one for one in (record, current) if one is not None), default=None)
        )
        figures.is_new.append(record is not None and current is not None and current < record)
    return figures


def figures_of(database: sqlite3.Connection, session: str) -> SessionFigures:
    kept = _kept(database, session)
    return _figures(kept, *_around(database, session, kept))


def refresh(database: sqlite3.Connection, session: str, changed: StoredSolve | None = None) -> None:
    """Keep up with a write: to one solve, or else to any."""
    kept = _kept(database, session)
    kept = kept if changed and changed.place > kept.place else _Kept()
    later = f"SELECT count(*) FROM solves {_LIVE} AND ({IN_ORDER}) > (?, ?, ?)"
    if database.execute(later, [session, *kept.place]).fetchone()[0] > 2 * _OPEN:
        before, after = _around(database, session, kept)
        if closed := after[:-_OPEN]:
            found = _figures(kept, before, closed)
            kept = _Kept(found.solves, tuple(found.best), closed[-1].place)
    database.execute("UPDATE sessions SET figures = ? WHERE name = ?", [json.dumps(kept), session])
