"""A whole solve as text, as cubers write a reconstruction."""

from collections.abc import Iterator

from rubik import Algorithm, Cube
from rubik.cube import center_color
from rubik.geometry.rotations import ROTATIONS
from rubik.moves import readable
from rubik.solver import Solution
from rubik.solver.methods.solve import LESSONS
from rubik.solver.reports.layout import wrapped
from rubik.solver.reports.titles import stage_title
from rubik.solver.wording import counted

from ..actions.solving import Answer
from ..words.basics import ALREADY_SOLVED
from ..words.links import twizzle_link
from ..words.solutions import (
    before_cancellation,
    other_colors,
    other_style,
    over_optimum,
    stage_length,
    staged_length,
)
from .crosses import hold_line
from .style import bold, net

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
        from .lessons import lesson_lines

        yield from lesson_lines(cube, solution, draws)
    else:
        yield from _stages(cube, solution, draws)
    if others := other_colors(answer):
        yield f"Other colors: {others}"
    yield from filter(None, [other_style(answer)])
    yield f"Watch it: {link(answer)}"


def _rows(solution: Solution) -> list[tuple[str, str]]:
    rows = [(solution.rotation, "inspection")] if solution.rotation else []
    for stage in solution.stages:
        title, count = stage_title(stage, solution.cross), stage_length(stage, solution)
        is_judged = stage.name == "cross" and solution.optimal_length is not None
        aside = f"{count}, {over_optimum(count, solution)}" if is_judged else count
        title += f": {stage.how}" if stage.how else ""
        rows.append((readable(stage.moves), f"{title} ({aside})" if count else title))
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
        yield wrapped(readable(str(solution)), "  ")


def link(answer: Answer) -> str:
    """A Twizzle link that plays the solve."""
    solution, setup = answer.best, answer.start.scramble
    if setup is None:
        # Undo the solve, from the hold in which Twizzle's colors are most like the cube's.
        end = answer.start.cube.copy().apply(str(solution))
        rotation = max(ROTATIONS, key=lambda one: _likeness(end, Cube().apply(one.name)))
        setup = str(Algorithm(rotation.name) + Algorithm(str(solution)).inverse())
    lines = [f"{moves} // {title}".strip() for moves, title in _rows(solution)]
    return twizzle_link(setup, "\n".join(lines) or solution.moves)


def _likeness(one: Cube, other: Cube) -> list[bool]:
    return [center_color(one, face) == center_color(other, face) for face in "DFR"]
