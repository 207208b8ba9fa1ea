"""A session's count, singles and averages, in a time that does not grow with the session.

The bests of all but its latest solves are kept with the session, and only the rest is read.
"""

import json
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from rubik.files.events import MULTI, event_of_session
from rubik.files.rows import LONGEST_TIME

from ..averages import DNF_TIME, FIGURES, mean_of, result_of, rolling
from .rows import IN_ORDER, MOST_PENALTY, NEWEST_FIRST, StoredSolve

_OPEN = 20  # of the latest solves, which can change without the session being read again
_LIVE = f"""FROM solves WHERE session = ? AND deleted = 0
    AND typeof(rank) || typeof(position) || typeof(penalty) || typeof(dnf) = '{"integer" * 4}'
    AND typeof(key) || typeof(comment) = 'texttext' AND penalty BETWEEN 0 AND {MOST_PENALTY}
    AND (millis IS NULL OR millis BETWEEN 0 AND {1000 * LONGEST_TIME})"""


class Counted(NamedTuple):
    """A solve's place in its session, and its result if it has one."""

    rank: int
    position: int
    key: str
    result: float | None


class SessionFigures(NamedTuple):
    """By the names of FIGURES, which are missing while there are too few solves."""

    solves: int
    current: dict[str, float]
    best: dict[str, float]
    new: list[str]  # those that the latest solve bettered
    mean: float | None
    latest: list[float]  # results, oldest first


class _Kept(NamedTuple):
    """What is known of the solves up to a place. Those that are `finished` add up to `total`."""

    event: str
    solves: int = 0
    finished: int = 0
    total: int = 0  # hundredths
    best: tuple[tuple[str, float], ...] = ()
    place: tuple[int, int, str] = (-(2**62), 0, "")


def event_in(database: sqlite3.Connection, session: str) -> str:
    query = "SELECT event FROM sessions WHERE name = ? AND typeof(event) = 'text'"
    (event,) = database.execute(query, [session]).fetchone() or [""]
    return str(event) or event_of_session(session)


def counted(
    database: sqlite3.Connection, session: str, clauses: str, *values: object
) -> list[Counted]:
    """Solves whose result is sound. The `clauses` go on from a WHERE."""
    event = event_in(database, session)
    query = f"SELECT {IN_ORDER}, millis, penalty, dnf, comment {_LIVE} {clauses}"
    rows = database.execute(query, [session, *values])
    return [
        Counted(rank, at, key, result_of(millis and millis / 1000 + added, dnf, comment, event))
        for rank, at, key, millis, added, dnf, comment in rows
    ]


def results(rows: list[Counted]) -> list[float]:
    return [row.result for row in rows if row.result is not None]


def _kept(database: sqlite3.Connection, session: str) -> _Kept:
    row = database.execute("SELECT figures FROM sessions WHERE name = ?", [session]).fetchone()
    event = event_in(database, session)
    with suppress(TypeError, ValueError, OverflowError):
        was, solves, finished, total, best, (rank, position, key) = json.loads(row[0])
        best = tuple((str(name), float(value)) for name, value in best)
        if was == event and max(abs(rank), abs(position)) <= 2**62:
            place = int(rank), int(position), str(key)
            return _Kept(event, int(solves), int(finished), int(total), best, place)
    return _Kept(event)


def _around(
    database: sqlite3.Connection, session: str, kept: _Kept
) -> tuple[list[float], list[Counted]]:
    """As many results before the kept place as an average needs, and the solves after it."""
    earlier = f"""AND (millis > 0 OR dnf) AND ({IN_ORDER}) <= (?, ?, ?)
        ORDER BY {NEWEST_FIRST} LIMIT {max(FIGURES.values())}"""
    later = f"AND ({IN_ORDER}) > (?, ?, ?) ORDER BY {IN_ORDER}"
    before, after = (counted(database, session, one, *kept.place) for one in (earlier, later))
    return results(before[::-1]), after


def _added(kept: _Kept, before: list[float], after: list[Counted]) -> tuple[_Kept, SessionFigures]:
    times, current, best, new = before + results(after), {}, dict(kept.best), []
    for name, size in FIGURES.items() if kept.event != MULTI else [("single", 1)]:
        if values := list(rolling(times[max(0, len(before) - size) :], size)):
            current[name] = values.pop()
            if others := [*values, *([best[name]] if name in best else [])]:
                new += [name] * (current[name] < min(others))
            best[name] = min([current[name], *others])
    finished = [round(100 * time) for time in results(after) if time != DNF_TIME]
    kept = _Kept(
        *(kept.event, kept.solves + len(after), kept.finished + len(finished)),
        *(kept.total + sum(finished), tuple(best.items()), after[-1][:3] if after else kept.place),
    )
    mean = mean_of(kept.total, kept.finished) if kept.finished else None
    return kept, SessionFigures(kept.solves, current, best, new, mean, times[-_OPEN:])


def figures_of(database: sqlite3.Connection, session: str) -> SessionFigures:
    kept = _kept(database, session)
    return _added(kept, *_around(database, session, kept))[1]


def refresh(database: sqlite3.Connection, session: str, changed: StoredSolve | None = None) -> None:
    """Keep up with a write: to one solve, or else to any."""
    kept = _kept(database, session)
    kept = kept if changed and changed.place > kept.place else _Kept(kept.event)
    later = f"SELECT count(*) {_LIVE} AND ({IN_ORDER}) > (?, ?, ?)"
    if database.execute(later, [session, *kept.place]).fetchone()[0] > 2 * _OPEN:
        before, after = _around(database, session, kept)
        kept, _ = _added(kept, before, after[:-_OPEN])
    database.execute("UPDATE sessions SET figures = ? WHERE name = ?", [json.dumps(kept), session])
