"""The goals that have names, and those of the first two layers."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import IDENTITY, play
from rubik.moves import invert
from rubik.nodes import LINKS, NODE_AT

from .engine.goal import Goal, all_of, gathered, shifted
from .roux_pieces import FIRST_BLOCK, SECOND_BLOCK
from .slots import PAIR_STICKERS, SLOTS

FINISHES = ("", "D", "D'", "D2")  # what a pseudo-cross may still need


@cache
def cross_goal(corners: tuple[int, ...] = (), edges: tuple[int, ...] | None = None) -> Goal:
    """The cross with some slots' pairs, or with the corners of some and the edges of others."""
    pieces = [PAIR_STICKERS[slot][0] for slot in corners]
    pieces += [PAIR_STICKERS[slot][1] for slot in (corners if edges is None else edges)]
    return Goal(["DF DR DB DL D F", *(NODE_AT[place] for place in pieces)])


class CrossGoal(NamedTuple):
    """One way to have a cross with pairs: its slots, and the turn of D that is left to make."""

    goal: Goal
    corners: tuple[int, ...]
    edges: tuple[int, ...]
    finish: str


def cross_goals(
    pairs: int, slots: tuple[int, ...] = SLOTS, pseudo: bool = False
) -> Iterator[CrossGoal]:
    """Every way to have a cross with so many pairs in these slots, the plainest first."""
    choices = list(combinations(slots, pairs))
    for finish in FINISHES if pseudo else FINISHES[:1]:
        undone = play(IDENTITY, invert(codes_of(finish)))
        mixed = product(choices, repeat=2) if pseudo else zip(choices, choices, strict=True)
        for corners, edges in sorted(mixed, key=lambda both: both[0] != both[1]):
            goal = cross_goal(corners, edges)
            yield CrossGoal(
                shifted(goal, places=undone) if finish else goal, corners, edges, finish
            )


@cache
def named_goals() -> dict[str, Goal]:
    """The goals of `rubik find --goal`."""
    return {
        "eo-line": Goal("DF DB D F", orient="edges"),
        "2x2x2": Goal("DBL DB DL BL D B L"),
        "2x2x3": Goal("DBL DFL DB DL DF BL FL D B L F"),
        "roux-first-block": Goal(FIRST_BLOCK),
        "roux-second-block": Goal(f"{FIRST_BLOCK} {SECOND_BLOCK}"),
        "domino": all_of(Goal(orient="both"), gathered("FR FL BR BL"), gathered("U D")),
        "oll": all_of(cross_goal(SLOTS), Goal(orient="both")),
        "solved": Goal(LINKS),
    }
