"""What a search looks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.pieces import CORNER_PLACES, EDGE_PLACES, read_pieces, stickers_from
from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import IDENTITY, PADDING, SOLVED
from rubik.nodes import FACES, NODE_AT

from ..errors import check_choice, check_cube, listed


class Condition(NamedTuple):
    """The stickers that belong at `homes` lie on `places`, in any order."""

    homes: bytes
    places: bytes


def _among_themselves(places: Iterable[int]) -> Condition:
    return Condition(ordered := bytes(sorted(places)), ordered)


_EDGES, _CORNERS = (_among_themselves(p[0] for p in kind) for kind in (EDGE_PLACES, CORNER_PLACES))
ORIENTED = {"edges": (_EDGES,), "corners": (_CORNERS,), "both": (_EDGES, _CORNERS)}


@dataclass(frozen=True, init=False, repr=False)
class Goal:
    """Some pieces at home and turned right, as `Goal("DL FL BL DFL DBL L")`. The others are free.

    Edges, corners and centers are named by their places, with the letters in any order. `orient`
    asks for all `edges`, all `corners` or `both` to be oriented too. Raises InputError.
    """

    _conditions: frozenset[Condition]

    def __init__(self, pieces: str | Iterable[str] = "", orient: str | None = None) -> None:
        conditions = {_among_themselves([one]) for one in read_pieces(listed("pieces", pieces))}
        if orient is not None:
            check_choice("orient", orient, list(ORIENTED))
            conditions.update(ORIENTED[orient])
        if not conditions:
            raise InputError("the goal is empty; name some pieces, or what to orient")
        object.__setattr__(self, "_conditions", frozenset(conditions))

    def is_reached(self, cube: Cube, start: Cube | None = None) -> bool:
        """Whether a cube shows the goal.

        A piece belongs where the centers of `start` say, or else the cube's own. That matters
        after wide turns and slices, which move the centers.
        """
        held = rotation_of(position_of(check_cube(cube if start is None else start)))
        return holds_in(self, held.origins.translate(position_of(check_cube(cube)) + PADDING))

    def __repr__(self) -> str:
        singles = sorted(one.places[0] for one in self._conditions if len(one.places) == 1)
        names = ["".join(FACES[at // 9] for at in stickers_from(place)) for place in singles]
        orient = [name for name, both in ORIENTED.items() if self._conditions.issuperset(both)]
        return f"Goal({' '.join(names)!r}{f', orient={orient[-1]!r}' if orient else ''})"


# How the rest of the solver makes and reads goals. None of it is promised to users.


def conditions_of(goal: Goal) -> frozenset[Condition]:
    return goal._conditions


def _of(conditions: Iterable[Condition]) -> Goal:
    goal = object.__new__(Goal)
    object.__setattr__(goal, "_conditions", frozenset(conditions))
    return goal


def all_of(*goals: Goal) -> Goal:
    """The goal that is reached when all of these are."""
    return _of(one for goal in goals for one in goal._conditions)


def gathered(pieces: str) -> Goal:
    """These pieces are on each other's places, in any order and turned any way."""
    return _of([_among_themselves(b"".join(map(stickers_from, read_pieces(pieces))))])


def shifted(goal: Goal, homes: bytes = IDENTITY, places: bytes = IDENTITY) -> Goal:
    """The same goal for other stickers, or on other places. Both are permutations."""
    return _of(
        Condition(
            bytes(sorted(one.homes.translate(homes))), bytes(sorted(one.places.translate(places)))
        )
        for one in goal._conditions
    )


def holds_in(goal: Goal, state: bytes) -> bool:
    """Whether a state, with its stickers' homes already named for the goal, shows it."""
    table = state + PADDING
    return all(
        bytes(sorted(homes.translate(table))) == places for homes, places in goal._conditions
    )


class Layout:
    """Which stickers a goal puts where, as far as it says."""

    def __init__(self, goal: Goal) -> None:
        self._groups = [one for one in goal._conditions if len(one.places) > 1]
        self._home_at = {
            place: home
            for homes, places in goal._conditions
            if len(places) == 1
            for home, place in zip(stickers_from(homes[0]), stickers_from(places[0]), strict=True)
        }

    def homes_at(self, places: bytes, ordered: bool) -> bytes | None:
        """The stickers that end on these places, each or as a set; None if that is left open."""
        if all(map(self._home_at.__contains__, places)):
            return bytes([self._home_at[place] for place in places])
        if ordered or not self._groups:
            return None
        # Stickers are alike to the goal if their pieces lie the same way in each of its groups.
        by_home = self._kinds(
            [one.homes for one in self._groups], {h: h for h in self._home_at.values()}
        )
        by_place = self._kinds([one.places for one in self._groups], self._home_at)
        wanted = {by_place[place] for place in places}
        homes = bytes([home for home in SOLVED if by_home[home] in wanted])
        return homes if len(homes) == len(places) else None

    @staticmethod
    def _kinds(groups: list[bytes], known: dict[int, int]) -> list[object]:
        return [
            known.get(at, tuple(one in group for group in groups for one in stickers_from(at)))
            for at in sorted(NODE_AT)
        ]
