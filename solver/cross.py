"""Solve a cross."""

from functools import cache

from rubik import Cube, InputError
from rubik.colors import COLORS, read_colors
from rubik.holds import ROTATION
from rubik.moves import AXES
from rubik.stickers import CENTER_PLACES, TURNS

from . import kernel
from .comfort import COST_ROWS, best_of
from .errors import check_method
from .frames import frame_for, frame_of
from .solution import Solution, optimal_solution
from .tables.catalog import CROSS
from .tables.distances import START, make_goal

METHODS = ("optimal", "graph")
MAX_EXTRA = 3
_LONGEST = 30
_EVERY = 2**31 - 1


@cache
def cross_goal() -> kernel.Goal:
    """The cross on the bottom, ranked by comfort in the four holds."""
    return make_goal([(CROSS, ROTATION[""])], costs=COST_ROWS)


def solve_cross(cube: Cube, cross: str = "white", method: str = "optimal") -> Solution:
    """Solve a cross, and leave the cube as it was.

    `cross` is a color, a comma list of colors, or `any`; the shortest wins. The `optimal` method
    gives the most comfortable of the shortest solutions, and `graph` solves edge by edge.
    Raises InputError for an unknown color or method.
    """
    if method == "optimal" and cross in COLORS:
        position = cube._position
        frame = frame_for(position[CENTER_PLACES], cube._scheme, cross)
        found = kernel.search((cross_goal(),), frame.state(position), 0, _LONGEST, 1, START, None)
        _, spin, _, path = found[0]
        rotation, words = frame.holds[spin]
        return optimal_solution(cross, rotation, kernel.spell(path, words), len(path))
    return best_of(solve_each(cube, cross, method))


def solve_each(cube: Cube, cross: str, method: str) -> list[Solution]:
    """A solution for each color that `cross` lists."""
    if method == "graph":
        from .graph import solve_by_edges

        return [solve_by_edges(cube, color) for color in read_colors(cross)]
    check_method(method, METHODS)
    return [solve_cross(cube, color) for color in read_colors(cross)]


def all_crosses(cube: Cube, cross: str = "white", *, extra: int = 0) -> list[Solution]:
    """Every optimal cross once, in its best hold, the most comfortable first.

    With several colors, these are the crosses of the one that `solve_cross` picks. `extra` adds
    the solutions up to that many moves longer that do not finish the cross on the way.
    """
    if not 0 <= extra <= MAX_EXTRA:
        raise InputError(f"extra must be from 0 to {MAX_EXTRA}, not {extra}")
    best = solve_cross(cube, cross)
    frame, goal = frame_of(cube, best.cross), cross_goal()
    state = frame.state(cube._position)
    solutions = []
    for length in range(best.length, best.length + extra + 1):
        for _, spin, _, path in kernel.search((goal,), state, length, length, _EVERY, START, None):
            optimal = length == best.length
            if optimal or not _finishes_early(goal, state, path):
                rotation, words = frame.holds[spin]
                moves = kernel.spell(path, words)
                solutions.append(Solution(best.cross, rotation, moves, length, optimal))
    return solutions


def _finishes_early(goal: kernel.Goal, state: bytes, path: bytes) -> bool:
    """Whether the goal is reached before the last move, with opposite turns in either order."""
    for at, turn in enumerate(path):
        opposite = [one for one in path[at + 1 : at + 2] if AXES[one // 3] == AXES[turn // 3]]
        states = [state, *(state.translate(TURNS[one]) for one in opposite)]
        if any(kernel.distance(goal, one) == 0 for one in states):
            return True
        state = state.translate(TURNS[turn])
    return False
