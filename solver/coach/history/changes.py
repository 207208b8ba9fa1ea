"""One change to the history, written so that it can be taken back."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .tables import Row, Table, now

# The kinds of change. The last four are to sessions.
LOAD, SHEET, RENAME, MERGE, DELETE, MOVE = "load", "sheet", "rename", "merge", "delete", "move"
_KEPT = 50  # changes, besides the loads that stand


class Change(NamedTuple):
    """As the history lists it. A session's change has the session that its solves went `into`."""

    id: int
    kind: str
    name: str  # of the file or the session
    into: str = ""
    is_undo: bool = False  # whether it took such a change back
    at: int = 0  # Unix milliseconds


class Step(NamedTuple):
    """Some values of one row, before and after."""

    table: str
    key: str
    before: dict[str, Any]
    after: dict[str, Any]


@dataclass
class Counts:
    """What a change did. Solves that it added or removed are counted by their sessions."""

    added: Counter[str] = field(default_factory=Counter)
    removed: Counter[str] = field(default_factory=Counter)
    moved: int = 0
    changed: int = 0  # in their time, penalty or comment
    attempts: int = 0  # added, or if negative removed
    algorithms: int = 0


class Draft:
    """A change in the making, within one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database, self.counts = database, Counts()
        self.id: int = database.execute("SELECT coalesce(max(id), 0) + 1 FROM changes").fetchone()[
            0
        ]
        self.sessions: set[str] = set()  # whose solves it touches
        self.is_change = False
        self._steps: list[Step] = []

    @property
    def mark(self) -> str:
        return mark_of(self.id)

    def put(self, table: Table[Row], old: Row, new: Row) -> None:
        """Replace a row. Each stamp's values are a step of their own, and so are the rest."""
        if new == old:
            return
        table.write(self.database, [new])
        before, after = old._asdict(), new._asdict()
        differing = {name for name in before if before[name] != after[name]}
        groups = [(stamp, *names) for stamp, names in table.stamps.items()]
        for names in (*groups, tuple(differing.difference(*groups))):
            if differing.intersection(names):
                values = ({name: row[name] for name in names} for row in (before, after))
                self._steps.append(Step(table.name, old[0], *values))
        self._count(table.name, before, after, differing)
        self.is_change = True

    def confirm(self, table: Table[Row], row: Row, stamp: str) -> None:
        """A step that changes nothing. It keeps a value when the load that gave it is undone."""
        values = table.values(row, stamp) | {stamp: getattr(row, stamp)}
        self._steps.append(Step(table.name, row[0], values, values))

    def _count(
        self, table: str, before: dict[str, Any], after: dict[str, Any], differing: set[str]
    ) -> None:
        if table == "settings":
            is_algorithm = after["name"].startswith("algorithm ")
            self.counts.algorithms += is_algorithm and "value" in differing
        if table != "solves":
            return
        self.sessions |= {before["session"], after["session"]}
        if "deleted" in differing:
            (self.counts.removed if after["deleted"] else self.counts.added)[after["session"]] += 1
        elif not after["deleted"]:
            self.counts.moved += "session" in differing
            self.counts.changed += bool(differing & {"millis", "penalty", "dnf", "comment"})

    def finish(
        self, kind: str, name: str, into: str = "", is_undo: bool = False, removed: object = None
    ) -> Change | None:
        """List the change, if it was any. `removed` is what an undone load had brought."""
        if self.sessions:
            from .figures import refresh  # a sheet's change needs none of the file readers

            for session in self.sessions:
                refresh(self.database, session)
        if not self.is_change:
            return None
        change = Change(self.id, kind, name.encode(errors="replace").decode(), into, is_undo, now())
        self.database.execute(
            "INSERT INTO changes (id, kind, name, target, is_undo, at, steps, removed) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [*change, _compact(self._steps), _compact(removed)],
        )
        self.database.execute(
            "DELETE FROM changes WHERE id IN (SELECT id FROM changes "
            "WHERE kind != ? OR is_undo ORDER BY id DESC LIMIT -1 OFFSET ?)",
            [LOAD, _KEPT],
        )
        return change


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def steps_of_loads(database: sqlite3.Connection, after: int = 0) -> dict[int, list[Step]]:
    """Those of the loads that stand, by their numbers. A damaged list is passed over."""
    query = "SELECT id, steps FROM changes WHERE kind = ? AND NOT is_undo AND id > ? ORDER BY id"
    found = {}
    for number, steps in database.execute(query, [LOAD, after]):
        with suppress(TypeError, ValueError):
            found[number] = list(map(Step._make, json.loads(steps)))
    return found


def rewrite_steps(database: sqlite3.Connection, number: int, steps: list[Step]) -> None:
    database.execute("UPDATE changes SET steps = ? WHERE id = ?", [_compact(steps), number])


def mark_of(number: int) -> str:
    """What the column `loads` has in every row that this load's file had."""
    return f"({number})"


def changes_in(database: sqlite3.Connection) -> Sequence[Change]:
    """Those that can be taken back, the latest first."""
    rows = database.execute("SELECT id, kind, name, target, is_undo, at FROM changes ORDER BY -id")
    return [
        Change(number, str(kind), str(name), str(into), bool(is_undo), at if type(at) is int else 0)
        for number, kind, name, into, is_undo, at in rows
    ]
