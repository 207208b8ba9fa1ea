"""Each version of the history's format, and the way from one to the next.

Format 1 has attempts at the cross, 2 those of other stages, 3 the page's solves, 4 sessions,
merging and undo, and 5 events, deleted sessions and an undo for each change. `settings` has what
the cuber chose, and `receipts` a key for each change of the page's, so that none is stored twice.

Users keep this file for years. Never change what a released version means: raise VERSION, add a
migration, and add a fixture of the old version to the tests.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, cast

VERSION = 5
APPLICATION = 0x52554249  # "RUBI"
_ATTEMPTS = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,        -- UTC, ISO 8601
    color TEXT NOT NULL,
    slot TEXT,                 -- for an x-cross
    level INTEGER NOT NULL,    -- the optimal length
    scramble TEXT NOT NULL,
    solution TEXT NOT NULL,
    length INTEGER,            -- null if the cross was not finished
    hints INTEGER NOT NULL,
    seconds REAL NOT NULL,     -- of planning
    passed INTEGER NOT NULL,
    source TEXT NOT NULL,      -- new, missed or export
    repeats INTEGER REFERENCES attempts
)
"""
_SOLVES = """
CREATE TABLE solves (
    key TEXT PRIMARY KEY,      -- from its date, scramble and time: the same on every device
    session TEXT NOT NULL,
    rank INTEGER NOT NULL,     -- with position, its place in the session
    position INTEGER NOT NULL,
    number INTEGER,
    date TEXT NOT NULL,        -- ISO 8601, or as its file had it
    scramble TEXT NOT NULL,
    millis INTEGER,            -- without the penalty
    penalty INTEGER NOT NULL,  -- seconds
    dnf INTEGER NOT NULL,
    comment TEXT NOT NULL,
    splits TEXT NOT NULL,      -- the milliseconds of each phase, with spaces between
    moves TEXT NOT NULL,
    source TEXT NOT NULL,
    deleted INTEGER NOT NULL,
    session_at INTEGER NOT NULL,  -- when each was last changed, in Unix ms; by an export, in s
    penalty_at INTEGER NOT NULL,
    comment_at INTEGER NOT NULL,
    deleted_at INTEGER NOT NULL,
    load INTEGER               -- the load that added it
)
"""
_CHANGES = """
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,        -- load, sheet, rename, merge, delete or move
    name TEXT NOT NULL,        -- of the file or the session
    target TEXT NOT NULL,      -- the session that solves went into
    is_undo INTEGER NOT NULL,  -- whether it took such a change back
    at INTEGER NOT NULL,
    steps TEXT NOT NULL,       -- JSON: each is a table, a key, and values before and after
    removed TEXT NOT NULL      -- JSON: what an undone load had brought
)
"""
_EXPORTED = "BETWEEN 1 AND 99999999999"  # a stamp in seconds
# What takes each version to the next. A migration and the write that needs it are one transaction.
_STATEMENTS = {
    0: [_ATTEMPTS, f"PRAGMA application_id = {APPLICATION}"],
    1: [
        "ALTER TABLE attempts ADD COLUMN stage TEXT NOT NULL DEFAULT 'cross'",
        "ALTER TABLE attempts ADD COLUMN pairs INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN case_name TEXT",
        "UPDATE attempts SET pairs = 1 WHERE slot IS NOT NULL",
    ],
    2: [
        "CREATE TABLE solves (key, time, scramble, millis, penalty, moves)",
        "CREATE TABLE receipts (key TEXT PRIMARY KEY)",
    ],
    3: [
        "ALTER TABLE attempts ADD COLUMN kind TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN recognition REAL",
        "ALTER TABLE attempts ADD COLUMN load INTEGER",
        "ALTER TABLE solves RENAME TO solves_3",
        _SOLVES,
        "CREATE INDEX solves_in_order ON solves (session, deleted, rank, position, key)",
        "CREATE TABLE sessions (name TEXT PRIMARY KEY, rank INTEGER NOT NULL, figures TEXT)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, at INTEGER NOT NULL)",
        "CREATE TABLE loads (id INTEGER PRIMARY KEY, name TEXT NOT NULL, replaced TEXT NOT NULL)",
    ],
    4: [
        _CHANGES,
        "ALTER TABLE solves ADD COLUMN time_at INTEGER NOT NULL DEFAULT 0",
        # An export's solve has its stamp in whichever values were not edited since.
        *(
            f"UPDATE solves SET time_at = {stamp} WHERE time_at = 0 AND {stamp} {_EXPORTED} "
            "AND source NOT IN ('timer', 'typed')"
            for stamp in ("session_at", "comment_at", "penalty_at")
        ),
        *(f"ALTER TABLE {table} RENAME COLUMN load TO loads" for table in ("solves", "attempts")),
        *(
            f"UPDATE {table} SET loads = '(' || loads || ')' WHERE loads IS NOT NULL"
            for table in ("solves", "attempts")
        ),
        "ALTER TABLE attempts ADD COLUMN key TEXT",
        *(
            f"ALTER TABLE sessions ADD COLUMN {column}"
            for column in (
                *(f"{name} TEXT NOT NULL DEFAULT ''" for name in ("event", "method")),
                *("deleted INTEGER NOT NULL DEFAULT 1", "successor TEXT"),
                *(
                    f"{name}_at INTEGER NOT NULL DEFAULT 0"
                    for name in ("event", "method", "deleted")
                ),
            )
        ),
    ],
}
_OPEN_SESSIONS = """UPDATE sessions SET deleted = 0, deleted_at = 1
    WHERE EXISTS (SELECT 1 FROM solves WHERE session = name AND solves.deleted = 0)"""
