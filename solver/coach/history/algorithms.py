"""A cuber's own algorithms, which the history keeps among its settings."""

from collections.abc import Iterable, Iterator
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
from .database import History
from .settings import put_settings, setting_row, settings, store_settings

MOST_OWN_CASES = 4000  # the last layer has 3,915
_ALGORITHM, _OWN = "algorithm ", "own"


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
