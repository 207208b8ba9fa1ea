"""Solutions as text."""

from collections.abc import Iterator

from rubik import Cube
from rubik.nodes import EDGES
from rubik.solver import Solution, Step
from rubik.solver.pieces import edge_colors
from rubik.solver.slots import cross_title
from rubik.starts import Start

from .tasks import Answer
from .terminal import STANDARD_HOLD, bold, counted, hold, net


def start_lines(start: Start, random: bool = False) -> Iterator[str]:
    """What the user gave, how it is held, and its net."""
    if start.scramble is None:
        yield f"Your cube ({hold(start.cube)}):"
    else:
        yield f"{'Random scramble' if random else 'Scramble'} ({STANDARD_HOLD}):"
        yield f"  {start.scramble or '(no moves)'}"
    yield f"\n{net(start.cube)}\n"


def hold_line(cube: Cube, rotation: str) -> str:
    """How to turn the whole cube before the moves."""
    held = hold(cube.copy().apply(rotation))
    return f"Hold: {held} ({f'rotate {rotation}' if rotation else 'no rotation'})"


def node_label(edge: int) -> str:
    """An edge node by number and name, as `8 FD`."""
    return f"{edge} {EDGES[edge]}"


def _step_lines(number: int, step: Step, held: Cube) -> Iterator[str]:
    flipped = " (flipped)" * (step.start == step.edge)
    route = f"node {node_label(step.start)}{flipped} -> node {node_label(step.edge)}"
    yield f"  {number}. {edge_colors(held, step.edge)} edge: {route}"
    yield f"     moves:  {' '.join(map(str, step.path))}  {[int(move) for move in step.path]}"
    yield f"     locked: {', '.join(map(node_label, step.locked)) or 'nothing yet'}"


def _graph_lines(cube: Cube, solution: Solution) -> Iterator[str]:
    held = cube.copy().apply(solution.rotation)
    for number, step in enumerate(solution.steps, 1):
        yield from _step_lines(number, step, held)
    yield cancellation_line(solution)


def cancellation_line(solution: Solution) -> str:
    """What cancellation saved the edge-by-edge method."""
    played = sum(len(step.path) for step in solution.steps)
    saved = played - solution.length
    return f"Cancellation: {counted(played, 'quarter turn')} -> {solution.length}, saved {saved}"


def other_colors(answer: Answer) -> str:
    """The lengths of the colors that did not win."""
    return ", ".join(f"{one.cross} {one.length}" for one in answer.rivals if one is not answer.best)


def cross_lines(answer: Answer) -> Iterator[str]:
    """The report of `solve-cross`, after the start."""
    cube, solution = answer.start.cube, answer.best
    yield hold_line(cube, solution.rotation)
    if solution.steps:
        yield from _graph_lines(cube, solution)
    how = "optimal" if solution.optimal else "another color's search ran out of time"
    how = "edge by edge" if answer.method == "graph" else how
    moves = bold(solution.moves) if solution.moves else "already solved"
    count = counted(solution.length, "move")
    yield f"{cross_title(solution.cross, solution.slots).capitalize()}: {moves}  ({count}, {how})"
    if others := other_colors(answer):
        yield f"Other colors: {others}"
    yield f"\n{net(cube.copy().apply(str(solution)))}"
    if answer.solutions is not None:
        listed = counted(len(answer.solutions), "solution")
        yield f"\n{listed}, shortest and most comfortable first:"
        for one in answer.solutions:
            yield f"  {one.rotation:<6}{one.moves}  ({', '.join([str(one.length), *one.slots])})"


def short_lines(line: int, answer: Answer) -> str:
    """One result of a file, ready to paste."""
    remark = other_colors(answer) if len(answer.rivals) > 1 else answer.caveat
    others = f" ({remark})" if remark else ""
    return "\n".join(
        [
            f"{line}. {one} // {_what(one, answer.method)}, {counted(one.length, 'move')}{others}"
            for one in answer.solutions or [answer.best]
        ]
    )


def _what(solution: Solution, method: str) -> str:
    if solution.cross is None:
        return method
    return f"{method}, " * bool(solution.stages) + cross_title(solution.cross, solution.slots)
