"""Loading an export or another history: whole or not at all, and so that it can be undone."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rubik import InputError
from rubik.files import Progress, Solve, solves_in
from rubik.files.dates import unix_time
from rubik.files.lines import Read, check_size
from rubik.files.tally import Tally

from .attempts import COLUMNS, INSERT, Attempt
from .database import MAGIC, History, HistoryError, NewerHistoryError
from .figures import refresh
from .rows import CHANGES, StoredSolve, matched_keys, merged, new_keys, select, stored, write
from .solves import by_session, last_place, sound

_MAX_HISTORY = 1_000_000_000  # bytes
_SET = "INSERT OR REPLACE INTO settings (name, value, at) VALUES (?, ?, ?)"


class Loaded(NamedTuple):
    """What a load added and changed, what was here already, and what was left out."""

    solves: dict[str, int]  # the new ones, by session
    attempts: int
    changed: int
    known: int
    left_out: Tally
    is_change: bool
    is_export: bool  # and no history


class _Load:
    """One load, within its transaction."""

    def __init__(self, database: sqlite3.Connection, name: str, left_out: Tally) -> None:
        self.database, self.name, self.left_out = database, name, left_out
        self.number = database.execute("SELECT coalesce(max(id), 0) + 1 FROM loads").fetchone()[0]
        self.own = {row.key: row for row in select(database)}
        self.new: list[StoredSolve] = []
        self.replaced: list[tuple[StoredSolve, StoredSolve]] = []  # each before and after
        self.settings: list[tuple[Any, Any]] = []  # likewise
        self.attempts = self.known = 0
        self.is_export = False

    def add_solves(self, rows: list[StoredSolve]) -> None:
        keys = matched_keys(rows, [row.key for row in rows], self.own)
        for row, key in zip(rows, keys, strict=True):
            if (old := self.own.get(key)) is None:
                self.new.append(row)
            elif row == old or old.bad_column() or (new := merged(old, row)) == old:
                self.known += 1
            else:
                self.replaced.append((old, new))

    def add_export(self, sessions: dict[str, list[Solve]]) -> None:
        """Its values count as of its latest solve, in seconds: any change made here is later."""
        self.is_export, solves = True, [one for own in sessions.values() for one in own]
        at = max(2, *(int(unix_time(one.date) or 0) for one in solves))
        keys = iter(matched_keys(solves, new_keys(solves), self.own))
        for name, own in sessions.items():
            rows = list(zip(own, keys, strict=False))
            known = [self._update(self.own[key], one, at) for one, key in rows if key in self.own]
            # A session goes on where its earlier solves are, under whatever name.
            home = known[-1].session if known else stored(Solve(name), "", 0, 0).session
            last, position = last_place(self.database, home)
            last, position = max([(last, position), *(row.place[:2] for row in known)])
            rank = 0 if unix_time(own[0].date) else last
            for solve, key in rows:
                rank = max(rank, int(1000 * (unix_time(solve.date) or 0)))
                if key not in self.own:
                    position += 1
                    self.new.append(
                        stored(solve, key, rank, position, at - 1)._replace(session=home)
                    )

    def _update(self, old: StoredSolve, solve: Solve, at: int) -> StoredSolve:
        """A solve that is here, with what its timer has changed since."""
        theirs, new = stored(solve, old.key, 0, 0), old
        for when, names in () if old.bad_column() else CHANGES.items():
            values = {name: getattr(theirs, name) for name in names}
            is_said = when == "penalty_at" or all(values.values())  # not every format has the rest
            if is_said and at >= getattr(old, when) and old._replace(**values) != old:
                values[when] = at
                new = new._replace(**values)
        self.known += new == old
        self.replaced += [] if new == old else [(old, new)]
        return new

    def add_attempts(self, attempts: Iterable[Attempt]) -> None:
        known = defaultdict(list)
        for row in self.database.execute(f"SELECT {COLUMNS} FROM attempts"):
            known[_identity(Attempt._make(row))].append(row[0])
        numbers: dict[int | None, int | None] = {}  # each attempt's id there, and here
        for one in attempts:
            if same := known[_identity(one)]:
                numbers[one.id] = same.pop(0)
                continue
            new = one._replace(id=None, repeats=numbers.get(one.repeats))
            numbers[one.id] = self.database.execute(INSERT, new).lastrowid
            mark = "UPDATE attempts SET load = ? WHERE id = ?"
            self.database.execute(mark, [self.number, numbers[one.id]])
            self.attempts += 1
        if numbers:
            _renumber(self.database)

    def add_settings(self, settings: Iterable[tuple[str, str, int]]) -> None:
        own = {row[0]: row for row in _settings(self.database)}
        for new in settings:
            if (old := own.get(new[0])) is None or new[::-1] > old[::-1]:
                self.database.execute(_SET, new)
                self.settings.append((old, new))

    def finish(self) -> Loaded:
        rows = [*self.new, *(new for _, new in self.replaced)]
        write(self.database, rows, self.number)
        for session in {row.session for row in chain(rows, *self.replaced)}:
            refresh(self.database, session)
        if is_change := bool(rows or self.attempts or self.settings):
            self.database.execute(
                "INSERT INTO loads (id, name, replaced) VALUES (?, ?, ?)",
                [self.number, self.name, json.dumps([self.replaced, self.settings])],
            )
        added = Counter(row.session for row in self.new if not row.deleted)
        counts = self.attempts, len(self.replaced), self.known
        return Loaded(dict(added), *counts, self.left_out, is_change, self.is_export)


def load(
    history: History, read: Read, name: str, progress: Progress = None, keep: bool = True
) -> Loaded:
    """Add what an export or another history has and this one lacks; or only say what that is.

    Raises InputError and HistoryError.
    """
    first, left_out = read(), Tally()
    pieces = chain([first], iter(read, b""))
    if first.startswith(MAGIC):
        add = _from_history(pieces, left_out)
    else:
        sessions = by_session(left_out.solves(solves_in(lambda: next(pieces, b""), progress)))
        add = partial(_Load.add_export, sessions=sessions)
    with history.writing(keep) as database:
        add(one := _Load(database, name.encode(errors="replace").decode(), left_out))
        return one.finish()


def _from_history(pieces: Iterator[bytes], left_out: Tally) -> Callable[[_Load], None]:
    with TemporaryDirectory() as folder:
        other = History(Path(folder, "history"))
        with other.path.open("wb") as file:
            for piece in pieces:
                check_size(file.tell() + len(piece), _MAX_HISTORY)
                file.write(piece)
        try:
            attempts = other.attempts()
            with other.reading() as database:
                solves, settings = sound(other, select(database)), _settings(database)
                ranks = database.execute("SELECT name, rank FROM sessions").fetchall()
        except NewerHistoryError:
            raise InputError("that file is from a newer rubik, so nothing was loaded") from None
        except HistoryError:
            raise InputError("that file is not a sound history, so nothing was loaded") from None
    if other.damaged:
        left_out.reasons["damaged"] = len(other.damaged)

    def add(one: _Load) -> None:
        one.add_attempts(attempts)
        one.add_settings(settings)
        one.add_solves(solves)
        one.database.executemany(
            "INSERT INTO sessions (name, rank) VALUES (?, ?) "
            "ON CONFLICT (name) DO UPDATE SET rank = min(rank, excluded.rank)",
            ranks,
        )

    return add


def undo_load(history: History) -> str:
    """Take the latest load back, and name it. What it added goes, even if it was edited since.

    Raises InputError if there is none, and HistoryError.
    """
    with history.writing() as database:
        query = "SELECT id, name, replaced FROM loads ORDER BY id DESC"
        if not (latest := database.execute(query).fetchone()):
            raise InputError("there is no load to undo")
        number, name, replaced = latest
        try:
            solves, settings = json.loads(replaced)
            solves = [(StoredSolve(*old), StoredSolve(*new)) for old, new in solves]
        except (TypeError, ValueError):
            raise sqlite3.DatabaseError("its list of loads cannot be read") from None
        for old, new in solves:
            write(database, [old] if select(database, "WHERE key = ?", old.key) == [new] else [])
        for old, new in settings:
            same = "DELETE FROM settings WHERE name = ? AND value = ? AND at = ?"
            if database.execute(same, new).rowcount and old:
                database.execute(_SET, old)
        for table, column in (("solves", "load"), ("attempts", "load"), ("loads", "id")):
            database.execute(f"DELETE FROM {table} WHERE {column} = ?", [number])
        _renumber(database)
        database.execute("DELETE FROM sessions WHERE name NOT IN (SELECT session FROM solves)")
        for (session,) in database.execute("SELECT name FROM sessions").fetchall():
            refresh(database, session)
    return str(name)


def history_bytes(history: History) -> bytes:
    """The whole file, as it is between two writes. Raises HistoryError."""
    with history.reading() as database:
        return database.serialize()


def _settings(database: sqlite3.Connection) -> list[tuple[str, str, int]]:
    rows = database.execute("SELECT name, value, at FROM settings")
    return [row for row in rows if list(map(type, row)) == [str, str, int]]


def _renumber(database: sqlite3.Connection) -> None:
    """Number the attempts by their times, alike on every device."""
    query = "SELECT id, repeats FROM attempts ORDER BY time, scramble, seconds, solution, id"
    rows = database.execute(query).fetchall()
    numbers = {old: new for new, (old, _) in enumerate(rows, 1)}
    changes = [(-numbers[old], numbers.get(repeats), old) for old, repeats in rows]
    database.executemany("UPDATE attempts SET id = ?, repeats = ? WHERE id = ?", changes)
    database.execute("UPDATE attempts SET id = -id")


def _identity(attempt: Attempt) -> Attempt:
    return attempt._replace(id=None, repeats=None)
