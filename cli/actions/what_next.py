"""`next`, from a start and the moves made since."""

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.solver.cases.sets import OwnAlgorithms
from rubik.solver.hands.model import Hands
from rubik.solver.what_next import Next, what_next
from rubik.starts import Start


def next_after(
    start: Start,
    moves: str,
    cross: str | None,
    hands: Hands,
    own: OwnAlgorithms = (),
    method: str = "cfop",
) -> tuple[Cube, Next]:
    """The cube as it now is, and what to do with it."""
    cube, played = start.cube.copy().apply(moves), codes_of(moves)
    return cube, what_next(cube, cross, hands, own, played, method)
