"""Help for a game in progress. Moves are named for the player's hold."""

from typing import NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION
from rubik.moves import MOVE_CODES, cancel, readable, spell
from rubik.solver import KernelMissingError, Solution, solve, solve_cross
from rubik.solver.edge_by_edge import edge_colors
from rubik.solver.reports.titles import stage_title
from rubik.solver.solution import SKIP

from .basics import ALREADY_SOLVED


class Assist(NamedTuple):
    """Moves that the solver offers to play, and what they achieve."""

    moves: str
    says: str


def unrotated(rotation: str, codes: bytes) -> str:
    """Turns that are named for the hold after `rotation`, under their names before it."""
    return spell(codes.translate(ROTATION[rotation].inverse.renaming))


def in_own_hold(solution: Solution) -> str:
    """A solution's moves for someone who does not make its rotation."""
    return unrotated(solution.rotation, codes_of(solution.moves))


def hint(cube: Cube, cross: str) -> str:
    """The next move of an optimal cross and how many remain, in a sentence."""
    return _hint(solve_cross(cube, cross))


def _hint(solution: Solution) -> str:
    if not solution.length:
        return f"The {solution.cross} cross is solved."
    left = "1 move remains" if solution.length == 1 else f"{solution.length} moves remain"
    return f"Hint: {in_own_hold(solution).split()[0]} ({left} for the {solution.cross} cross)"


def hint_onward(cube: Cube, cross: str) -> str:
    """As `hint`, and once the cross stands, the next pair or algorithm."""
    if cube.is_solved():
        return ALREADY_SOLVED
    solution = solve_cross(cube, cross)
    said = _hint(solution)
    if solution.length:
        return said
    from rubik.solver import next_moves

    try:
        advice = next_moves(cube, cross)
    except KernelMissingError:
        return f"{said} Hints end here."
    way = advice.ways[0]
    what = f"the {way.slots[0]} pair" if way.slots else str(advice.case).replace(SKIP, "the top")
    return f"{said} Next, {what}: {readable(way.moves)}"


def cross_steps(cube: Cube, cross: str) -> list[Assist]:
    """The edge-by-edge cross, a step for each edge."""
    solution = solve_cross(cube, cross, "graph")
    held = cube.copy().apply(solution.rotation)
    steps = []
    for step in solution.steps:
        moves = unrotated(solution.rotation, cancel(bytes(MOVE_CODES[move] for move in step.path)))
        says = f"locks the {edge_colors(held, step.edge)} edge"
        if step.locked:
            says += f" and keeps the {len(step.locked)} locked before"
        steps.append(Assist(moves, says))
    return steps


def solve_steps(cube: Cube, cross: str) -> list[Assist]:
    """A CFOP solve, a step for each stage. Unlike the cross alone, it starts with its rotation."""
    solution = solve(cube, cross)
    if not solution.length:
        return []
    steps = [Assist(solution.rotation, "the cross color goes to the bottom")]
    steps += [
        Assist(readable(one.moves), stage_title(one, solution.cross)) for one in solution.stages
    ]
    return [step for step in steps if step.moves]
