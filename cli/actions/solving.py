"""What was asked of a cube, and what came of it. Tasks can be sent to worker processes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, repeat
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rubik import InputError
from rubik.solver import Solution
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.solving import CrossSolver, Failure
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


_answer = partial(tuple.__new__, Answer)  # in half the time of the class


class Task(Protocol):
    def run(self, start: Start) -> Answer: ...


def run_all(task: Task, starts: Sequence[Start]) -> Iterator[list[Answer] | Failure]:
    """The answers as they come, some at a time, or the error in the place of one."""
    if not isinstance(task, CrossTask) or task.extra is not None:
        for start in starts:
            try:
                yield [task.run(start)]
            except (InputError, NoSolutionError) as error:
                yield error
        return
    solver, waiting = task.solver, iter(starts)
    for some in solver.solve_all(starts, task.timeout):
        if isinstance(some, tuple):
            asked, rest = islice(waiting, len(some[0])), (None, None, solver.options)
            columns = asked, repeat(solver.method), *some, *map(repeat, rest)
            yield list(map(_answer, zip(*columns, strict=False)))
        else:
            next(waiting)
            yield some


class CrossTask(NamedTuple):
    """`solve-cross`. An `extra` that is not None asks for every solution."""

    solver: CrossSolver
    timeout: float = TIMEOUT
    extra: int | None = None

    def run(self, start: Start) -> Answer:
        solver, deadline = self.solver, None if self.extra is None else Deadline(self.timeout)
        best, by_color = solver.solve_each(start.cube, self.timeout)
        solutions = solver.every(start.cube, best, self.extra or 0, deadline) if deadline else None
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