_FULL = 14  # moves of a scramble
_FIRST_LOOKS = dict.fromkeys(("Line", "Hook", "Dot"), "two-look-oll")
_FIRST_LOOKS |= dict.fromkeys(("Adjacent", "Diagonal"), "two-look-pll")


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Bring a database from its version to today's."""
    if version == VERSION:
        return
    for step in range(version, VERSION):
        for statement in _STATEMENTS[step]:
            database.execute(statement)
    if version < 4:
        _move_solves(database)
    database.execute(_OPEN_SESSIONS)
    _key_attempts(database)
    for (name,) in database.execute("SELECT name FROM settings").fetchall():
        rename = "UPDATE OR IGNORE settings SET name = ? WHERE name = ?"
        database.execute(rename, [_setting_name(str(name)), name])
    for number, name, replaced in database.execute(
        "SELECT id, name, replaced FROM loads"
    ).fetchall():
        change = "INSERT INTO changes VALUES (?, 'load', ?, '', 0, 0, ?, 'null')"
        database.execute(change, [number, name, _steps_of(replaced)])
    database.execute("DROP TABLE loads")
    database.execute(f"PRAGMA user_version = {VERSION}")


def _move_solves(database: sqlite3.Connection) -> None:
    """Version 3 had no sessions, and told them by the moves."""
    query = "SELECT key, time, scramble, millis, penalty, moves FROM solves_3 ORDER BY time, rowid"
    if old := database.execute(query).fetchall():
        _carry_over(database, old)
    database.execute("DROP TABLE solves_3")


def _carry_over(database: sqlite3.Connection, old: Sequence[Sequence[Any]]) -> None:
    """A damaged value is kept as it is."""
    from .rows import SOLVES, StoredSolve, keys_of, rank_of  # a drill starts without file readers

    rows, positions = [], Counter[str]()
    for key, date, scramble, millis, mark, moves in old:
        session, source = session_of(scramble, moves)
        positions[session] += 1
        penalty: Any = {"": 0, "+2": 2, "DNF": 0}.get(mark, str(mark).encode())
        rank, at = rank_of(str(date)), positions[session]
        row = StoredSolve(
            *(str(key), session, rank, at, at, date, scramble, millis),
            *(penalty, int(mark == "DNF"), "", "", moves, source),
        )
        # Every such solve had a date, so one without stays a damaged one.
        rows.append(row if rank else row._replace(date=cast(str, str(date).encode())))
    sound = [at for at, row in enumerate(rows) if not row.bad_column()]
    for at, key in zip(sound, keys_of([rows[at].solve for at in sound], Counter()), strict=True):
        rows[at] = rows[at]._replace(key=key)
    SOLVES.write(database, rows)
    names = "INSERT INTO sessions (name, rank) VALUES (?, ?)"
    database.executemany(names, [(name, rank) for rank, name in enumerate(positions)])


def _key_attempts(database: sqlite3.Connection) -> None:
    """By what they hold, so that each device gives an attempt that they share the same key."""
    query = "SELECT id, time || seconds || stage || scramble || solution FROM attempts ORDER BY id"
    keys, counts = [], Counter[str]()
    for number, text in database.execute(query):
        counts[name := blake2b(str(text).encode(), digest_size=8).hexdigest()] += 1
        keys.append((f"{name}-{counts[name]}", number))
    database.executemany("UPDATE attempts SET key = ? WHERE id = ?", keys)


def _set_of(case: str) -> str:
    """The set of a case of CFOP, which version 4 knew by its name alone."""
    return _FIRST_LOOKS.get(case) or {"OLL ": "oll", "F2L ": "f2l"}.get(case[:4], "pll")


def _setting_name(name: str) -> str:
    if (case := name.removeprefix("algorithm of ")) != name:
        return f"algorithm own: {case}"
    case = name.removeprefix("algorithm ")
    return name if case == name else f"algorithm {_set_of(case)}: {case}"


def _steps_of(replaced: str) -> str:
    """Version 4 kept the rows that a load had replaced whole, before and after."""
    import json

    try:
        return json.dumps(list(_steps(*json.loads(replaced))))
    except (LookupError, TypeError, ValueError):
        return replaced  # damaged, as it was


def _steps(solves: list[Any], settings: list[Any]) -> Iterator[list[Any]]:
    for old, new in solves:
        from .rows import StoredSolve

        values = [dict(zip(StoredSolve._fields, row, strict=False)) for row in (old, new)]
        yield ["solves", old[0], *values]
    for old, new in settings:
        values = [{"value": row[1], "at": row[2]} for row in (old or ["", "", 0], new)]
        yield ["settings", _setting_name(new[0]), *values]


def session_of(scramble: object, moves: object) -> tuple[str, str]:
    """The session and the source. A short shuffle, or a pasted solve, is kept apart."""
    if not moves:
        return "Timer", "timer"
    times = [word.partition("@")[2] for word in str(moves).split()]
    is_whole = len(str(scramble).split()) >= _FULL and len(set(times)) > len(times) // 4
    return ("Virtual cube", "virtual") if is_whole else ("Shuffles", "shuffle")
