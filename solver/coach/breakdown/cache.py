"""Timed solves' breakdowns on disk, so that a report works out only those that are new.

It lies beside the tables. Whatever is wrong with it, the worst outcome is that it is made anew.
"""

import json
import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from typing import Any

from rubik import __version__
from rubik.files.rows import Solve

from ...engine.tables.cache import BREAKDOWNS, folder
from ...methods.method import Split
from .breakdowns import Breakdown, break_down, timed_replay

_FORMAT = 5  # raise this when a solve is split or measured in another way
_MOST = 300_000  # solves; beyond them, those that came first are dropped


class Breakdowns:
    """Use it in a `with` block, which ends by keeping the new ones."""

    def __init__(self) -> None:
        self._path = os.path.join(folder(), BREAKDOWNS)
        self._database: sqlite3.Connection | None = None
        self._new: list[tuple[bytes, str]] = []

    def __enter__(self) -> "Breakdowns":
        return self

    def of(self, solves: Sequence[Solve]) -> list[Breakdown | None]:
        """For a few hundred solves. One has none unless its moves are timed, and solve it."""
        keys = [_key(solve) if solve.moves and solve.scramble else b"" for solve in solves]
        query = f"SELECT key, breakdown FROM solves WHERE key IN ({', '.join('?' * len(keys))})"
        kept = dict(self._run(query, [keys])) if any(keys) else {}
        return [
            self._of(solve, key, kept.get(key, "")) for solve, key in zip(solves, keys, strict=True)
        ]

    def _of(self, solve: Solve, key: bytes, kept: str) -> Breakdown | None:
        if not key:
            return None
        with suppress(LookupError, TypeError, ValueError):
            return _read(json.loads(kept))
        played = timed_replay(solve)
        found = played and break_down(*played)
        self._new.append((key, json.dumps(found, separators=(",", ":"), default=" ".join)))
        return found

    def __exit__(self, *_: object) -> None:
        if self._new:
            self._run("INSERT OR REPLACE INTO solves VALUES (?, ?)", self._new)
            self._run(
                "DELETE FROM solves WHERE rowid <= (SELECT max(rowid) FROM solves) - ?", [[_MOST]]
            )
        if self._database:
            self._database.close()

    def _run(self, statement: str, values: Sequence[Sequence[object]]) -> list[Any]:
        """Once for each of the `values`, in one transaction."""
        try:
            if not self._database:
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                self._database = sqlite3.connect(self._path, timeout=2)
                self._database.execute("CREATE TABLE IF NOT EXISTS solves (key UNIQUE, breakdown)")
            with self._database as database:
                return [row for one_run in values for row in database.execute(statement, one_run)]
        except (OSError, sqlite3.OperationalError):
            pass  # busy, full or read-only
        except sqlite3.Error:
            self._discard()
        return []

    def _discard(self) -> None:
        if self._database:
            self._database.close()
        self._database = None
        with suppress(OSError):
            os.unlink(self._path)


def _key(solve: Solve) -> bytes:
    text = f"{__version__} {_FORMAT} {solve.scramble} | {solve.moves}"
    return blake2b(text.encode(errors="replace"), digest_size=12).digest()


@cache
def _pairs(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _read(data: Any) -> Breakdown | None:
    if data is None:
        return None
    method, color, splits = data
    for split in splits:
        split[4], split[5] = _pairs(split[4]), _pairs(split[5])
    return Breakdown(method, color, tuple(map(Split._make, splits)))
