"""Solve the whole cube, by any method."""

from typing import TYPE_CHECKING, NamedTuple

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.moves import spell

from ..engine.deadline import TIMEOUT, check_timeout
from ..errors import check_choice, whole_number
from ..hands.styles import FileName, read_hands
from ..holds import cross_holds
from ..solution import EFFORT, MAX_LENGTH, ByColor, Solution, cheapest

if TYPE_CHECKING:
    from ..cases.sets import OwnAlgorithms
    from ..hands.model import Hands

METHODS = ("cfop", "layers", "beginner", "two-phase", "roux", "zz")
LESSONS = ("layers", "beginner")  # the methods whose stages have parts
MAX_EFFORT = 100


def solve(
    cube: Cube,
    cross: str = "white",
    method: str = "cfop",
    *,
    effort: int = EFFORT,
    max_length: int = MAX_LENGTH,
    timeout: float | None = TIMEOUT,
    style: str = "shortest",
    like: FileName = None,
    left_handed: bool = False,
    algs: FileName = None,
) -> Solution:
    """Solve the whole cube, and leave it as it was.

    `cfop`, `roux`, `zz`, `layers` and `beginner` solve in stages, from the best of the colors that
    `cross` lists; Roux and ZZ count a slice as one move.
    More `effort` (1-100) buys a shorter CFOP solve. `two-phase` takes at most 21 moves, and looks
    for at most `max_length` until `timeout` seconds have passed; then it gives the best found.

    CFOP in the `human` style is turned as people turn: `like` those in a file of reconstructions,
    or `left_handed`. `algs` names a file of last-layer algorithms to use.

    Raises InputError for a bad argument, OSError for a file that cannot be opened, and
    KernelMissingError without the C kernel.
    """
    own: OwnAlgorithms = ()
    if algs is not None:
        from ..cases.sheets import read_algorithms

        own = read_algorithms(algs, strict=True).algorithms
    hands = read_hands(style, like, left_handed)
    return WholeSolver(cross, method, effort, max_length, timeout, hands, own).solve_each(cube)[0]


class WholeSolver(NamedTuple):
    """One way to solve, for any number of cubes."""

    cross: str = "white"
    method: str = "cfop"
    effort: int = EFFORT
    max_length: int = MAX_LENGTH
    timeout: float | None = TIMEOUT
    hands: "Hands | None" = None
    algorithms: "OwnAlgorithms" = ()

    def check(self) -> None:
        """Raise InputError if the choices do not fit."""
        check_choice("the method", self.method, METHODS)
        is_unfit = self.hands or (self.algorithms and self.method not in ("roux", "zz"))
        if self.method != "cfop" and is_unfit:
            raise InputError("the human style and your own algorithms are for the cfop method")

    def solve_each(self, cube: Cube) -> ByColor:
        """A solution for each color that `cross` lists; just one where color plays no part."""
        self.check()
        holds, position = cross_holds(cube, self.cross), position_of(cube)
        effort = whole_number("effort", self.effort, 1, MAX_EFFORT)
        max_length = whole_number("the maximum length", self.max_length, 0)
        timeout = check_timeout(self.timeout)
        if self.method == "two-phase":
            from .two_phase import solve_two_phase

            turns = solve_two_phase(position, max_length, timeout, is_quick=True)
            solutions = [Solution(None, "", spell(turns), len(turns), False)]
        elif self.method == "layers":
            from .layers import solve_layers

            solutions = [solve_layers(cube, hold) for hold in holds]
        elif self.method == "beginner":
            from .beginner import solve_beginner

            solutions = [solve_beginner(cube, hold) for hold in holds]
        elif self.method != "cfop":
            from .known import framed

            solutions = [
                framed()[self.method].solve(position, hold, self.algorithms) for hold in holds
            ]
        else:
            from ..cases.last_layer import last_layer
            from .cfop import solve_cfop

            algorithms = last_layer(self.algorithms)
            if self.hands:
                from .human_cfop import solve_human

                return cheapest(
                    [solve_human(position, hold, effort, self.hands, algorithms) for hold in holds]
                )
            solutions = [solve_cfop(position, hold, effort, algorithms) for hold in holds]
        return cheapest([(solution.length, solution) for solution in solutions])
