"""Solutions as text."""

from collections.abc import Iterator, Sequence

from rubik import Cube
from rubik.nodes import EDGES
from rubik.solver import Solution, Step
from rubik.solver.pieces import edge_colors
from rubik.starts import Start

from .terminal import STANDARD_HOLD, bold, counted, hold, net


def start_lines(start: Start) -> Iterator[str]:
    """What the user gave, how it is held, and its net."""
    if start.scramble is None:
        yield f"Your cube ({hold(start.cube)}):"
    else:
        yield f"Scramble ({STANDARD_HOLD}):"
        yield f"  {start.scramble or '(no moves)'}"
    yield f"\n{net(start.cube)}\n"


def hold_line(cube: Cube, rotation: str) -> str:
    """How to turn the whole cube before the moves."""
    held = hold(cube.copy().apply(rotation))
    return f"Hold: {held} ({f'rotate {rotation}' if rotation else 'no rotation'})"


def _node(edge: int) -> str:
    return f"{edge} {EDGES[edge]}"


def _step_lines(number: int, step: Step, held: Cube) -> Iterator[str]:
    flipped = " (flipped)" * (step.start == step.edge)
    route = f"node {_node(step.start)}{flipped} -> node {_node(step.edge)}"
    yield f"  {number}. {edge_colors(held, step.edge)} edge: {route}"
    yield f"     moves:  {' '.join(map(str, step.path))}  {[int(move) for move in step.path]}"
    yield f"     locked: {', '.join(map(_node, step.locked)) or 'nothing yet'}"


def _graph_lines(cube: Cube, solution: Solution) -> Iterator[str]:
    held = cube.copy().apply(solution.rotation)
    for number, step in enumerate(solution.steps, 1):
        yield from _step_lines(number, step, held)
    played = sum(len(step.path) for step in solution.steps)
    saved = played - solution.length
    yield f"Cancellation: {counted(played, 'quarter turn')} -> {solution.length}, saved {saved}"


def cross_lines(
    start: Start,
    solution: Solution,
    rivals: Sequence[Solution],
    solutions: Sequence[Solution] | None,
) -> Iterator[str]:
    """The whole report of `solve-cross`."""
    yield from start_lines(start)
    yield hold_line(start.cube, solution.rotation)
    if solution.steps:
        yield from _graph_lines(start.cube, solution)
    how = "optimal" if solution.optimal else "edge by edge"
    moves = bold(solution.moves) if solution.moves else "already solved"
    count = counted(solution.length, "move")
    yield f"{solution.cross.capitalize()} cross: {moves}  ({count}, {how})"
    if others := [f"{one.cross} {one.length}" for one in rivals if one is not solution]:
        yield f"Other colors: {', '.join(others)}"
    yield f"\n{net(start.cube.copy().apply(str(solution)))}"
    if solutions is not None:
        yield f"\n{counted(len(solutions), 'solution')}, shortest and most comfortable first:"
        for one in solutions:
            yield f"  {one.rotation:<6}{one.moves}  ({one.length})"


def short_line(line: int, solution: Solution) -> str:
    """One result of a file, ready to paste."""
    return f"{line}. {solution} // {solution.cross} cross, {counted(solution.length, 'move')}"
