"""Choose the tables for a goal: built-in ones where they cover it, and else ones made for it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import starmap
from typing import NamedTuple

from rubik.geometry.pieces import main_sticker
from rubik.geometry.rotations import Rotation
from rubik.moves import FACE_TURNS

from .goal import Goal, Layout, conditions_of
from .tables.catalog import CROSSES
from .tables.table import Factor, Table
from .turns import movable

Parts = frozenset[bytes]  # each the main sticker of a piece, or the places of a group


class Bound(NamedTuple):
    """A table, as read after a rotation. Its entry is a lower bound on the moves to a goal."""

    table: Table
    rotation: Rotation

    @property
    def factors(self) -> list[Factor]:
        return _read_after(self)[0]


@lru_cache(maxsize=256)
def _read_after(bound: Bound) -> tuple[list[Factor], list[tuple[bytes, bool]], Parts]:
    """A bound's factors, their places and whether each is ordered, and the parts they cover."""
    factors = [factor.after(bound.rotation) for factor in bound.table.factors]
    return factors, [(one.places, one.coordinate.ordered) for one in factors], _parts_in(factors)


def parts_of(goal: Goal, turns: bytes) -> Parts:
    """What a goal asks of the pieces that these turns can move; any one part if they move none."""
    places = [_part(one.places) for one in conditions_of(goal)]
    moving = movable(turns)
    return frozenset([one for one in places if not moving.isdisjoint(one)] or [min(places)])


@cache
def _part(places: bytes) -> bytes:
    return bytes([main_sticker(places[0])] if len(places) == 1 else sorted(places))


def _parts_in(factors: Sequence[Factor]) -> Parts:
    return frozenset(
        _part(part)
        for factor in factors
        for part in (
            [bytes([one]) for one in factor.places]
            if factor.coordinate.ordered
            else [factor.places]
        )
    )


def built_in_bounds(goal: Goal, turns: bytes, tables: Sequence[Table]) -> list[Bound] | None:
    """The tables that fit a goal and add to the earlier ones; None if they do not cover it."""
    # With fewer faces a cross is never shorter, so its tables still give bounds.
    is_subset = set(turns) < set(FACE_TURNS)
    for usable in ([one for one in tables if one.turns == turns], CROSSES if is_subset else ()):
        layout, chosen = Layout(goal), dict[Bound, Parts]()
        for bound in (Bound(table, rotation) for table in usable for rotation in table.rotations):
            _, places, parts = _read_after(bound)
            is_new = not any(map(parts.issubset, chosen.values()))
            if is_new and all(starmap(layout.homes_at, places)):
                chosen[bound] = parts
        if chosen and parts_of(goal, turns) <= frozenset().union(*chosen.values()):
            return list(chosen)
    return None
