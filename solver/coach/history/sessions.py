"""The history's sessions, and what a cuber can do to them. Everything raises HistoryError."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from rubik import InputError
from rubik.errors import quote
from rubik.files.dates import unix_time
from rubik.files.events import are_one_puzzle, event_of, event_of_session
from rubik.files.rows import PLAYED

from ..averages import AT_A_JOINT, Result, leads_to, result
from .changes import DELETE, MERGE, MOVE, RENAME, Change, Draft
from .database import History, is_first
from .figures import event_in, refresh
from .rows import IN_ORDER, NEWEST_FIRST, SOLVES, StoredSolve
from .settings import CURRENT_SESSION, put_settings, setting_row
from .tables import Table, now

FIRST_SESSION = "Timer"
_LATELY = 50  # solves


class StoredSession(NamedTuple):
    """A row of the table, whose columns say more. By default it is as good as none."""

    name: str
    rank: int
    event: str = ""
    method: str = ""
    deleted: int = 1
    successor: str | None = None
    event_at: int = 0
    method_at: int = 0
    deleted_at: int = 0


SESSIONS = Table(
    "sessions",
    StoredSession,
    {"event_at": ("event",), "method_at": ("method",), "deleted_at": ("deleted", "successor")},
)
Sessions = dict[str, list[StoredSolve]]  # their solves by their names, oldest first


def names_in(database: sqlite3.Connection) -> list[str]:
    """A deleted session is back once it has solves, as from a device that went on in it."""
    is_used = "EXISTS (SELECT 1 FROM solves WHERE session = name AND solves.deleted = 0)"
    query = f"SELECT name FROM sessions WHERE deleted = 0 OR {is_used} ORDER BY rank, name"
    return [str(name) for (name,) in database.execute(query)]


def session_events(history: History) -> dict[str, str]:
    """The sessions in their order, each with its event."""
    with history.reading() as database:
        return {name: event_in(database, name) for name in names_in(database)}


def session_row(database: sqlite3.Connection, name: str) -> StoredSession:
    if (row := SESSIONS.get(database, name)) and not SESSIONS.bad_column(row):
        return row
    return StoredSession(name, database.execute("SELECT count(*) FROM sessions").fetchone()[0])


def with_event(row: StoredSession, event: str, at: int) -> StoredSession:
    is_same = event == (row.event or event_of_session(row.name))
    return row if is_same else SESSIONS.changed(row, at, event=event)


def is_of_another(database: sqlite3.Connection, name: str, event: str) -> bool:
    """A name keeps its event when its session is deleted, since an undo can bring that back."""
    is_used = session_row(database, name).event or SOLVES.select(
        database, "WHERE session = ? LIMIT 1", name
    )
    return bool(is_used) and event_in(database, name) != event


def session_for(database: sqlite3.Connection, name: str, event: str) -> StoredSession:
    """The session of this name, or of one like it if the name is another event's.

    A tab may not know yet that its session was given another event of the same cube.
    """
    while is_of_another(database, name, event):
        if has_solves(database, name) and are_one_puzzle(event_in(database, name), event):
            return session_row(database, name)
        name = f"{name} ({event})"
    row = session_row(database, name)
    return row if row.event or has_solves(database, name) else SESSIONS.changed(row, 1, event=event)


def opened(row: StoredSession, at: int = 1) -> StoredSession:
    return SESSIONS.changed(row, at, deleted=0, successor=None) if row.deleted else row


def open_session(draft: Draft, name: str, at: int = 1) -> None:
    old = session_row(draft.database, name)
    draft.put(SESSIONS, old, opened(old, at))


def followed(database: sqlite3.Connection, name: str) -> str:
    """The name that a session has now. A tab may know it by an old one."""
    seen = {name}
    while (row := session_row(database, name)).deleted and row.successor not in (None, *seen):
        if has_solves(database, name):
            break
        seen.add(name := str(row.successor))
    return name


def has_solves(database: sqlite3.Connection, name: str) -> bool:
    return bool(SOLVES.select(database, "WHERE session = ? AND deleted = 0 LIMIT 1", name))


def current_session(history: History, name: str | None) -> str:
    """The one to time in: that of this name, else the one chosen last, else the one used last."""
    with history.reading() as database:
        names, chosen = names_in(database), setting_row(database, CURRENT_SESSION).value
        for wanted in (name, chosen[1:] if chosen else None):
            if wanted is not None and (now_named := followed(database, wanted)) in names:
                return now_named
        timed = f"WHERE deleted = 0 AND source NOT IN (?, ?) ORDER BY {NEWEST_FIRST} LIMIT ?"
        latest = SOLVES.select(database, timed, *PLAYED, _LATELY)
    used = most_used(row for row in latest if not row.bad_column())
    return FIRST_SESSION if used is None else used


def most_used(rows: Iterable[StoredSolve]) -> str | None:
    """The session with most of the latest solves."""
    latest = sorted(rows, key=lambda row: row.place, reverse=True)[:_LATELY]
    uses = Counter(row.session for row in latest)
    return max(uses, key=uses.__getitem__, default=None)


def choose_session(draft: Draft, name: str) -> None:
    put_settings(draft, {CURRENT_SESSION: f"={name}"})


def by_session(rows: Iterable[StoredSolve]) -> Sessions:
    sessions = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.place):
        sessions[row.session].append(row)
    return dict(sessions)


def are_unrelated(rows: Sequence[StoredSolve], others: Sequence[StoredSolve]) -> bool:
    """Of two sessions that share no solve: whether neither plainly goes on from the other."""
    sides = []
    for session in (rows, others):
        timed = [row for row in session if not row.deleted and (row.millis or row.dnf)]
        ends = timed if len(timed) <= 2 * AT_A_JOINT else timed[:AT_A_JOINT] + timed[-AT_A_JOINT:]
        sides.append([Result(unix_time(row.date), result(row.solve) or 0) for row in ends])
    return all(sides) and not (leads_to(*sides) or leads_to(*sides[::-1]))


def free_name(name: str, taken: Container[str]) -> str:
    names = (f"{name or 'Imported'} ({number})" for number in count(2))
    return name if name not in taken else next(free for free in names if free not in taken)


def hand_over(draft: Draft, name: str, new_name: str, at: int) -> None:
    """Move all of a session into another, which is made if need be, and close it."""
    database = draft.database
    old, target = session_row(database, name), session_row(database, new_name)
    heir = opened(target, at)
    if new_name not in names_in(database):
        heir = SESSIONS.changed(heir, at, method=old.method) if old.method else heir
        heir = SESSIONS.changed(heir, at, event=event_in(database, name))._replace(rank=old.rank)
    draft.put(SESSIONS, target, heir)
    draft.put(SESSIONS, old, SESSIONS.changed(old, at, deleted=1, successor=new_name))
    for row in _sound(database, name):
        draft.put(SOLVES, row, SOLVES.changed(row, at, session=new_name))


def _sound(database: sqlite3.Connection, name: str) -> list[StoredSolve]:
    rows = SOLVES.select(database, f"WHERE session = ? ORDER BY {IN_ORDER}", name)
    return [row for row in rows if not row.bad_column()]


def _check_known(database: sqlite3.Connection, *names: str) -> None:
    for name in set(names).difference(names_in(database)):
        raise InputError(f"there is no session {quote(name)}")


def start_session(history: History, name: str, request: str = "", event: str = "") -> None:
    """Make it unless it is there, and go on in it. A `request` has its effect once."""
    with history.writing() as database:
        if is_first(database, request):
            row = session_for(database, name, event) if event else session_row(database, name)
            SESSIONS.write(database, [opened(row, now())])
            choose_session(Draft(database), row.name)


def rename_session(history: History, name: str, new_name: str) -> Change | None:
    """Raises InputError if another has that name."""
    if not new_name:
        raise InputError("a session needs a name")
    if new_name == name:
        return None
    with history.writing() as database:
        if new_name in names_in(database):
            raise InputError("another session has that name; to join them, merge this one into it")
        if is_of_another(database, new_name, event_in(database, name)):
            raise InputError("a deleted session of another event had that name; choose another")
        hand_over(draft := Draft(database), name, new_name, now())
        return draft.finish(RENAME, name, new_name)


def merge_session(history: History, name: str, into: str) -> Change | None:
    """Their solves are then in the order of their dates. Raises InputError."""
    with history.writing() as database:
        _check_known(database, name, into)
        if name == into:
            raise InputError("a session cannot be merged into itself")
        events = [event_of(event_in(database, one)).title for one in (name, into)]
        if events[0] != events[1] and has_solves(database, name):
            raise InputError(f"one session is of {events[0]} and the other of {events[1]}")
        draft = Draft(database)
        _keep_apart(draft, _sound(database, name), into)
        hand_over(draft, name, into, now())
        return draft.finish(MERGE, name, into)


def _keep_apart(draft: Draft, rows: Sequence[StoredSolve], into: str) -> None:
    """Solves with no dates come after those that are there, and are not shuffled among them."""
    last = "SELECT max(position) FROM solves WHERE session = ? AND rank = 0"
    if offset := draft.database.execute(last, [into]).fetchone()[0]:
        for row in rows:
            if not row.rank:
                draft.put(SOLVES, row, row._replace(position=row.position + offset))


def delete_session(history: History, name: str) -> Change | None:
    """With its solves. Raises InputError."""
    with history.writing() as database:
        _check_known(database, name)
        draft, at, old = Draft(database), now(), session_row(database, name)
        draft.put(SESSIONS, old, SESSIONS.changed(old, at, deleted=1, successor=None))
        for row in _sound(database, name):
            if not row.deleted:
                draft.put(SOLVES, row, SOLVES.changed(row, at, deleted=1))
        return draft.finish(DELETE, name)


def move_solve(history: History, key: str, into: str) -> Change | None:
    """Raises InputError."""
    with history.writing() as database:
        _check_known(database, into)
        row = SOLVES.get(database, key)
        if not row or row.bad_column() or row.deleted:
            raise InputError("this solve is not in the history")
        _check_suited([row], event_in(database, into))
        draft = Draft(database)
        if row.session != into:
            draft.put(SOLVES, row, SOLVES.changed(row, now(), session=into))
        return draft.finish(MOVE, row.session, into)


def _check_suited(rows: Iterable[StoredSolve], event: str) -> None:
    for row in rows:
        if not (row.deleted or row.suits(event)):
            raise InputError(f"the scramble {quote(row.scramble)} is not for the 3x3x3")


def chosen_methods(history: History) -> dict[str, str]:
    """Each session's, which is empty unless the cuber has chosen it."""
    with history.reading() as database:
        rows = SESSIONS.select(database)
    return {row.name: row.method for row in rows if not SESSIONS.bad_column(row)}


def choose_kind(history: History, name: str, **values: str) -> None:
    """Set a session's `event` or `method`. Raises InputError."""
    with history.writing() as database:
        _check_known(database, name)
        _check_suited(_sound(database, name), values.get("event", ""))
        SESSIONS.write(database, [SESSIONS.changed(session_row(database, name), now(), **values)])
        refresh(database, name)
