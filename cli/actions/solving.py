"""What a command was asked to do with a cube, and what came of it.

The terminal, worker processes and the web page all solve through these.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rubik.solver import Solution
from rubik.solver.cross import list_crosses, solve_each
from rubik.solver.engine.deadline import TIMEOUT, Deadline
from rubik.solver.hands.comfort import best_of
from rubik.solver.methods.solve import EFFORT, shortest, solve_colors
from rubik.solver.search import PLAIN, Limits
from rubik.solver.solution import MAX_LENGTH
from rubik.starts import Start


class Answer(NamedTuple):
    """The best solution, each color's (`by_color`), and the list that --all asks for."""

    start: Start
    method: str
    best: Solution
    by_color: Sequence[Solution]
    solutions: Sequence[Solution] | None = None
    caveat: str = ""


class CrossTask(NamedTuple):
    """`solve-cross`. An `extra` that is not None asks for every solution."""

    cross: str = "white"
    method: str = "optimal"
    limits: Limits = PLAIN
    timeout: float = TIMEOUT
    extra: int | None = None

    def run(self, start: Start) -> Answer:
        deadline = Deadline(self.timeout)
        by_color = solve_each(start.cube, self.cross, self.method, self.limits, deadline)
        best, solutions = best_of(by_color), None
        if self.extra is not None:
            solutions = list_crosses(start.cube, best, self.limits, deadline, self.extra)
        return Answer(start, self.method, best, by_color, solutions)


class SolveTask(NamedTuple):
    """`solve`."""

    cross: str = "white"
    method: str = "cfop"
    effort: int = EFFORT
    max_length: int = MAX_LENGTH
    timeout: float = TIMEOUT

    def run(self, start: Start) -> Answer:
        by_color = solve_colors(start.cube, *self)
        best, caveat = shortest(by_color), ""
        if self.method == "two-phase" and best.length > self.max_length:
            caveat = f"found nothing as short as {self.max_length}; this is the best found"
        return Answer(start, self.method, best, by_color, None, caveat)
