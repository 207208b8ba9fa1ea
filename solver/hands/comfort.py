"""Which of several equally short solutions is the most comfortable, and in which hold."""

from collections.abc import Sequence
from functools import cache

from rubik.algorithm import codes_of
from rubik.geometry.rotations import Rotation
from rubik.moves import NAMES

from ..solution import Solution

# The price of a quarter turn; a half turn costs one more. B is dear because it takes a regrip.
_QUARTERS = {"R": 2, "U": 2, "L": 3, "D": 3, "F": 4, "B": 14, "M": 4, "E": 8, "S": 8}
_WIDE = 2  # more than the face alone
PRICES = bytes(
    _QUARTERS.get(name[0], 0) + _WIDE * name.count("w") + name.count("2") for name in NAMES
)


@cache
def prices_after(rotation: Rotation) -> bytes:
    """The price of each turn, as named before a rotation, for someone who makes it afterward."""
    return bytes([PRICES[code] for code in rotation.renaming[: len(NAMES)]])


def price(turns: bytes) -> int:
    return sum([PRICES[turn] for turn in turns])


def best_of(solutions: Sequence[Solution]) -> Solution:
    """The shortest of some solutions; then the most comfortable; then the first."""
    if len(solutions) == 1:
        return solutions[0]
    return min(solutions, key=lambda s: (s.length, price(codes_of(s.moves))))
