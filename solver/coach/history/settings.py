"""What a cuber has chosen once: their algorithms, and their place in the course."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.moves import spell

from ...cases.last_layer import case_solved_by
from ...cases.pairs import pair_solved_by
from ...cases.sets import Listed, OwnAlgorithms
from ...cases.two_look import FIRST_LOOKS
from ...slots import SLOT_PLACES
from .database import History

MOST_OWN_CASES = 4000  # the last layer has 3,915
_ALGORITHM, _CASE = "algorithm ", "algorithm of "
_SET = (
    "INSERT INTO settings (name, value, at) VALUES (?, ?, ?) "
    "ON CONFLICT (name) DO UPDATE SET value = excluded.value, at = max(excluded.at, at + 1)"
)


def settings(history: History, start: str) -> dict[str, str]:
    """Those whose names start so, by the rest of their names. An empty value is none."""
    query = "SELECT name, value FROM settings WHERE substr(name, 1, ?) = ? ORDER BY rowid"
    with history.reading() as database:
        rows = database.execute(query, [len(start), start]).fetchall()
    return {str(name).removeprefix(start): str(value) for name, value in rows if value}


def store_settings(history: History, values: Mapping[str, str]) -> None:
    now = time.time_ns() // 10**6
    with history.writing() as database:
        database.executemany(_SET, [(name, value, now) for name, value in values.items()])


def own_algorithms(history: History) -> OwnAlgorithms:
    """One for each case. A stored one that solves no case is left out."""
    return _read(tuple(settings(history, _ALGORITHM).items()))


@lru_cache(maxsize=1)
def _read(rows: tuple[tuple[str, str], ...]) -> OwnAlgorithms:
    return tuple(one for name, moves in rows for one in _listed(_ALGORITHM + name, moves))


def _listed(name: str, moves: str) -> Iterator[Listed]:
    with suppress(InputError):
        codes = codes_of(moves)
        if (look := name.removeprefix(_ALGORITHM)) in FIRST_LOOKS:  # it solves a full case too
            yield from [Listed(look, codes)] if case_solved_by(codes) else []
        elif pair := pair_solved_by(codes):
            yield pair
        elif found := case_solved_by(codes):
            yield Listed(*found, name=name.removeprefix(_CASE) if name.startswith(_CASE) else "")


def _name(one: Listed) -> str:
    if one.name:
        return _CASE + one.name
    return f"{_ALGORITHM}{one.case}{f' at {SLOT_PLACES[one.slot]}' if one.slot else ''}"


def keep_algorithms(history: History, algorithms: OwnAlgorithms) -> list[Listed]:
    """Store the first for each case, and return those. Raises InputError."""
    firsts: dict[str, Listed] = {}
    for one in algorithms:
        firsts.setdefault(_name(one), one)
    names = {one.name for one in (*own_algorithms(history), *algorithms) if one.name}
    if len(names) > MOST_OWN_CASES:
        raise InputError(f"that would be over {MOST_OWN_CASES:,} cases of your own")
    store_settings(history, {name: spell(one.codes) for name, one in firsts.items()})
    return list(firsts.values())


def forget_algorithms(history: History, algorithms: Iterable[Listed]) -> None:
    store_settings(history, dict.fromkeys(map(_name, algorithms), ""))
