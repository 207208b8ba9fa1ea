"""Another history into this one. Two devices decide everything alike, whichever goes first."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rubik.files.events import event_of_session

from .attempts import COLUMNS, INSERT, Attempt
from .merging import Merge
from .rows import FACTS, SOLVES, StoredSolve, refined
from .sessions import (
    SESSIONS,
    Sessions,
    StoredSession,
    are_unrelated,
    by_session,
    free_name,
    most_used,
    names_in,
    session_row,
    with_event,
)
from .settings import SETTINGS, Setting, setting_row
from .tables import EDITED


class Contents(NamedTuple):
    """The sound rows of a history. Attempts come with their keys."""

    solves: list[StoredSolve]
    sessions: list[StoredSession]
    attempts: list[tuple[str, Attempt]]
    settings: list[Setting]


def keyed_attempts(
    database: sqlite3.Connection, clauses: str = "", *values: object
) -> list[tuple[str, Attempt]]:
    rows = database.execute(f"SELECT key, {COLUMNS} FROM attempts {clauses} ORDER BY id", values)
    return [(str(key), Attempt._make(fields)) for key, *fields in rows]


def merge_history(merge: Merge, contents: Contents) -> None:
    _merge_attempts(merge, contents.attempts)
    for setting in contents.settings:
        old = setting_row(merge.database, setting.name)
        merge.put(SETTINGS, old, SETTINGS.merged(old, setting) if old.at or old.value else setting)
    _merge_solves(merge, contents)
    merge.claim()
    if merge.counts.attempts:
        renumber(merge.database)


class _Side(NamedTuple):
    """One history's sessions. `twins` has the other's rows, by the keys of this one's."""

    sessions: Sessions
    names: set[str]  # of those that are open
    twins: Mapping[str, StoredSolve]
    rows: Mapping[str, StoredSession]

    def event(self, name: str) -> str:
        return (name in self.rows and self.rows[name].event) or event_of_session(name)


def _merge_solves(merge: Merge, contents: Contents) -> None:
    sessions = by_session(contents.solves)
    twins = merge.match(sessions)
    used = {name for name, rows in sessions.items() if not all(row.deleted for row in rows)}
    listed = {row.name for row in contents.sessions if not row.deleted or row.name in used}
    backward = {twins[row.key].key: row for row in contents.solves if row.key in twins}
    own_rows = {name: session_row(merge.database, name) for name in merge.own}
    ours, theirs = (
        _Side(merge.own, set(names_in(merge.database)), backward, own_rows),
        _Side(sessions, listed, twins, {row.name: row for row in contents.sessions}),
    )
    our_moves, their_moves = _moves(ours, theirs)
    _merge_sessions(merge, contents.sessions, sessions)
    for old in (row for rows in ours.sessions.values() for row in rows):
        moved = our_moves.of(old)
        if not (other := backward.get(old.key)):
            merge.put(SOLVES, old, moved)
        elif (other := their_moves.of(other)) == old:
            merge.update(old, old, (old, old))
        else:
            sides = refined(moved, other), refined(other, moved)
            merge.update(old, _merged(*sides), sides)
    merge.add(their_moves.of(row) for row in contents.solves if row.key not in twins)
    for moves, other_side in ((our_moves, theirs), (their_moves, ours)):
        for name, (new_name, _) in moves.items():
            _redirect(merge, name, new_name, is_closed=name not in other_side.names)
    _keep_events(merge, (ours, our_moves), (theirs, their_moves))


def _keep_events(merge: Merge, *sides: tuple[_Side, "_Moves"]) -> None:
    """A session with solves from one device alone has their event, whatever its name had here."""
    homes = [
        {
            moves.of(rows[0]).session: name
            for name, rows in side.sessions.items()
            if not all(row.deleted for row in rows)
        }
        for side, moves in sides
    ]
    for (side, _), own, others in zip(sides, homes, homes[::-1], strict=True):
        for home in own.keys() - others.keys():
            old = session_row(merge.database, home)
            merge.put(SESSIONS, old, with_event(old, side.event(own[home]), 1))


def _merged(own: StoredSolve, other: StoredSolve) -> StoredSolve:
    """Of two rows that are refined by each other, so that neither's facts say more."""
    facts = {
        name: min(getattr(own, name), getattr(other, name)) for name in FACTS if getattr(own, name)
    }
    facts["rank"], facts["position"], _ = min(own.place, other.place)
    return SOLVES.merged(own, other)._replace(**facts)


