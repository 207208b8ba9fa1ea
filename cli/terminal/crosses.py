"""Solutions as text."""

from collections.abc import Iterator, Sequence

from rubik import Cube
from rubik.moves import readable
from rubik.solver import Part, Solution, Step
from rubik.solver.edge_by_edge import edge_colors
from rubik.solver.holds import STANDARD_HOLD, hold_words
from rubik.solver.reports.layout import wrapped
from rubik.solver.wording import EDGE_WORDS, counted, sentence
from rubik.starts import Start

from ..actions.solving import FIND, Answer
from ..words.solutions import (
    cancellation_line,
    missed_length,
    node_label,
    other_colors,
    other_style,
    over_optimum,
    solution_title,
)
from .style import bold, net

_WIDEST = 14  # columns of moves beside a part's words; more get a line of their own


def start_lines(start: Start, random: bool = False) -> Iterator[str]:
    """What the user gave, how it is held, and its net."""
    if start.scramble is None:
        yield f"Your cube ({hold_words(start.cube)}):"
    else:
        yield f"{'Random scramble' if random else 'Scramble'} ({STANDARD_HOLD}):"
        yield f"  {start.scramble or '(no moves)'}"
    yield f"\n{net(start.cube)}\n"


def hold_line(cube: Cube, rotation: str) -> str:
    """How to turn the whole cube before the moves."""
    held = hold_words(cube.copy().apply(rotation))
    return f"Hold: {held} ({f'rotate {rotation}' if rotation else 'no rotation'})"


def _step_lines(number: int, step: Step, held: Cube) -> Iterator[str]:
    flipped = " (flipped)" if step.start == step.edge else ""
    route = f"node {node_label(step.start)}{flipped} -> node {node_label(step.edge)}"
    yield f"  {number}. {edge_colors(held, step.edge)} edge: {route}"
    yield f"     moves:  {' '.join(map(str, step.path))}  {[int(move) for move in step.path]}"
    yield f"     locked: {', '.join(map(node_label, step.locked)) or 'nothing yet'}"


def _graph_lines(cube: Cube, solution: Solution) -> Iterator[str]:
    held = cube.copy().apply(solution.rotation)
    for number, step in enumerate(solution.steps, 1):
        yield from _step_lines(number, step, held)
    yield cancellation_line(solution)


def part_lines(parts: Sequence[Part]) -> Iterator[str]:
    """Each part's moves, and its words beside them."""
    moves = [readable(part.moves) for part in parts]
    width = max(len(one) for one in ("", *moves) if len(one) <= _WIDEST)
    for turns, part in zip(moves, parts, strict=True):
        if len(turns) > width:
            yield wrapped(turns, "  ")
        beside = (turns if len(turns) <= width else "").ljust(width)
        yield wrapped(part.text, f"  {beside}  ").replace(beside, bold(beside), 1)


def cross_lines(answer: Answer) -> Iterator[str]:
    """The report of `solve-cross` or `find`, after the start."""
    cube, solution = answer.start.cube, answer.best
    yield hold_line(cube, solution.rotation)
    if solution.steps:
        yield from _graph_lines(cube, solution)
    how = "optimal" if solution.optimal else "another color's search ran out of time"
    how = "edge by edge" if answer.method == "graph" else how
    if is_human := solution.optimal_length is not None:
        how = over_optimum(solution.length, solution, answer.options.pairs)
    moves = bold(readable(solution.moves)) if solution.moves else "already solved"
    count = counted(solution.length, "move")
    yield f"{sentence(solution_title(solution, answer))}: {moves}  ({count}, {how})"
    if solution.parts:
        yield from ["", *part_lines(solution.parts), "", wrapped(EDGE_WORDS)]
    if others := other_colors(answer):
        yield f"Other colors{', for hands' if is_human else ''}: {others}"
    yield from filter(None, [other_style(answer)])
    yield f"\n{net(cube.copy().apply(str(solution)))}"
    if answer.solutions is not None:
        listed = counted(len(answer.solutions), "solution")
        yield f"\n{listed}, shortest and most comfortable first:"
        width = 0 if solution.cross is None else 6
        for one in answer.solutions:
            finish = f", {one.finish} to finish" if one.finish else ""
            about = ", ".join([str(one.length), *one.slots])
            yield f"  {one.rotation:<{width}}{readable(one.moves)}  ({about}{finish})"


def short_lines(answer: Answer, line: int) -> str:
    """One result of a file, ready to paste."""
    remark = other_colors(answer) if len(answer.by_color) > 1 else missed_length(answer)
    others = f" ({remark})" if remark else ""
    lines = [
        f"{line}. {readable(str(one))} // {_what(one, answer)}, "
        f"{counted(one.length, 'move')}{others}"
        for one in answer.solutions or [answer.best]
    ]
    return "\n".join([*lines, *part_lines(answer.best.parts)])


def _what(solution: Solution, answer: Answer) -> str:
    if solution.cross is None:
        return "optimal" if answer.method == FIND else answer.method
    title = solution_title(solution, answer)
    return f"{answer.method}, {title}" if solution.stages else title
