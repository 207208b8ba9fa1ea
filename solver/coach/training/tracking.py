"""Where the first pair's pieces will be after a cross."""

from typing import NamedTuple

from rubik import Cube, InputError
from rubik.geometry.pieces import read_pieces
from rubik.nodes import NODE_AT

from ...hands.model import Hands
from ...solution import Solution
from ...what_next import what_next


class Tracked(NamedTuple):
    """A slot, and the places of its corner and its edge in the hold that the cross ends in."""

    slot: str
    corner: str
    edge: str

    def misplaced(self, answer: str) -> list[str]:
        """Which of `corner` and `edge` an answer such as `UFR BL` has wrong. Raises InputError."""
        named = sorted((NODE_AT[place] for place in read_pieces(answer)), key=len, reverse=True)
        if list(map(len, named)) != [3, 2]:
            raise InputError("give the corner's place and the edge's, as in UFR BL")
        places = zip(("corner", "edge"), named, (self.corner, self.edge), strict=True)
        return [piece for piece, said, right in places if set(said) != set(right)]


def first_pair(cube: Cube, cross: Solution) -> Tracked:
    """The pair that is easiest after a cross. Raises InputError if that leaves none."""
    slots = what_next(cube.copy().apply(cross), cross.cross, Hands()).slots
    if not slots:
        raise InputError("this scramble leaves no pair to follow")
    return Tracked(slots[0].name, slots[0].corner, slots[0].edge)
