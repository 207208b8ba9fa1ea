"""The solves of the page's timer and virtual cube, in the history."""

import json
import os
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from rubik.files.rows import DNF, LONGEST_TIME, PLUS_TWO

from .averages import DNF_TIME, single
from .database import History

PENALTIES = {"": 0, PLUS_TWO: 2000, DNF: -1}  # as csTimer writes them
PRACTICE = "Practice"
_FULL = 14  # moves of a scramble
_SINCE = 3  # the first version of the history that has solves


class TimedSolve(NamedTuple):
    """A row of the table, whose columns say more."""

    key: str
    time: str
    scramble: str
    millis: int
    penalty: str
    moves: str

    @property
    def seconds(self) -> float:
        """What it counts in an average."""
        return (
            DNF_TIME
            if self.penalty == DNF
            else single((self.millis + PENALTIES[self.penalty]) / 1000)
        )

    @property
    def session(self) -> str:
        """A short shuffle, or a solution that was pasted whole, does not count with the others."""
        if not self.moves:
            return "Timer"
        times = [word.partition("@")[2] for word in self.moves.split()]
        is_whole = len(self.scramble.split()) >= _FULL and len(set(times)) > len(times) // 4
        return "Virtual cube" if is_whole else PRACTICE

    @property
    def is_sound(self) -> bool:
        try:
            return (
                list(map(type, self)) == [str, str, str, int, str, str]
                and 1970 < datetime.fromisoformat(self.time).year < 9999
                and 0 <= self.millis <= LONGEST_TIME * 1000
                and self.penalty in PENALTIES
            )
        except ValueError:
            return False


INSERT_SOLVE = "INSERT INTO solves VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO"


def timed_solves(history: History) -> list[TimedSolve]:
    """Every sound solve, oldest first. Raises HistoryError."""
    if not os.path.exists(history.path):
        return []
    with history.reading() as (database, version):
        query = "SELECT * FROM solves ORDER BY time, rowid"
        rows = database.execute(query).fetchall() if version >= _SINCE else []
    return [solve for solve in map(TimedSolve._make, rows) if solve.is_sound]


def store_solve(history: History, solve: TimedSolve) -> None:
    """Add a solve, or change the penalty of the one that has its key. Raises HistoryError."""
    with history.writing() as database:
        database.execute(f"{INSERT_SOLVE} UPDATE SET penalty = excluded.penalty", solve)


def remove_solve(history: History, key: str) -> None:
    """Raises HistoryError."""
    with history.writing() as database:
        database.execute("DELETE FROM solves WHERE key = ?", [key])


def cstimer_export(solves: Sequence[TimedSolve]) -> bytes:
    """The solves as csTimer exports and imports them: a session for each kind."""
    sessions: dict[str, list[object]] = {}
    for one in solves:
        when = int(datetime.fromisoformat(one.time).timestamp())
        row = [[PENALTIES[one.penalty], one.millis], one.scramble, "", when]
        sessions.setdefault(one.session, []).append(
            [*row, [one.moves, "333", len(one.moves.split())]] if one.moves else row
        )
    about = {n: {"name": name, "opt": {}, "rank": n} for n, name in enumerate(sessions, 1)}
    document = {f"session{n}": rows for n, rows in enumerate(sessions.values(), 1)}
    properties = {"sessionData": json.dumps(about), "sessionN": len(sessions)}
    return json.dumps({**document, "properties": properties}).encode()
