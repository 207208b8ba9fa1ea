"""Positions by chance, uniform over the legal ones."""

import os
from collections.abc import Mapping
from functools import cache
from random import Random

from ..nodes import NODE_AT
from .pieces import CORNER_PLACES, EDGE_PLACES, broken_laws, stickers_from
from .stickers import IDENTITY, SOLVED


def random_position(rng: Random, fixed: Mapping[int, int] | None = None) -> bytes:
    """A uniform choice among the legal positions that have each `fixed` sticker at its place.

    Users keep seeds, so the same draws must always give the same position.
    """
    fixed = fixed or {}
    taken = {NODE_AT[place] for place in fixed.values()}
    placed = {NODE_AT[home] for home in fixed}
    while True:  # one assembly in twelve is legal
        choice = dict(fixed)
        for kind in (EDGE_PLACES, CORNER_PLACES):
            free = [places for places in kind if NODE_AT[places[0]] not in taken]
            rng.shuffle(free)
            for home, *_ in kind:
                if NODE_AT[home] not in placed:
                    choice[home] = rng.choice(free.pop())
        if not broken_laws(position := _moving(choice)[:54]):
            return position


def seeded_position(seed: int) -> bytes:
    """The position that a seed stands for."""
    return random_position(Random(seed))


def _moving(choice: Mapping[int, int]) -> bytes:
    """The permutation that takes each of these stickers to its place, its piece with it."""
    table = bytearray(IDENTITY)
    for home, place in choice.items():
        for one, other in zip(stickers_from(home), stickers_from(place), strict=True):
            table[one] = other
    return bytes(table)


@cache
def _levels() -> list[list[bytes]]:
    """For each piece in turn, a legal permutation to each place that the earlier ones leave.

    Every legal position is one product of a permutation from each level, and no two are alike.
    """
    edge, last_edge, last_corner = EDGE_PLACES[-2], EDGE_PLACES[-1], CORNER_PLACES[-1]
    mends = {
        "swap": _moving({edge[0]: last_edge[0], last_edge[0]: edge[0]}),
        "flip": _moving({last_edge[0]: last_edge[1]}),
        "twist": _moving({last_corner[0]: last_corner[1]}),
    }

    def legal(home: int, place: int) -> bytes:
        table = _moving({place: home} | {home: place})
        while broken := broken_laws(table):
            table = mends[broken[0]].translate(table)
        return table

    return [
        *(
            [legal(kind[at][0], place) for piece in kind[at:] for place in piece]
            for kind, spare in ((CORNER_PLACES, 1), (EDGE_PLACES, 2))
            for at in range(len(kind) - spare)
        ),
        [legal(edge[0], place) for place in edge],
    ][::-1]


def any_position() -> bytes:
    """A position from the system's randomness."""
    number, position = int.from_bytes(os.urandom(24)), SOLVED  # far more bits than there are cubes
    for level in _levels():
        number, choice = divmod(number, len(level))
        position = position.translate(level[choice])
    return position
