"""Solve a cross: alone or with pairs, optimally or edge by edge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rubik import Algorithm, Cube, InputError
from rubik.algorithm import Moves
from rubik.cube import Contents, contents_of, cube_at, position_of, scheme_of
from rubik.geometry.colors import STANDARD, read_colors
from rubik.geometry.stickers import CENTER_PLACES, SOLVED, play_plain
from rubik.starts import Start

from ..engine.deadline import TIMEOUT, Deadline, check_timeout
from ..errors import (
    MORE_TIME,
    ImpossibleError,
    NoSolutionError,
    SearchTimeoutError,
    SolverError,
    check_choice,
    check_cube,
    listed,
    whole_number,
)
from ..hands.comfort import best_of
from ..hands.styles import FileName, read_hands
from ..holds import CrossHold, cross_hold
from ..solution import ByColor, Solution, cheapest
from .options import CrossOptions, Slots, cross_search
from .shortest import MAX_EXTRA, Shortest

if TYPE_CHECKING:
    from ..hands.model import Hands

METHODS = ("optimal", "graph")
_MOST_HOLDS = 64  # whose searches a solver keeps at hand


def solve_cross(
    cube: Cube,
    cross: str = "white",
    method: str = "optimal",
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float | None = TIMEOUT,
    *,
    eo: bool = False,
    pseudo: bool = False,
    style: str = "shortest",
    like: FileName = None,
    left_handed: bool = False,
    explain: bool = False,
) -> Solution:
    """Solve a cross, and leave the cube as it was.

    `cross` is a color, a comma list of colors, or `any`; the shortest wins. The `optimal` method
    gives the most comfortable of the shortest solutions, and `graph` solves edge by edge.
    `pairs` adds up to four F2L pairs, from the best of `slots` (`"green-red,blue-red"`) or of all.
    `eo` orients all edges too, and `pseudo` may leave a last turn of D undone. `faces` (`"RUrD"`)
    limits the layers turned. `timeout` bounds the whole call, in seconds.

    The `human` style may take two moves more, to be turned as people turn: `like` those in a file
    of reconstructions, or `left_handed`. `explain` adds `parts`, which say why it works.

    Raises InputError for a bad argument, ImpossibleError or SearchTimeoutError if there is no
    solution to give, and KernelMissingError for a large table without the C kernel.
    """
    hands = read_hands(style, like, left_handed)
    solver = _solver(cross, method, pairs, slots, faces, eo, pseudo, hands)
    best = solver.solve_each(cube, timeout)[0]
    if explain:
        from .explanation import explained

        return explained(cube, best)
    return best


def solve_crosses(
    cubes: "Iterable[Cube | Moves]",
    cross: str = "white",
    method: str = "optimal",
    pairs: int = 0,
    slots: Slots = None,
    faces: str | None = None,
    timeout: float | None = TIMEOUT,
    *,
    eo: bool = False,
    pseudo: bool = False,
    style: str = "shortest",
    like: FileName = None,
    left_handed: bool = False,
) -> list[Solution | InputError | SolverError]:
    """`solve_cross` for many cubes or scrambles at once, in their order. `timeout` is for each.

    One that cannot be read or solved costs no other: its place in the list holds the error, whose
    message begins with that index. A bad argument raises, as for `solve_cross`.
    """
    if isinstance(cubes, str | bytes | Cube | Algorithm):
        raise TypeError("expected a list of cubes or scrambles; for one, use solve_cross")
    hands = read_hands(style, like, left_handed)
    solver = _solver(cross, method, pairs, slots, faces, eo, pseudo, hands)
    solver.holds(Cube())  # a slot that does not fit is a bad argument
    seconds = check_timeout(timeout)
    unread: dict[int, InputError] = {}

    def read(index: int, one: "Cube | Moves") -> Contents:
        try:
            if isinstance(one, str):
                return Start.from_scramble(one)[:2]
            return contents_of(one if isinstance(one, Cube) else Cube.from_scramble(one))
        except InputError as error:
            unread[index] = error
            return SOLVED, STANDARD

    contents = [
        (position, STANDARD) if (position := play_plain(SOLVED, one)) else read(index, one)
        for index, one in enumerate(cubes)
    ]
    results: list[Solution | InputError | SolverError] = []
    batches: Iterator[Sequence[Solution | InputError | SolverError]]
    failed: dict[int, InputError | SolverError] = {}
    if search := solver.batch(contents):
        batches = search.each(tuple([one[0] for one in contents]), seconds)
    else:
        batches = ([_attempted(solver, cube_at(*one), seconds)] for one in contents)
    for some in batches:
        results += some
        if isinstance(last := results[-1], Exception):  # an error ends its batch
            failed[len(results) - 1] = last
    for index, failure in (failed | unread).items():
        failure.args = (f"index {index}: {failure}",)
        failure.__context__ = None  # frames would keep the whole batch alive
        results[index] = failure.with_traceback(None)
    return results


def _attempted(
    solver: "CrossSolver", cube: Cube, seconds: float
) -> Solution | InputError | SolverError:
    try:
        return solver.solve_each(cube, seconds)[0]
    except (InputError, NoSolutionError) as error:
        return error


def _solver(*choices: Any) -> "CrossSolver":
    try:
        return _made_solver(*choices)
    except TypeError:  # a list cannot be remembered
        return _made_solver.__wrapped__(*choices)


@lru_cache(maxsize=256)
def _made_solver(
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
    timeout: float | None = TIMEOUT,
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
        self._searches: dict[tuple[bytes, str], list[Shortest]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return CrossSolver, (self.colors, self.method, self.options, self.hands)

    def holds(self, cube: Cube) -> list[CrossHold]:
        """A hold for each color that has the slots asked for. Raises InputError."""
        centers, scheme = position_of(check_cube(cube))[CENTER_PLACES], scheme_of(cube)
        return self.options.fitting([cross_hold(centers, scheme, color) for color in self.colors])

    def solve_each(self, cube: Cube, timeout: float | None) -> ByColor:
        """The best solution, and that of each color that has one."""
        seconds, (position, scheme) = check_timeout(timeout), contents_of(check_cube(cube))
        if self.method == "graph":
            from ..edge_by_edge import solve_by_edges

            return _with_best([solve_by_edges(cube, hold) for hold in self.holds(cube)])
        if self.hands:
            return self._for_hands(self.hands, cube, Deadline(seconds))
        searches = self._searches.get((position[CENTER_PLACES], scheme)) or self._prepare(cube)
        if len(searches) > 1:
            return _with_best(_share_time(searches, position, Deadline(seconds)))
        best = searches[0].best(position, seconds)
        return best, (best,)

    def batch(self, cubes: Sequence[Contents | Start]) -> Shortest | None:
        """The one search that solves all of these cubes, if they are held alike as a file's are."""
        centers, schemes = {cube[0][CENTER_PLACES] for cube in cubes}, {cube[1] for cube in cubes}
        if (
            len(centers) != 1
            or len(schemes) != 1
            or len(self.colors) > 1
            or self.method == "graph"
            or self.hands
        ):
            return None
        try:
            known = self._searches.get((centers.pop(), schemes.pop()))
            return (known or self._prepare(cube_at(*cubes[0][:2])))[0]
        except InputError:
            return None

    def _prepare(self, cube: Cube) -> list[Shortest]:
        searches = [cross_search(hold, self.options) for hold in self.holds(cube)]
        kept = self._searches if len(self._searches) < _MOST_HOLDS else {}
        self._searches = kept | {(position_of(cube)[CENTER_PLACES], scheme_of(cube)): searches}
        return searches

    def _for_hands(self, hands: "Hands", cube: Cube, deadline: Deadline) -> ByColor:
        from .human import human_crosses

        asked = position_of(cube), deadline, self.options.pairs, self.options.slots
        try:
            return cheapest([human_crosses(hands, hold, *asked)[0] for hold in self.holds(cube)])
        except TimeoutError:
            raise SearchTimeoutError(
                f"none found in time: the search did not finish in {deadline.seconds:g} s",
                advice=MORE_TIME,
            ) from None

    def every(self, cube: Cube, best: Solution, extra: int, deadline: Deadline) -> list[Solution]:
        """`all_crosses`, once the best solution has settled the color."""
        hold = next(hold for hold in self.holds(cube) if hold.color == best.cross)
        return cross_search(hold, self.options).every(
            position_of(cube), best.length, extra, deadline
        )


def _with_best(solutions: Sequence[Solution]) -> ByColor:
    return best_of(solutions), solutions


def _share_time(
    searches: Sequence[Shortest], position: bytes, deadline: Deadline
) -> list[Solution]:
    """Search with equal shares of the time first, and then with what the quick colors left over."""
    outcomes: dict[Shortest, Solution | NoSolutionError] = {}
    waiting = searches
    for _ in range(2):
        for done, search in enumerate(waiting):
            share = deadline.left / (len(waiting) - done)
            try:
                outcomes[search] = search.best(position, share, deadline.seconds)
            except NoSolutionError as error:
                outcomes[search] = error
        waiting = [one for one in searches if isinstance(outcomes[one], SearchTimeoutError)]
    solutions = [one for one in outcomes.values() if isinstance(one, Solution)]
    failures = [one for one in outcomes.values() if isinstance(one, NoSolutionError)]
    late = [error for error in failures if isinstance(error, SearchTimeoutError)]
    if not solutions:
        raise late[0] if late else ImpossibleError(f"{failures[0]}; so are the other colors'")
    # A color whose search was cut short might have had a shorter solution.
    return [replace(one, optimal=False) for one in solutions] if late else solutions
