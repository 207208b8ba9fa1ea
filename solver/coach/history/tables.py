"""Rows whose values carry stamps, which say which of two copies of a value is the later.

| A stamp | Belongs to a value that |
|---|---|
| 0 | is of unknown age, as those of formats 1 to 3 are |
| Under EDITED | an export brought. It is the Unix second of its session's last solve there |
| From EDITED up | the cuber set. It is that Unix millisecond, or more than the stamp before |
"""

import sqlite3
import time
from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

EDITED = 10**11
# An export that lacks a penalty or a comment must go on this many seconds longer to count as the
# later one: the other may have had its last solves deleted.
CLEARLY_LATER = 3600
_LARGEST = 2**62  # of a number, so that SQLite can hold one more

Row = TypeVar("Row", bound=NamedTuple)


def now() -> int:
    """The stamp of an edit."""
    return max(EDITED, time.time_ns() // 10**6)


class Table(Generic[Row]):
    """A row's first field is its key. `stamps` has the fields that each stamp is for."""

    def __init__(self, name: str, row: type[Row], stamps: Mapping[str, tuple[str, ...]]) -> None:
        self.name, self.row, self.stamps = name, row, stamps
        self._kinds = tuple(row.__annotations__.values())
        self._columns = ", ".join(row._fields)

    def select(self, database: sqlite3.Connection, clauses: str = "", *values: object) -> list[Row]:
        """Rows as they are, sound or not."""
        found = database.execute(f"SELECT {self._columns} FROM {self.name} {clauses}", values)
        return list(map(self.row._make, found))

    def get(self, database: sqlite3.Connection, key: str) -> Row | None:
        rows = self.select(database, f"WHERE {self.row._fields[0]} = ?", key)
        return rows[0] if rows else None

    def write(self, database: sqlite3.Connection, rows: Iterable[Row]) -> None:
        """Add rows or replace them. The table's other columns stay as they are."""
        key, *others = self.row._fields
        updates = ", ".join(f"{name} = excluded.{name}" for name in others)
        database.executemany(
            f"INSERT INTO {self.name} ({self._columns}) VALUES (?{', ?' * len(others)}) "
            f"ON CONFLICT ({key}) DO UPDATE SET {updates}",
            rows,
        )

    def bad_column(self, row: Row) -> str | None:
        """SQLite keeps no checksum of a row, and holds any value in any column."""
        if not all(fits := list(map(isinstance, row, self._kinds))):
            return row._fields[fits.index(False)]
        return next((stamp for stamp in self.stamps if getattr(row, stamp) > _LARGEST), None)

    def values(self, row: Row, stamp: str) -> dict[str, Any]:
        return {name: getattr(row, name) for name in self.stamps[stamp]}

    def weight(self, row: Row, stamp: str) -> int:
        """Of two values, the one with more weight is kept."""
        at: int = getattr(row, stamp)
        is_marked = 0 < at < EDITED and any(self.values(row, stamp).values())
        return at + CLEARLY_LATER if is_marked else at

    def changed(self, row: Row, at: int, **values: Any) -> Row:
        """With new values as of `at`. They outweigh the old ones, whatever any clock said."""
        stamps = {
            stamp: max(at, self.weight(row, stamp) + 1)
            for stamp, names in self.stamps.items()
            if values.keys() & names
        }
        return row._replace(**values, **stamps)

    def merged(self, own: Row, other: Row) -> Row:
        """The weightier of each value. Where the age of neither is known, it is our own."""
        for stamp in self.stamps:
            ours, theirs = (
                (self.weight(row, stamp), repr(self.values(row, stamp))) for row in (own, other)
            )
            if theirs > ours and getattr(other, stamp):
                own = own._replace(**self.values(other, stamp), **{stamp: getattr(other, stamp)})
        return own
