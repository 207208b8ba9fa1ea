"""Solve a cross: alone or with pairs, optimally or edge by edge."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from rubik import Cube, InputError
from rubik.cube import position_of, scheme_of
from rubik.geometry.colors import COLORS
from rubik.geometry.stickers import CENTER_PLACES

from .engine import kernel
from .engine.deadline import TIMEOUT, Deadline
from .engine.tables.distances import LONGEST, START
from .errors import ImpossibleError, NoSolutionError, SearchTimeoutError, check_method, whole_number
from .hands.comfort import best_of
from .holds import CrossHold, cross_hold, cross_holds
from .search import Limits, Search
from .slots import goal_for
from .solution import Solution, optimal_solution

METHODS = ("optimal", "graph")
MAX_EXTRA = 3
Slots: TypeAlias = str | Sequence[str] | None


def solve_cross(
    cube: Cube,
    cross: str = "white",
    method: str = "optimal",
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float = TIMEOUT,
) -> Solution:
    """Solve a cross, and leave the cube as it was.

    `cross` is a color, a comma list of colors, or `any`; the shortest wins. The `optimal` method
    gives the most comfortable of the shortest solutions, and `graph` solves edge by edge.
    `pairs` adds one or two F2L pairs, from the best of `slots` (`"green-red,blue-red"`) or of all.
    `faces` (`"RUFLD"`) limits the faces turned. `timeout` bounds the whole call, in seconds.

    Raises InputError for a bad argument, ImpossibleError or SearchTimeoutError if there is no
    solution to give, and KernelMissingError for pairs without the C kernel.
    """
    plain = pairs == 0 and timeout is TIMEOUT and slots is None and faces is None
    if plain and method == "optimal" and cross in COLORS and type(cube) is Cube:
        # What `Search.best` does, without the microseconds that its generality costs.
        position = position_of(cube)
        frame = cross_hold(position[CENTER_PLACES], scheme_of(cube), cross)
        found = kernel.search((goal_for(),), frame.state(position), 0, LONGEST, 1, START, None)
        _, spin, _, path = found[0]
        rotation, words = frame.ways[spin]
        return optimal_solution(cross, rotation, kernel.spell(path, words), len(path))
    return best_of(
        solve_each(cube, cross, method, Limits.read(pairs, slots, faces), Deadline(timeout))
    )


def checked_holds(cube: Cube, cross: str, method: str, limits: Limits) -> list[CrossHold]:
    """The frames to solve in. Raises InputError if the arguments do not go together."""
    check_method(method, METHODS)
    if method == "graph" and not limits.is_plain:
        raise InputError("pairs and faces need the optimal method")
    return limits.check(cross_holds(cube, cross))


def solve_each(
    cube: Cube, cross: str, method: str, limits: Limits, deadline: Deadline
) -> list[Solution]:
    """A solution for each color that `cross` lists and that has one."""
    frames = checked_holds(cube, cross, method, limits)
    if method == "graph":
        from .edge_by_edge import solve_by_edges

        return [solve_by_edges(cube, frame) for frame in frames]
    if limits.is_plain and type(cube) is Cube:
        return [solve_cross(cube, frame.color) for frame in frames]
    outcomes: dict[CrossHold, Solution | NoSolutionError] = {}
    waiting = frames
    for _ in range(2):  # equal shares of the time first, and then what the quick colors left over
        for done, frame in enumerate(waiting):
            try:
                share = deadline.share(len(waiting) - done)
                outcomes[frame] = Search(position_of(cube), frame, limits, share).best()
            except NoSolutionError as error:
                outcomes[frame] = error
        waiting = [one for one in frames if isinstance(outcomes[one], SearchTimeoutError)]
    solutions = [one for one in outcomes.values() if isinstance(one, Solution)]
    failures = [one for one in outcomes.values() if isinstance(one, NoSolutionError)]
    late = [error for error in failures if isinstance(error, SearchTimeoutError)]
    if not solutions and not late and len(failures) > 1:
        raise ImpossibleError(f"{failures[0]}; so are the other colors'")
    if not solutions:
        raise (late or failures)[0]
    # A color whose search was cut short might have had a shorter solution.
    return [replace(one, optimal=False) for one in solutions] if late else solutions


def all_crosses(
    cube: Cube,
    cross: str = "white",
    *,
    extra: int = 0,
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float = TIMEOUT,
) -> list[Solution]:
    """Every optimal cross once, in its best hold, the most comfortable first.

    With several colors, these are the crosses of the one that `solve_cross` picks. `extra` adds
    the solutions up to that many moves longer that do not finish the cross on the way. The other
    arguments and the errors are those of `solve_cross`.
    """
    extra = whole_number("extra", extra, 0, MAX_EXTRA)
    limits, deadline = Limits.read(pairs, slots, faces), Deadline(timeout)
    best = best_of(solve_each(cube, cross, "optimal", limits, deadline))
    return list_crosses(cube, best, limits, deadline, extra)


def list_crosses(
    cube: Cube, best: Solution, limits: Limits, deadline: Deadline, extra: int
) -> list[Solution]:
    """`all_crosses`, once the best solution has settled the color."""
    (frame,) = cross_holds(cube, str(best.cross))
    return list(Search(position_of(cube), frame, limits, deadline).every(extra))
