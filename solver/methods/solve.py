"""Solve the whole cube, by any method."""

from rubik import Cube
from rubik.cube import position_of
from rubik.moves import spell

from ..engine.deadline import TIMEOUT, check_timeout
from ..errors import check_choice, whole_number
from ..holds import cross_holds
from ..solution import MAX_LENGTH, Solution

METHODS = ("cfop", "beginner", "two-phase")
EFFORT, MAX_EFFORT = 4, 100


def solve(
    cube: Cube,
    cross: str = "white",
    method: str = "cfop",
    *,
    effort: int = EFFORT,
    max_length: int = MAX_LENGTH,
    timeout: float = TIMEOUT,
) -> Solution:
    """Solve the whole cube, and leave it as it was.

    `cfop` and `beginner` solve in stages, from the best of the colors that `cross` lists; more
    `effort` (1-100) buys a shorter CFOP solve. `two-phase` takes at most 21 moves, and looks for
    at most `max_length` until `timeout` seconds have passed; then it gives the best that it found.

    Raises InputError for a bad argument, and KernelMissingError without the C kernel.
    """
    return shortest(solve_colors(cube, cross, method, effort, max_length, timeout))


def shortest(solutions: list[Solution]) -> Solution:
    """The first of the shortest."""
    return min(solutions, key=lambda solution: solution.length)


def solve_colors(
    cube: Cube, cross: str, method: str, effort: int, max_length: int, timeout: float
) -> list[Solution]:
    """A solution for each color that `cross` lists; just one where color plays no part."""
    check_choice("the method", method, METHODS)
    check_timeout(timeout)
    holds = cross_holds(cube, cross)
    effort = whole_number("effort", effort, 1, MAX_EFFORT)
    max_length = whole_number("the maximum length", max_length, 0)
    if method == "cfop":
        from .cfop import solve_cfop

        return [solve_cfop(position_of(cube), hold, effort) for hold in holds]
    if method == "beginner":
        from .beginner import solve_beginner

        return [solve_beginner(cube, hold) for hold in holds]
    from .two_phase import solve_two_phase

    turns = solve_two_phase(position_of(cube), max_length, timeout)
    return [Solution(None, "", spell(turns), len(turns), False)]
