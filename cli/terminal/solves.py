"""A whole solve as text: as cubers write a reconstruction, or as a lesson for a beginner."""

from collections.abc import Iterator

from rubik import Algorithm, Cube
from rubik.cube import center_color
from rubik.geometry.rotations import ROTATIONS
from rubik.reading.urls import write_link
from rubik.solver import Solution
from rubik.solver.methods.solve import LESSONS

from ..actions.solving import Answer
from ..words.basics import counted, hold
from ..words.lessons import ALREADY_SOLVED, runs
from ..words.solutions import (
    before_cancellation,
    legend,
    lesson_title,
    other_colors,
    other_style,
    over_optimum,
    stage_title,
    staged_length,
)
from .crosses import hold_line
from .style import bold, net, wrapped

_WIDEST = 28  # columns of moves; a longer algorithm pushes its own comment aside


def solve_lines(answer: Answer, draws: bool) -> Iterator[str]:
    """The report of `solve`, after the start. `draws` adds the cube after each step."""
    cube, solution = answer.start.cube, answer.best
    if not solution.length:
        yield ALREADY_SOLVED
        return
    if not solution.stages:
        yield hold_line(cube, "")
        yield f"Solution: {bold(solution.moves)}  ({counted(solution.length, 'move')})"
    elif answer.method in LESSONS:
        yield from _lesson(cube, solution, draws)
    else:
        yield from _stages(cube, solution, draws)
    if others := other_colors(answer):
        yield f"Other colors: {others}"
    yield from filter(None, [other_style(answer)])
    yield f"Watch it: {link(answer)}"


def _rows(solution: Solution) -> list[tuple[str, str]]:
    rows = [(solution.rotation, "inspection")] if solution.rotation else []
    for stage in solution.stages:
        title, count = stage_title(stage, solution.cross), len(Algorithm(stage.moves))
        is_judged = stage.name == "cross" and solution.optimal_length is not None
        aside = f"{count}, {over_optimum(count, solution)}" if is_judged else count
        title += f": {stage.how}" if stage.how else ""
        rows.append((stage.moves, f"{title} ({aside})" if count else title))
    return rows


def _stages(cube: Cube, solution: Solution, draws: bool) -> Iterator[str]:
    yield hold_line(cube, solution.rotation) + "\n"
    rows, cube = _rows(solution), cube.copy()
    width = min(_WIDEST, max(len(moves) for moves, _ in rows))
    for moves, title in rows:
        yield f"  {bold(moves.ljust(width))}  // {title}"
        if draws and moves:
            yield f"\n{net(cube.apply(moves))}\n"
    yield f"\nTotal: {counted(solution.length, 'move')}{before_cancellation(solution)}"
    if staged_length(solution) > solution.length:
        yield wrapped(str(solution), "  ")


def _lesson(cube: Cube, solution: Solution, draws: bool) -> Iterator[str]:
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
    yield f"\nSolved, with {hold(cube)}: {counted(total, 'move')}{cancelled}."


def _move_lines(moves: str, by_name: bool) -> Iterator[str]:
    """A few moves to a line: a named sequence once, and others in fours."""
    if by_name:
        lines = [(" ".join(map(str, run.turns)), run.title) for run in runs(moves)]
    else:
        words = moves.split()
        lines = [(" ".join(words[at : at + 4]), "") for at in range(0, len(words), 4)]
    for turns, title in lines:
        yield f"        {bold(turns)}" + (f"   ({title})" if title else "")


def link(answer: Answer) -> str:
    """A Twizzle link that plays the solve."""
    solution, setup = answer.best, answer.start.scramble
    if setup is None:
        # Undo the solve, from the hold in which Twizzle's colors are most like the cube's.
        end = answer.start.cube.copy().apply(str(solution))
        rotation = max(ROTATIONS, key=lambda one: _likeness(end, Cube().apply(one.name)))
        setup = str(Algorithm(rotation.name) + Algorithm(str(solution)).inverse())
    lines = [f"{moves} // {title}".strip() for moves, title in _rows(solution)]
    return write_link(setup, "\n".join(lines) or solution.moves)


def _likeness(one: Cube, other: Cube) -> list[bool]:
    return [center_color(one, face) == center_color(other, face) for face in "DFR"]
