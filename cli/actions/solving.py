"""What was asked of a cube, and what came of it. Tasks can be sent to worker processes."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rubik import InputError
from rubik.solver import Solution
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.solving import CrossSolver
from rubik.solver.engine.deadline import TIMEOUT, Deadline
from rubik.solver.errors import NoSolutionError
from rubik.solver.methods.solve import WholeSolver
from rubik.starts import Start

if TYPE_CHECKING:
    from rubik.solver.finder import Finder

FIND = "find"  # stands as the method of an answer to a goal


class Answer(NamedTuple):
    """The best solution, each color's, and the list that --all asks for."""

    start: Start
    method: str
    best: Solution
    by_color: Sequence[Solution]
    solutions: Sequence[Solution] | None = None
    missed_length: int | None = None  # what two-phase was asked for, and did not reach
    options: CrossOptions = CrossOptions()


class Task(Protocol):
    def run(self, start: Start) -> Answer: ...


def run_all(task: Task, starts: Sequence[Start]) -> Iterator[Answer | InputError | NoSolutionError]:
    """The answers as they come, or the error in the place of one."""
    if isinstance(task, CrossTask) and task.is_plain and (search := task.solver.batch(starts)):
        found = search.each(tuple(start.position for start in starts), task.timeout)
        method, options = task.solver.method, task.solver.options
        for start, best in zip(starts, chain.from_iterable(found), strict=True):
            if isinstance(best, Solution):
                yield Answer(start, method, best, (best,), None, None, options)
            else:
                yield best
        return
    for start in starts:
        try:
            yield task.run(start)
        except (InputError, NoSolutionError) as error:
            yield error


class CrossTask(NamedTuple):
    """`solve-cross`. An `extra` that is not None asks for every solution."""

    solver: CrossSolver
    timeout: float = TIMEOUT
    extra: int | None = None
    explains: bool = False

    @property
    def is_plain(self) -> bool:
        return self.extra is None and not self.explains

    def run(self, start: Start) -> Answer:
        solver, deadline = self.solver, None if self.extra is None else Deadline(self.timeout)
        best, by_color = solver.solve_each(start.cube, self.timeout)
        solutions = solver.every(start.cube, best, self.extra or 0, deadline) if deadline else None
        if self.explains:
            from rubik.solver.cross.explanation import explained

            best = explained(start.cube, best)
        return Answer(start, solver.method, best, by_color, solutions, None, solver.options)


class FindTask(NamedTuple):
    """`find`, with `extra` as for the cross."""

    finder: "Finder"
    timeout: float = TIMEOUT
    extra: int | None = None

    def run(self, start: Start) -> Answer:
        deadline, solutions = Deadline(self.timeout), None
        best = self.finder.best(start.cube, self.timeout)
        if self.extra is not None:
            solutions = self.finder.every(start.cube, best, self.extra, deadline)
        return Answer(start, FIND, best, [best], solutions)


class SolveTask(NamedTuple):
    """`solve`."""

    solver: WholeSolver

    def run(self, start: Start) -> Answer:
        solver = self.solver
        best, by_color = solver.solve_each(start.cube)
        is_long = solver.method == "two-phase" and best.length > solver.max_length
        return Answer(
            start, solver.method, best, by_color, None, solver.max_length if is_long else None
        )
