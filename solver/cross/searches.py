"""Searches for a cross and pairs from the middle of a solve, in whatever hold it is in."""

from functools import lru_cache

from rubik.geometry.rotations import ROTATION, Rotation
from rubik.moves import FACE_TURNS
from rubik.nodes import NODE_AT

from ..engine.goal import Goal
from ..engine.search import Query, Search
from ..goals import cross_goal, cross_goals
from ..hands.comfort import prices_after
from ..slots import CROSS_STICKERS, SLOTS

_AS_HELD = (ROTATION[""],)


@lru_cache(maxsize=1024)
def pairs_search(
    choices: tuple[tuple[int, ...], ...] = ((),),
    rotations: tuple[Rotation, ...] = _AS_HELD,
    turns: bytes = FACE_TURNS,
) -> Search:
    """The cross with the pairs of any one of these sets of slots, priced after each rotation."""
    prices = tuple(map(prices_after, rotations))
    return Search([Query(cross_goal(tuple(sorted(slots))), turns, prices) for slots in choices])


@lru_cache(maxsize=16)
def edges_search(edges: tuple[int, ...]) -> Search:
    """Some of the cross's edges, numbered in the order of CROSS_STICKERS."""
    goal = Goal(["D F", *(NODE_AT[CROSS_STICKERS[edge]] for edge in edges)])
    return Search([Query(goal, FACE_TURNS, (prices_after(_AS_HELD[0]),))])


@lru_cache(maxsize=256)
def count_search(
    pairs: int,
    slots: tuple[int, ...] = SLOTS,
    pseudo: bool = False,
    rotation: Rotation = _AS_HELD[0],
) -> Search:
    """The cross with so many pairs in these slots, priced after a rotation."""
    prices = (prices_after(rotation),)
    return Search(
        [Query(one.goal, FACE_TURNS, prices) for one in cross_goals(pairs, slots, pseudo)]
    )
