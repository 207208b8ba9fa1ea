"""Taking a change back. That is a change too, and so can be taken back in its turn."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rubik import InputError

from .attempts import Attempt
from .changes import LOAD, Change, Counts, Step, changes_in, mark_of, rewrite_steps, steps_of_loads
from .database import History
from .devices import Contents, keyed_attempts, merge_history, renumber
from .merging import Merge
from .rows import SOLVES, StoredSolve
from .sessions import SESSIONS, StoredSession, has_solves, session_row
from .settings import SETTINGS
from .tables import EDITED, Table, now

_TABLES: dict[str, Table[Any]] = {table.name: table for table in (SOLVES, SESSIONS, SETTINGS)}


class Undone(NamedTuple):
    """The change that was taken back, what that did, and the change that would do it again."""

    change: Change
    counts: Counts
    edited: int  # of the solves that went, those that the cuber had edited
    redo: Change | None


def changes(history: History) -> Sequence[Change]:
    """Those that can be taken back, the latest first. Raises HistoryError."""
    with history.reading() as database:
        return changes_in(database)


def latest(history: History, kind: str) -> Change:
    """The latest change of a kind that still stands. Raises InputError and HistoryError."""
    for change in changes(history):
        if change.kind == kind and not change.is_undo:
            return change
    raise InputError(f"there is no {kind} to undo")


def undo(history: History, number: int, keep: bool = True) -> Undone:
    """Take a change back, or only say what that would do. What was changed since stays.

    A load is as if it had not been. The rest are undone by edits, which reach other devices.
    Raises InputError and HistoryError.
    """
    with history.writing(keep) as database:
        change = next((change for change in changes_in(database) if change.id == number), None)
        if not change:
            raise InputError(f"there is no change {number} to undo; it may be undone already")
        merge, query = Merge(database), "SELECT steps, removed FROM changes WHERE id = ?"
        merge.is_change, is_load = True, change.kind == LOAD and not change.is_undo
        try:
            had = _as_loaded(database, number) if is_load else []
            steps, removed = map(json.loads, database.execute(query, [number]).fetchone())
            if removed:
                merge_history(merge, _read_contents(*removed))
            steps = list(map(Step._make, steps))
            steps = _not_inherited(database, number, steps) if is_load else steps
            _step_back(merge, reversed(steps), change.kind != LOAD)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise sqlite3.DatabaseError("its list of changes cannot be read") from None
        taken = _take_out(merge, number) if is_load else None
        database.execute("DELETE FROM changes WHERE id = ?", [number])
        # To do it again needs all its solves: the loads that share some may be undone by then.
        brought = taken._replace(solves=had) if taken else None
        redo = merge.finish(change.kind, change.name, change.into, not change.is_undo, brought)
    solves = taken.solves if taken else []
    edited = sum(
        not row.deleted and max(row.penalty_at, row.comment_at) >= EDITED for row in solves
    )
    return Undone(change, merge.counts, edited, redo)


def _rows_with(database: sqlite3.Connection, condition: str, number: int) -> list[StoredSolve]:
    rows = SOLVES.select(database, f"WHERE {condition}", mark_of(number))
    return [row for row in rows if not row.bad_column()]


def _as_loaded(database: sqlite3.Connection, number: int) -> list[StoredSolve]:
    """A load's solves, without what later loads made of them."""
    rows = {row.key: row for row in _rows_with(database, "instr(loads, ?)", number)}
    later = [step for steps in steps_of_loads(database, number).values() for step in steps]
    for step in reversed(later):
        row = rows.get(step.key)
        if row and "session" not in step.after and step.after.items() <= row._asdict().items():
            rows[step.key] = row._replace(**step.before)
    return list(rows.values())


def _not_inherited(database: sqlite3.Connection, number: int, steps: list[Step]) -> list[Step]:
    """A later load that confirmed or changed a value takes over the step that gave it."""

    def place(step: Step, values: dict[str, Any]) -> str:
        return repr((step.table, step.key, sorted(values.items())))

    left = {place(step, step.after): step for step in steps}
    for later, its_steps in steps_of_loads(database, number).items():
        inherited = [
            step._replace(before=left.pop(place(step, step.before), step).before)
            for step in its_steps
        ]
        rewrite_steps(database, later, inherited)
    return [step for step in steps if place(step, step.after) in left]


def _step_back(merge: Merge, steps: Iterable[Step], is_edit: bool) -> None:
    """Give each row the values from before its steps, where it still has those from after."""
    rows: dict[tuple[str, str], tuple[Any, Any]] = {}
    for step in steps:
        table, place = _TABLES[step.table], (step.table, step.key)
        if place not in rows:
            if not (row := table.get(merge.database, step.key)) or table.bad_column(row):
                continue
            rows[place] = row, row
        old, row = rows[place]
        names = step.after.keys() - (table.stamps.keys() if is_edit else ())
        if all(getattr(row, name) == step.after[name] for name in names):
            values = {name: step.before[name] for name in names}
            rows[place] = (
                old,
                table.changed(row, now(), **values) if is_edit else row._replace(**values),
            )
    for (name, _), (old, row) in rows.items():
        merge.put(_TABLES[name], old, row)


def _take_out(merge: Merge, number: int) -> Contents:
    """Remove the rows that only this load had brought, and the sessions that had no others."""
    database, mark = merge.database, mark_of(number)
    solves = _rows_with(database, "loads = ?", number)
    attempts = keyed_attempts(database, "WHERE loads = ?", mark)
    database.executemany("DELETE FROM solves WHERE key = ?", [[row.key] for row in solves])
    database.execute("DELETE FROM attempts WHERE loads = ?", [mark])
    for table in ("solves", "attempts"):
        unmark = f"UPDATE {table} SET loads = replace(loads, ?, '') WHERE instr(loads, ?)"
        database.execute(unmark, [mark, mark])
    if attempts:
        renumber(database)
    emptied = []
    for name in dict.fromkeys(row.session for row in solves):
        merge.sessions.add(name)
        if not has_solves(database, name):
            emptied.append(session := session_row(database, name))
            merge.put(SESSIONS, session, session._replace(deleted=1, deleted_at=0))
    merge.counts.removed.update(row.session for row in solves if not row.deleted)
    merge.counts.attempts -= len(attempts)
    return Contents(solves, emptied, attempts, [])


def _read_contents(solves: list[Any], sessions: list[Any], attempts: list[Any], _: Any) -> Contents:
    return Contents(
        [row for row in map(StoredSolve._make, solves) if not row.bad_column()],
        list(map(StoredSession._make, sessions)),
        [(key, Attempt._make(attempt)) for key, attempt in attempts],
        [],
    )
