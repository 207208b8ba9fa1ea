"""A session as a timer lists it: numbered solves with their averages, and an average's solves."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from rubik.files import Solve
from rubik.files.events import MULTI

from ..averages import DNF_TIME, FIGURES, average, rolling, trimmed
from .database import History
from .figures import Counted, counted, event_in, figures_of, results
from .rows import IN_ORDER, NEWEST_FIRST, SOLVES
from .solves import as_solves

_REACH = 40  # solves before one that are read for its averages, since some may have no result


class Listed(NamedTuple):
    """A solve, whose `number` is its place in the session."""

    key: str
    solve: Solve
    averages: tuple[float | None, ...] = ()


def _listed(
    history: History, database: sqlite3.Connection, row: Counted, number: int
) -> list[Listed]:
    """Nothing if it is damaged."""
    solves = as_solves(history, database, SOLVES.select(database, "WHERE key = ?", row.key))
    return [Listed(key, solve._replace(number=number)) for key, solve in solves.items()]


def listed_solves(
    history: History, session: str, skip: int, count: int, by_time: bool, sizes: Sequence[int]
) -> list[Listed]:
    """Some solves, from the newest or from the best, with the averages that they ended."""
    with history.reading() as database:
        if by_time:
            rows, first = counted(database, session, f"ORDER BY {IN_ORDER}"), 1
            ranks = [DNF_TIME if row.result is None else row.result for row in rows]
            places = sorted(range(len(rows)), key=ranks.__getitem__)[skip : skip + count]
        else:
            newest = f"ORDER BY {NEWEST_FIRST} LIMIT ? OFFSET ?"
            rows = counted(database, session, newest, count + _REACH, skip)[::-1]
            first = figures_of(database, session).solves - skip - len(rows) + 1
            places = list(reversed(range(len(rows))))[:count]
        has_averages, found = event_in(database, session) != MULTI, []
        for at in places:
            times = results(rows[max(0, at - _REACH) : at + 1])
            is_end = has_averages and rows[at].result is not None
            averages = tuple(
                average(times[-size:]) if is_end and len(times) >= size else None for size in sizes
            )
            listed = _listed(history, database, rows[at], first + at)
            found += [one._replace(averages=averages) for one in listed]
        return found


def solves_of(history: History, session: str, figure: str, is_best: bool) -> list[Listed]:
    """Those that make the best or the current one of FIGURES; none while there are too few."""
    size = FIGURES[figure]
    with history.reading() as database:
        rows = enumerate(counted(database, session, f"ORDER BY {IN_ORDER}"), 1)
        timed = [(number, row) for number, row in rows if row.result is not None]
        if not (values := list(rolling(results([row for _, row in timed]), size))):
            return []
        start = values.index(min(values)) if is_best else len(values) - 1
        made = timed[start : start + size]
        return [one for number, row in made for one in _listed(history, database, row, number)]


def trimmed_marks(times: Sequence[float]) -> list[bool]:
    """For each time of an average, whether it does not count."""
    order, trim = sorted(range(len(times)), key=times.__getitem__), trimmed(len(times))
    counting = set(order[trim : len(order) - trim])
    return [at not in counting for at in range(len(times))]
