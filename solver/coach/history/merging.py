"""Bringing a file's rows into the history. This is the part that exports and backups share."""

import sqlite3
from collections.abc import Iterable, Sequence

from .changes import Draft, steps_of_loads
from .matching import Twins, twins_of
from .rows import SOLVES, StoredSolve
from .sessions import Sessions, by_session

_SAID = ("millis", "penalty", "dnf", "comment")


class Merge(Draft):
    """A load in the making. It counts what became of the solves that were here already."""

    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(database)
        self.known = 0
        self.taken = 0  # of those that differed: the file's values were taken
        self.kept = 0  # or some that were here stay
        self.deleted = 0  # the file has them, and they stay deleted
        self.own: Sessions = {}
        self.shared_attempts: list[int] = []  # the ids of those that the file has too
        self._damaged: set[str] = set()
        self._twins: list[str] = []
        self._stepped = {step.key for steps in steps_of_loads(database).values() for step in steps}

    def match(self, sessions: Sessions) -> Twins:
        """Read the history, and find the file's solves in it."""
        rows = SOLVES.select(self.database)
        self._damaged = {row.key for row in rows if row.bad_column()}
        self.own = by_session(row for row in rows if row.key not in self._damaged)
        twins = twins_of(sessions.values(), self.own.values())
        self._twins = [row.key for row in twins.values()]
        return twins

    def update(self, old: StoredSolve, new: StoredSolve, sides: Sequence[StoredSolve]) -> None:
        """Replace a row. `sides` are ours and the file's, each refined by the other."""
        self.put(SOLVES, old, new)
        for stamp in SOLVES.stamps if old.key in self._stepped else ():
            is_agreed = SOLVES.values(old, stamp) == SOLVES.values(sides[1], stamp)
            if is_agreed and getattr(old, stamp) == getattr(new, stamp):
                self.confirm(SOLVES, old, stamp)
        ours, theirs, result = ([getattr(row, name) for name in _SAID] for row in (*sides, new))
        if new.deleted:
            self.deleted += not sides[1].deleted
        elif ours == theirs:
            self.known += not old.deleted
        elif result == ours:
            self.kept += 1
        else:
            self.taken += 1

    def add(self, rows: Iterable[StoredSolve]) -> None:
        """New rows. One whose key a damaged row has is left out, since that stays as it is."""
        rows = [row for row in rows if row.key not in self._damaged]
        SOLVES.write(self.database, rows)
        marks = [(self.mark, row.key) for row in rows]
        self.database.executemany("UPDATE solves SET loads = ? WHERE key = ?", marks)
        self.counts.added.update(row.session for row in rows if not row.deleted)
        self.sessions.update(row.session for row in rows)
        self.is_change = self.is_change or bool(rows)

    def claim(self) -> None:
        """Mark the rows that other loads brought too, so that undoing those leaves them."""
        if not self.is_change:
            return
        for table, column, keys in (
            ("solves", "key", self._twins),
            ("attempts", "id", self.shared_attempts),
        ):
            self.database.executemany(
                f"UPDATE {table} SET loads = loads || ? WHERE {column} = ? AND loads IS NOT NULL",
                ((self.mark, key) for key in keys),
            )
