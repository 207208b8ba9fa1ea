"""What a cuber has chosen once: their algorithms, their goal, their place in the course."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.moves import spell

from ...cases.catalog import SET_NAMES, case_set
from ...cases.last_layer import case_solved_by
from ...cases.pairs import Pairs, pair_solved_by, pairs_solved_by
from ...cases.sets import Listed, OwnAlgorithms
from ...cases.trapped import Trapped
from ...slots import SLOT_PLACES
from .changes import SHEET, Change, Draft
from .database import History, is_first
from .tables import Table, now

MOST_OWN_CASES = 4000  # the last layer has 3,915
CURRENT_SESSION = "session"  # its value is `=` and the name, which may be empty
_ALGORITHM, _OWN = "algorithm ", "own"


class Setting(NamedTuple):
    """A row of the table. An empty value is none."""

    name: str
    value: str = ""
    at: int = 0


SETTINGS = Table("settings", Setting, {"at": ("value",)})


def settings(history: History, start: str) -> dict[str, str]:
    """Those whose names start so, by the rest of their names."""
    clauses = "WHERE substr(name, 1, ?) = ? ORDER BY rowid"
    with history.reading() as database:
        rows = SETTINGS.select(database, clauses, len(start), start)
    return {str(name).removeprefix(start): str(value) for name, value, _ in rows if value}


def setting_row(database: sqlite3.Connection, name: str) -> Setting:
    row = SETTINGS.get(database, name)
    return row if row and not SETTINGS.bad_column(row) else Setting(name)


def put_settings(draft: Draft, values: Mapping[str, str]) -> None:
    for name, value in values.items():
        if (old := setting_row(draft.database, name)).value != value:
            draft.put(SETTINGS, old, SETTINGS.changed(old, now(), value=value))


def store_settings(history: History, values: Mapping[str, str], key: str = "") -> None:
    """A call with the `key` of an earlier one stores nothing."""
    with history.writing() as database:
        if is_first(database, key):
            put_settings(Draft(database), values)


def own_algorithms(history: History) -> OwnAlgorithms:
    """One for each case. A stored one that solves no case is left out."""
    return _read(tuple(settings(history, _ALGORITHM).items()))


@lru_cache(maxsize=1)
def _read(rows: tuple[tuple[str, str], ...]) -> OwnAlgorithms:
    return tuple(own for name, moves in rows for own in _listed(*name.partition(": ")[::2], moves))


def _listed(set_name: str, case: str, moves: str) -> Iterator[Listed]:
    with suppress(InputError):
        codes = codes_of(moves)
        if set_name == Pairs.name:
            yield from filter(None, [pair_solved_by(codes)])
        elif set_name == Trapped.name:
            found_in = pairs_solved_by(codes, set_name)
            yield from (own for own in found_in if _name(own).endswith(f": {case}"))
        elif set_name == _OWN and (found := case_solved_by(codes)):
            yield found._replace(name=case)
        elif set_name in SET_NAMES:
            own = Listed(case, codes, set=set_name)
            cases = case_set(set_name)
            if case in cases.listed and cases.fitting(own, cases.state_of(case)):
                yield own


def _name(own: Listed) -> str:
    """By its set, since two sets may have a case of one name."""
    if own.name:
        return f"{_ALGORITHM}{_OWN}: {own.name}"
    return f"{_ALGORITHM}{own.set}: {own.case}{f' at {SLOT_PLACES[own.slot]}' if own.slot else ''}"


class Kept(NamedTuple):
    """The algorithms that were stored, and how many others of the cuber's they replaced."""

    algorithms: list[Listed]
    replaced: int
    change: Change | None


def keep_algorithms(history: History, algorithms: OwnAlgorithms, sheet: str | None = None) -> Kept:
    """Store the first for each case. Those of a named `sheet` can be undone. Raises InputError."""
    firsts: dict[str, Listed] = {}
    for own in algorithms:
        firsts.setdefault(_name(own), own)
    names = {own.name for own in (*own_algorithms(history), *algorithms) if own.name}
    if len(names) > MOST_OWN_CASES:
        raise InputError(f"that would be over {MOST_OWN_CASES:,} cases of your own")
    values = {name: spell(own.codes) for name, own in firsts.items()}
    with history.writing() as database:
        replaced = sum(
            setting_row(database, name).value not in ("", values[name]) for name in values
        )
        put_settings(draft := Draft(database), values)
        change = None if sheet is None else draft.finish(SHEET, sheet)
    return Kept(list(firsts.values()), replaced, change)


def forget_algorithms(history: History, algorithms: Iterable[Listed]) -> None:
    store_settings(history, dict.fromkeys(map(_name, algorithms), ""))
