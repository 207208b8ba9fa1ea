"""Which of several equally short solutions is the most comfortable, and in which hold."""

from collections.abc import Sequence

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION
from rubik.moves import FACE_TURNS, LAYERS

from ..solution import Solution

# The price of a quarter turn; a half turn costs one more. B is dear because it takes a regrip.
_PRICES = {"R": 2, "U": 2, "L": 3, "D": 3, "F": 4, "B": 14}
COSTS = bytes(_PRICES[LAYERS[turn // 3]] + (turn % 3 == 1) for turn in FACE_TURNS)

# The four holds that keep the cross on the bottom; ties go to the first.
Y_ROTATIONS = tuple(ROTATION[name] for name in ("", "y2", "y", "y'"))

# For each hold, the cost of each turn as named before the rotation.
COST_ROWS = tuple(
    bytes(COSTS[rotation.renaming[turn]] for turn in FACE_TURNS) for rotation in Y_ROTATIONS
)


def cost(turns: bytes) -> int:
    """The price of some face turns."""
    return sum([COSTS[turn] for turn in turns])


def best_of(solutions: Sequence[Solution]) -> Solution:
    """The shortest of some solutions in face turns; then the most comfortable; then the first."""
    if len(solutions) == 1:
        return solutions[0]
    return min(solutions, key=lambda s: (s.length, cost(codes_of(s.moves))))
