"""A whole lesson at once, as `solve` prints it."""

from collections.abc import Iterator

from rubik import Cube
from rubik.moves import readable
from rubik.solver import Solution
from rubik.solver.holds import hold_words
from rubik.solver.reports.layout import wrapped
from rubik.solver.wording import counted

from ..words.lessons import runs
from ..words.solutions import legend, lesson_title, staged_length
from .crosses import hold_line
from .style import bold, net


def lesson_lines(cube: Cube, solution: Solution, draws: bool) -> Iterator[str]:
    yield wrapped(legend(solution))
    yield "\n" + hold_line(cube, solution.rotation)
    cube, number = cube.copy().apply(solution.rotation), 0
    for stage in solution.stages:
        yield f"\n{lesson_title(stage, solution.cross)}" + (
            ": nothing to do" if not stage.parts else ""
        )
        for part in stage.parts:
            number += 1
            yield wrapped(part.text, f"{number:>4}. ")
            yield from _move_lines(part.moves, solution.stages[0].name == "daisy")
            cube.apply(part.moves)
            if draws:
                yield f"\n{net(cube)}\n"
    total = staged_length(solution)
    cancelled = f" ({solution.length} after cancellation)" if total > solution.length else ""
    yield f"\nSolved, with {hold_words(cube)}: {counted(total, 'move')}{cancelled}."


def _move_lines(moves: str, by_name: bool) -> Iterator[str]:
    """A few moves to a line: a named sequence once, and others in fours."""
    if by_name:
        lines = [(" ".join(map(str, run.turns)), run.title) for run in runs(moves)]
    else:
        words = moves.split()
        lines = [(" ".join(words[at : at + 4]), "") for at in range(0, len(words), 4)]
    for turns, title in lines:
        yield f"        {bold(readable(turns))}" + (f"   ({title})" if title else "")
