"""Solve a cross: alone or with pairs, optimally or edge by edge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from rubik import Cube, InputError
from rubik.cube import position_of, scheme_of
from rubik.geometry.colors import read_colors
from rubik.geometry.stickers import CENTER_PLACES

from .cross_options import CrossOptions, Slots, cross_search
from .engine.deadline import TIMEOUT, Deadline, check_timeout
from .errors import (
    ImpossibleError,
    NoSolutionError,
    SearchTimeoutError,
    check_choice,
    check_cube,
    listed,
    whole_number,
)
from .hands.comfort import best_of
from .holds import CrossHold, cross_hold
from .shortest import MAX_EXTRA, Shortest
from .solution import ByColor, Solution, cheapest
from .styles import FileName, read_hands

if TYPE_CHECKING:
    from .hands.model import Hands

METHODS = ("optimal", "graph")


def solve_cross(
    cube: Cube,
    cross: str = "white",
    method: str = "optimal",
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float = TIMEOUT,
    *,
    eo: bool = False,
    pseudo: bool = False,
    style: str = "shortest",
    like: FileName = None,
    left_handed: bool = False,
) -> Solution:
    """Solve a cross, and leave the cube as it was.

    `cross` is a color, a comma list of colors, or `any`; the shortest wins. The `optimal` method
    gives the most comfortable of the shortest solutions, and `graph` solves edge by edge.
    `pairs` adds up to four F2L pairs, from the best of `slots` (`"green-red,blue-red"`) or of all.
    `eo` orients all edges too, and `pseudo` may leave a last turn of D undone. `faces` (`"RUrD"`)
    limits the layers turned. `timeout` bounds the whole call, in seconds.

    The `human` style may take two moves more, to be turned as people turn: `like` those in a file
    of reconstructions, or `left_handed`.

    Raises InputError for a bad argument, ImpossibleError or SearchTimeoutError if there is no
    solution to give, and KernelMissingError for a large table without the C kernel.
    """
    hands = read_hands(style, like, left_handed)
    try:
        solver = _solver(cross, method, pairs, slots, faces, eo, pseudo, hands)
    except TypeError:  # a list cannot be remembered
        solver = _solver.__wrapped__(cross, method, pairs, slots, faces, eo, pseudo, hands)
    return solver.solve_each(cube, timeout)[0]


@lru_cache(maxsize=256)
def _solver(
    cross: str,
    method: str,
    pairs: int,
    slots: Slots,
    faces: str | None,
    eo: bool,
    pseudo: bool,
    hands: "Hands | None",
) -> "CrossSolver":
    return CrossSolver(cross, method, CrossOptions.read(pairs, slots, faces, eo, pseudo), hands)


def all_crosses(
    cube: Cube,
    cross: str = "white",
    *,
    extra: int = 0,
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float = TIMEOUT,
    eo: bool = False,
    pseudo: bool = False,
) -> list[Solution]:
    """Every optimal cross once, in its best hold, the most comfortable first.

    With several colors, these are the crosses of the one that `solve_cross` picks. `extra` adds
    the solutions up to that many moves longer that do not finish the cross on the way. The other
    arguments and the errors are those of `solve_cross`.
    """
    extra, deadline = whole_number("extra", extra, 0, MAX_EXTRA), Deadline(timeout)
    solver = CrossSolver(cross, "optimal", CrossOptions.read(pairs, slots, faces, eo, pseudo))
    return solver.every(cube, solver.solve_each(cube, timeout)[0], extra, deadline)


class CrossSolver:
    """One kind of cross, for any number of cubes. Raises InputError if the choices do not fit."""

    def __init__(
        self, cross: str, method: str, options: CrossOptions, hands: "Hands | None" = None
    ) -> None:
        check_choice("the method", method, METHODS)
        if method == "graph" and options != CrossOptions():
            raise InputError("pairs, faces, eo and pseudo need the optimal method")
        if hands and (method == "graph" or options != CrossOptions(options.pairs, options.slots)):
            raise InputError("the human style takes no other method, and no faces, eo or pseudo")
        self.hands = hands
        self.colors, self.method, self.options = (
            read_colors(listed("cross", cross)),
            method,
            options,
        )
        self._searches: dict[tuple[bytes, str], list[tuple[CrossHold, Shortest]]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return CrossSolver, (self.colors, self.method, self.options, self.hands)

    def holds(self, cube: Cube) -> list[CrossHold]:
        """A hold for each color that has the slots asked for. Raises InputError."""
        centers, scheme = position_of(check_cube(cube))[CENTER_PLACES], scheme_of(cube)
        return self.options.fitting([cross_hold(centers, scheme, color) for color in self.colors])

    def solve_each(self, cube: Cube, timeout: float) -> ByColor:
        """The best solution, and that of each color that has one."""
        seconds, position = check_timeout(timeout), position_of(check_cube(cube))
        if self.method == "graph":
            from .edge_by_edge import solve_by_edges

            return _with_best([solve_by_edges(cube, hold) for hold in self.holds(cube)])
        if self.hands:
            return self._for_hands(self.hands, cube, Deadline(seconds))
        held = position[CENTER_PLACES], scheme_of(cube)
        if not (searches := self._searches.get(held)):
            searches = [(hold, cross_search(hold, self.options)) for hold in self.holds(cube)]
            self._searches = {held: searches}
        if len(searches) > 1:
            return _with_best(_share_time(searches, position, Deadline(seconds)))
        hold, search = searches[0]
        best = search.best(hold.state(position), seconds)
        return best, (best,)

    def _for_hands(self, hands: "Hands", cube: Cube, deadline: Deadline) -> ByColor:
        from .human_cross import human_crosses

        asked = position_of(cube), deadline, self.options.pairs, self.options.slots
        try:
            return cheapest([human_crosses(hands, hold, *asked)[0] for hold in self.holds(cube)])
        except TimeoutError:
            raise SearchTimeoutError(
                f"none found in time: the search did not finish in {deadline.seconds:g} s; allow "
                "a longer timeout"
            ) from None

    def every(self, cube: Cube, best: Solution, extra: int, deadline: Deadline) -> list[Solution]:
        """`all_crosses`, once the best solution has settled the color."""
        hold = next(hold for hold in self.holds(cube) if hold.color == best.cross)
        state = hold.state(position_of(cube))
        return cross_search(hold, self.options).every(state, best.length, extra, deadline)


def _with_best(solutions: Sequence[Solution]) -> ByColor:
    return best_of(solutions), solutions


def _share_time(
    searches: Sequence[tuple[CrossHold, Shortest]], position: bytes, deadline: Deadline
) -> list[Solution]:
    """Search with equal shares of the time first, and then with what the quick colors left over."""
    outcomes: dict[CrossHold, Solution | NoSolutionError] = {}
    waiting = searches
    for _ in range(2):
        for done, (hold, search) in enumerate(waiting):
            share = deadline.left / (len(waiting) - done)
            try:
                outcomes[hold] = search.best(hold.state(position), share, deadline.seconds)
            except NoSolutionError as error:
                outcomes[hold] = error
        waiting = [one for one in searches if isinstance(outcomes[one[0]], SearchTimeoutError)]
    solutions = [one for one in outcomes.values() if isinstance(one, Solution)]
    failures = [one for one in outcomes.values() if isinstance(one, NoSolutionError)]
    late = [error for error in failures if isinstance(error, SearchTimeoutError)]
    if not solutions:
        raise late[0] if late else ImpossibleError(f"{failures[0]}; so are the other colors'")
    # A color whose search was cut short might have had a shorter solution.
    return [replace(one, optimal=False) for one in solutions] if late else solutions
