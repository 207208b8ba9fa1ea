"""What a command was asked to do with a cube, and what came of it.

The terminal, worker processes and the web page all solve through these.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rubik.solver import Solution
from rubik.solver.comfort import best_of
from rubik.solver.cross import list_crosses, solve_each
from rubik.solver.deadline import TIMEOUT, Deadline
from rubik.solver.search import PLAIN, Limits
from rubik.solver.whole.methods import EFFORT, MAX_LENGTH, shortest, solve_colors
from rubik.starts import Start


class Answer(NamedTuple):
    """The best solution, each color's (`rivals`), and the list that --all asks for."""

    start: Start
    method: str
    best: Solution
    rivals: Sequence[Solution]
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
        rivals = solve_each(start.cube, self.cross, self.method, self.limits, deadline)
        best, solutions = best_of(rivals), None
        if self.extra is not None:
            solutions = list_crosses(start.cube, best, self.limits, deadline, self.extra)
        return Answer(start, self.method, best, rivals, solutions)


class SolveTask(NamedTuple):
    """`solve`."""

    cross: str = "white"
    method: str = "cfop"
    effort: int = EFFORT
    max_length: int = MAX_LENGTH
    timeout: float = TIMEOUT

    def run(self, start: Start) -> Answer:
        rivals = solve_colors(start.cube, *self)
        best, caveat = shortest(rivals), ""
        if self.method == "two-phase" and best.length > self.max_length:
            caveat = f"found nothing as short as {self.max_length}; this is the best found"
        return Answer(start, self.method, best, rivals, None, caveat)
