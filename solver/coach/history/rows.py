"""A solve as a row of the history: its key, its place, and how two copies of it merge."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, cast

from rubik import InputError
from rubik.files.dates import unix_time
from rubik.files.rows import DNF, LONGEST_TIME, PLUS_TWO, Solve
from rubik.geometry.stickers import SOLVED, play_plain

MOST_PENALTY = 100  # seconds
_ZONE_STEP = 900  # seconds by which time zones differ


class StoredSolve(NamedTuple):
    """A row of the table, whose columns say more."""

    key: str
    session: str
    rank: int
    position: int
    number: int | None
    date: str
    scramble: str
    millis: int | None
    penalty: int
    dnf: int
    comment: str
    splits: str
    moves: str
    source: str
    deleted: int = 0
    session_at: int = 0
    penalty_at: int = 0
    comment_at: int = 0
    deleted_at: int = 0

    @property
    def solve(self) -> Solve:
        seconds = None if self.millis is None else (self.millis + 1000 * self.penalty) / 1000
        splits = tuple([int(one) / 1000 for one in self.splits.split()])
        return Solve(
            *(self.session, self.number, self.date, self.scramble, seconds, self.penalty),
            *(bool(self.dnf), self.comment, splits, self.moves, self.source),
        )

    @property
    def place(self) -> tuple[int, int, str]:
        """What a session is sorted by."""
        return self.rank, self.position, self.key

    def bad_column(self) -> str | None:
        """SQLite keeps no checksum of a row, and holds any value in any column."""
        if not all(fits := list(map(isinstance, self, _KINDS))):
            return self._fields[fits.index(False)]
        if not 0 <= (self.millis or 0) <= 1000 * LONGEST_TIME:
            return "time"
        if not 0 <= self.penalty <= MOST_PENALTY:
            return "penalty"
        if not _SPLITS.fullmatch(self.splits):
            return "splits"
        try:
            is_cube = play_plain(SOLVED, self.scramble) or Solve(scramble=self.scramble).cube
            return None if is_cube and self.scramble else "scramble"
        except InputError:
            return "scramble"


_KINDS = tuple(StoredSolve.__annotations__.values())
_SPLITS = re.compile("(?:[0-9]{1,9} ?){0,200}+")
# What a user can change, by the column that says when they last did.
CHANGES = {
    "session_at": ("session",),
    "penalty_at": ("dnf", "penalty"),
    "comment_at": ("comment",),
    "deleted_at": ("deleted",),
}
COLUMNS = ", ".join(StoredSolve._fields)
IN_ORDER = "rank, position, key"


def identity(solve: Solve) -> str:
    """What its key begins with. Solves that share it are told apart by a count."""
    when = unix_time(solve.date)
    text = f"{int(when or 0)} {solve.millis} {solve.scramble}"
    return blake2b(text.encode(), digest_size=10).hexdigest()


def new_keys(solves: Iterable[Solve]) -> list[str]:
    keys, counts = [], Counter[str]()
    for name in map(identity, solves):
        counts[name] += 1
        keys.append(f"{name}-{counts[name]}")
    return keys


def matched_keys(
    solves: Sequence[Solve | StoredSolve], keys: Sequence[str], own: Mapping[str, StoredSolve]
) -> list[str]:
    """The keys of some solves, but for those that are here already: the keys that they have here.

    Another format of one timer may give a solve in hundredths and in local time. So one that has no
    twin here is matched by its scramble, its hundredths and the minute and second of its date.
    """
    keys = list(keys)
    others, taken = defaultdict(list), set(keys)
    for row in own.values():
        if row.key not in taken and not row.bad_column():
            others[row.scramble, (row.millis or 0) // 10].append(row)
    for at, solve in enumerate(solves if others else ()):
        alike = others.get((solve.scramble, (solve.millis or 0) // 10), [])
        twin = next((row for row in alike if _may_be_one_date(row.date, solve.date)), None)
        if twin and keys[at] not in own:
            keys[at] = twin.key
            alike.remove(twin)
    return keys


def _may_be_one_date(one: str, other: str) -> bool:
    first, second = unix_time(one), unix_time(other)
    if first is None or second is None:
        return True
    has_zones = one.endswith("+00:00") and other.endswith("+00:00")
    apart = int(first) - int(second)
    return not (apart if has_zones else apart % _ZONE_STEP)


def stored(solve: Solve, key: str, rank: int, position: int, at: int = 0) -> StoredSolve:
    """A new row, with values as of `at`. SQLite cannot hold half a character, as JSON can."""
    session, date, comment, moves = (
        text.encode(errors="replace").decode()
        for text in (solve.session, solve.date, solve.comment, solve.moves)
    )
    millis, number = solve.millis, min(solve.number or position, 2**62)
    splits = " ".join([str(max(0, round(1000 * one))) for one in solve.splits[:200]])
    return StoredSolve(
        *(key, session, rank, position, number, date, solve.scramble, millis and max(0, millis)),
        *(min(solve.penalty, MOST_PENALTY), int(solve.dnf), comment, splits, moves, solve.source),
        *(0, at, at, at),
    )


def merged(one: StoredSolve, other: StoredSolve) -> StoredSolve:
    """The later of each change. It is the same row whichever comes first, and however often."""
    values: dict[str, Any] = {}
    for group in ((when, *names) for when, names in CHANGES.items()):
        latest = max([getattr(row, name) for name in group] for row in (one, other))
        values |= zip(group, latest, strict=True)
    values["rank"], values["position"], _ = min(one.place, other.place)
    for name in ("number", "date", "splits", "moves", "source"):
        known = filter(None, (getattr(one, name), getattr(other, name)))
        values[name] = max(known, default=getattr(one, name))
    return one._replace(**values)


def select(database: sqlite3.Connection, clauses: str = "", *values: object) -> list[StoredSolve]:
    """Rows as they are, sound or not."""
    found = database.execute(f"SELECT {COLUMNS} FROM solves {clauses}", values)
    return list(map(StoredSolve._make, found))


def write(
    database: sqlite3.Connection, rows: Sequence[StoredSolve], load: int | None = None
) -> None:
    """Add rows as those of a `load`, or replace them. Their sessions are made as they come."""
    marks, updates = (
        ", ?" * len(StoredSolve._fields),
        ", ".join(f"{name} = excluded.{name}" for name in StoredSolve._fields),
    )
    database.executemany(
        f"INSERT INTO solves (load, {COLUMNS}) VALUES (?{marks}) "
        f"ON CONFLICT (key) DO UPDATE SET {updates}",
        ((load, *row) for row in rows),
    )
    add_sessions(database, (row.session for row in rows))


def add_sessions(database: sqlite3.Connection, names: Iterable[str]) -> None:
    database.executemany(
        "INSERT OR IGNORE INTO sessions (name, rank) SELECT ?, count(*) FROM sessions",
        ((name,) for name in dict.fromkeys(names)),
    )


def carry_over(database: sqlite3.Connection, old: Sequence[Sequence[Any]]) -> None:
    """Write the solves of version 3, each followed by its session and source."""
    rows, positions = [], Counter[str]()
    for key, date, scramble, millis, mark, moves, session, source in old:
        positions[session] += 1
        penalty: Any = {"": 0, PLUS_TWO: 2, DNF: 0}.get(mark, str(mark).encode())
        when, at = unix_time(str(date)), positions[session]
        row = StoredSolve(
            *(str(key), session, int(1000 * (when or 0)), at, at, date, scramble, millis),
            *(penalty, int(mark == DNF), "", "", moves, source),
        )
        if when is None:  # every such solve had a date, so it stays a damaged one
            row = row._replace(date=cast(str, str(date).encode()))
        rows.append(row)
    sound = [at for at, row in enumerate(rows) if not row.bad_column()]
    for at, key in zip(sound, new_keys(rows[at].solve for at in sound), strict=True):
        rows[at] = rows[at]._replace(key=key)
    write(database, rows)