class _Moves(dict[str, tuple[str, int]]):
    """The sessions of one side that take another name, each with the stamp for that."""

    def of(self, row: StoredSolve) -> StoredSolve:
        if row.session not in self:
            return row
        name, at = self[row.session]
        return SOLVES.changed(row, at, session=name)


def _moves(*sides: _Side) -> tuple[_Moves, _Moves]:
    """A session follows its new name on the other device. Unrelated ones of one name stay apart."""
    ours, theirs = sides
    moves = _Moves(_renamed(ours, theirs)), _Moves(_renamed(theirs, ours))
    taken = ours.names | theirs.names
    for name in sorted(ours.names & theirs.names):
        if not any(name in moved for moved in moves) and _are_apart(ours, theirs, name):
            later = max((0, 1), key=lambda at: sides[at].sessions[name][0].place)
            moves[later][name] = new_name, _ = free_name(name, taken), EDITED
            taken.add(new_name)
    return moves


def _renamed(side: _Side, other: _Side) -> Iterator[tuple[str, tuple[str, int]]]:
    for name, rows in side.sessions.items():
        pairs = [(row, side.twins[row.key]) for row in rows if row.key in side.twins]
        if not pairs or not all(_gives_way(row, twin) for row, twin in pairs):
            continue
        if name not in other.names or _are_apart(side, other, name):
            twins = [twin for _, twin in pairs]
            yield name, (str(most_used(twins)), max(twin.session_at for twin in twins))


def _gives_way(row: StoredSolve, twin: StoredSolve) -> bool:
    """Whether a solve's session is the twin's from now on. A name wins over a CSV's none."""
    if row.session == twin.session:
        return False
    if "" in (row.session, twin.session) and max(row.session_at, twin.session_at) < EDITED:
        return row.session == ""
    return SOLVES.merged(row, twin).session == twin.session


def _are_apart(side: _Side, other: _Side, name: str) -> bool:
    """Sessions that the cuber gave one name on two devices are one. Timers' names mean less."""
    rows, others = side.sessions.get(name, []), other.sessions.get(name, [])
    twins = (side.twins.get(row.key) for row in rows)
    if not (rows and others) or any(twin and twin.session == name for twin in twins):
        return False
    if side.event(name) != other.event(name):
        return True
    return (rows[0].is_imported or others[0].is_imported) and are_unrelated(rows, others)


def _merge_sessions(merge: Merge, rows: Sequence[StoredSession], names: Iterable[str]) -> None:
    """Every one of the `names` gets a row, even if its own is damaged."""
    for row in rows:
        old = session_row(merge.database, row.name)
        new = SESSIONS.merged(old, row)._replace(rank=min(old.rank, row.rank))
        merge.put(SESSIONS, old, new if SESSIONS.get(merge.database, row.name) else row)
    for name in names:
        SESSIONS.write(merge.database, [session_row(merge.database, name)])


def _redirect(merge: Merge, name: str, new_name: str, is_closed: bool) -> None:
    old, heir = session_row(merge.database, name), session_row(merge.database, new_name)
    if is_closed and not old.deleted:
        merge.put(SESSIONS, old, SESSIONS.changed(old, 1, deleted=1, successor=new_name))
    if not heir.deleted_at:
        merge.put(SESSIONS, heir, SESSIONS.changed(heir, 1, deleted=0))


def _merge_attempts(merge: Merge, attempts: Iterable[tuple[str, Attempt]]) -> None:
    database = merge.database
    known = dict(database.execute("SELECT key, id FROM attempts"))
    numbers: dict[int | None, int | None] = {}  # each attempt's id there, and here
    for key, attempt in attempts:
        if key in known:
            merge.shared_attempts.append(known[key])
        else:
            new = attempt._replace(id=None, repeats=numbers.get(attempt.repeats))
            known[key] = database.execute(INSERT, [key, merge.mark, *new]).lastrowid
            merge.counts.attempts += 1
            merge.is_change = True
        numbers[attempt.id] = known[key]


def renumber(database: sqlite3.Connection) -> None:
    """Number the attempts by their times, alike on every device."""
    query = "SELECT id, repeats FROM attempts ORDER BY time, scramble, seconds, solution, key"
    rows = database.execute(query).fetchall()
    numbers = {old: new for new, (old, _) in enumerate(rows, 1)}
    changes = [(-numbers[old], numbers.get(repeats), old) for old, repeats in rows]
    database.executemany("UPDATE attempts SET id = ?, repeats = ? WHERE id = ?", changes)
    database.execute("UPDATE attempts SET id = -id")
