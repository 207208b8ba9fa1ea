"""A whole solve as text: as cubers write a reconstruction, or as a lesson for a beginner."""

from collections.abc import Iterator

from rubik import Algorithm, Cube
from rubik.holds import ROTATIONS
from rubik.links import write_link
from rubik.solver import Solution, Stage
from rubik.solver.whole.stages import stage_title

from .tasks import Answer
from .terminal import bold, counted, hold, net, wrapped
from .views import hold_line, other_colors

_HEADINGS = {"oll": "Top face (OLL)", "pll": "Top layer (PLL)"}
_LEGEND = {
    "": "A letter turns one face a quarter turn clockwise, as you look at that face: U the top, D "
    "the bottom, R the right, L the left, F the front, B the back. R' turns it counterclockwise, "
    "and R2 half way round.",
    "y": "y turns the whole cube, the way that U turns the top.",
    "w": "Rw and Fw turn that face together with the middle layer next to it.",
    "M": "M turns the layer between L and R, the way that L turns.",
}


def solve_lines(answer: Answer, draws: bool) -> Iterator[str]:
    """The report of `solve`, after the start. `draws` adds the cube after each step."""
    cube, solution = answer.start.cube, answer.best
    if not solution.length:
        yield "The cube is already solved."
        return
    if not solution.stages:
        yield hold_line(cube, "")
        yield f"Solution: {bold(solution.moves)}  ({counted(solution.length, 'move')})"
    elif answer.method == "beginner":
        yield from _lesson(cube, solution, draws)
    else:
        yield from _stages(cube, solution, draws)
    if others := other_colors(answer):
        yield f"Other colors: {others}"
    yield f"Watch it: {link(answer)}"


def _rows(solution: Solution) -> list[tuple[str, str]]:
    rows = [(stage.moves, stage_title(stage, solution.cross)) for stage in solution.stages]
    return [(solution.rotation, "inspection")] * bool(solution.rotation) + rows


def _stages(cube: Cube, solution: Solution, draws: bool) -> Iterator[str]:
    yield hold_line(cube, solution.rotation) + "\n"
    rows, cube = _rows(solution), cube.copy()
    width = max(len(moves) for moves, _ in rows)
    for moves, title in rows:
        count = len(Algorithm(moves))
        yield f"  {bold(moves.ljust(width))}  // {title}" + f" ({count})" * (count > 0)
        if draws and moves:
            yield f"\n{net(cube.apply(moves))}\n"
    yield f"\nTotal: {counted(solution.length, 'move')}{before_cancellation(solution)}"


def _played(solution: Solution) -> int:
    return sum(len(Algorithm(stage.moves)) for stage in solution.stages)


def before_cancellation(solution: Solution) -> str:
    """An aside on the stages' sum, where that is more than the solution's length."""
    played = _played(solution)
    return f" ({played} before cancellation)" * (played > solution.length)


def legend(solution: Solution) -> str:
    """What a beginner needs to know of the notation that a solution uses."""
    used = " ".join(stage.moves for stage in solution.stages)
    return " ".join(text for key, text in _LEGEND.items() if key in used)


def lesson_title(stage: Stage, cross: str | None) -> str:
    """A stage's title for a beginner, to whom the cases' names mean nothing."""
    return _HEADINGS.get(stage.name) or stage_title(stage, cross).capitalize()


def _lesson(cube: Cube, solution: Solution, draws: bool) -> Iterator[str]:
    yield wrapped(legend(solution))
    yield "\n" + hold_line(cube, solution.rotation)
    cube, number = cube.copy().apply(solution.rotation), 0
    for stage in solution.stages:
        yield f"\n{lesson_title(stage, solution.cross)}" + ": nothing to do" * (not stage.parts)
        for part in stage.parts:
            number += 1
            yield wrapped(part.text, f"{number:>4}. ")
            yield f"        {bold(part.moves)}"
            cube.apply(part.moves)
            if draws:
                yield f"\n{net(cube)}\n"
    total = _played(solution)
    cancelled = f" ({solution.length} after cancellation)" * (total > solution.length)
    yield f"\nSolved, with {hold(cube)}: {counted(total, 'move')}{cancelled}."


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
    return [one._center_color(face) == other._center_color(face) for face in "DFR"]
