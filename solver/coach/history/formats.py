"""Each version of the history's format, and the way from one to the next.

Users keep this file for years. Never change what a released version means: raise VERSION, add a
migration, and add a fixture of the old version to the tests.
"""

import sqlite3

VERSION = 4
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
}
_FULL = 14  # moves of a scramble


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Bring a database from its version to today's."""
    if version < VERSION:
        for statement in (one for step in range(version, VERSION) for one in _STATEMENTS[step]):
            database.execute(statement)
        _move_solves(database)
        database.execute(f"PRAGMA user_version = {VERSION}")


def _move_solves(database: sqlite3.Connection) -> None:
    """Version 3 had no sessions, and told them by the moves. A damaged value is kept as it is."""
    query = "SELECT key, time, scramble, millis, penalty, moves FROM solves_3 ORDER BY time, rowid"
    if old := database.execute(query).fetchall():
        from .rows import carry_over  # a drill starts without the readers of files

        carry_over(database, [(*row, *session_of(row[2], row[5])) for row in old])
    database.execute("DROP TABLE solves_3")


def session_of(scramble: object, moves: object) -> tuple[str, str]:
    """The session and the source. A short shuffle, or a pasted solve, is kept apart."""
    if not moves:
        return "Timer", "timer"
    times = [word.partition("@")[2] for word in str(moves).split()]
    is_whole = len(str(scramble).split()) >= _FULL and len(set(times)) > len(times) // 4
    return ("Virtual cube", "virtual") if is_whole else ("Shuffles", "shuffle")
