"""Find the fewest moves to any goal, with any set of moves."""

from collections.abc import Iterable
from functools import lru_cache

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATION, ROTATIONS, centered
from rubik.moves import WEIGHTS, readable, spell
from rubik.reading.notation import parse

from .cross.shortest import MAX_EXTRA, Shortest, Template
from .engine.deadline import TIMEOUT, Deadline, check_timeout
from .engine.goal import Goal, all_of, shifted
from .engine.search import Query
from .engine.turns import names_after, rotations_by
from .errors import check_choice, check_cube, whole_number
from .goals import named_goals
from .hands.comfort import PRICES
from .roux_pieces import block_hold, has_first_block, view_of
from .solution import Solution
from .with_aufs import WithAufs

FACES = "R L F B U D"


def find(
    cube: Cube,
    goal: Goal | str,
    moves: str | Iterable[str] = FACES,
    *,
    timeout: float | None = TIMEOUT,
    auf: bool = False,
) -> Solution:
    """The fewest of these `moves` that reach a `Goal`, or one named as for `rubik find --goal`.

    A layer such as `R`, `Rw` or `M` allows its three turns, and `R2` only the half turn. Each
    counts as one move. The goal's places are those of the hold that the cube is in. With `auf`, a
    turn of U before and one after are free: they are among the moves, but not in the length.

    Raises InputError for a bad argument, ImpossibleError or SearchTimeoutError if there is no
    solution to give, and KernelMissingError for a large table without the C kernel.
    """
    return Finder(goal, moves, auf).best(cube, timeout)


def find_all(
    cube: Cube,
    goal: Goal | str,
    moves: str | Iterable[str] = FACES,
    *,
    timeout: float | None = TIMEOUT,
    auf: bool = False,
    extra: int = 0,
) -> list[Solution]:
    """As `find`, but every shortest solution, and those up to `extra` moves longer.

    With `auf` they are ranked for hands, whatever their length.
    """
    finder, deadline = Finder(goal, moves, auf), Deadline(timeout)
    extra = whole_number("the extra moves", extra, 0, MAX_EXTRA)
    return finder.every(cube, finder.best(cube, timeout), extra, deadline)


def asked_goal(name: str | None, pieces: str | None, orient: str | None) -> Goal:
    """A ready goal, some pieces and what to orient, added up. Raises InputError."""
    goals = []
    if name is not None:
        check_choice("a goal's name", name, list(named_goals()))
        goals.append(named_goals()[name])
    if pieces is not None or orient or not goals:
        goals.append(Goal(pieces or "", orient))
    return all_of(*goals)


class Finder:
    """One goal and one set of moves, for any number of cubes. Raises InputError."""

    def __init__(self, goal: Goal | str, moves: str | Iterable[str], auf: bool = False) -> None:
        if not isinstance(goal, Goal):
            check_choice("a goal's name", goal, list(named_goals()))
        self.goal = goal if isinstance(goal, Goal) else named_goals()[goal]
        self.turns, self.auf = _read_turns(moves), auf

    def best(self, cube: Cube, timeout: float | None) -> Solution:
        seconds, state = check_timeout(timeout), self._state(check_cube(cube))
        return _search(self.goal, self.turns, self.auf).best(state, seconds)

    def every(self, cube: Cube, best: Solution, extra: int, deadline: Deadline) -> list[Solution]:
        search = _search(self.goal, self.turns, self.auf)
        return search.every(self._state(cube), best.length, extra, deadline)

    def _state(self, cube: Cube) -> bytes:
        """Named by its centers; but for a second block by the first, if that is on the left."""
        position = position_of(cube)
        if self.goal == named_goals()["roux-second-block"]:
            held = (frame for frame in ROTATIONS if not block_hold(position, frame).name)
            if has_first_block(view := view_of(position, next(held))):
                return view
        return centered(position)


def _read_turns(moves: str | Iterable[str]) -> bytes:
    if not isinstance(moves, Iterable):
        raise InputError(f"moves must be text such as {FACES!r}, not {moves!r:.40}")
    turns = set[int]()
    for turn in parse(moves if isinstance(moves, str) else " ".join(map(str, moves))):
        if not WEIGHTS[turn.layer]:
            raise InputError(f"{turn} turns the whole cube; allow only layers, such as R, Rw or M")
        turns.update(range(3 * turn.layer, 3 * turn.layer + 3) if turn.quarters % 2 else turn.codes)
    if not turns:
        raise InputError(f"no moves are allowed; name some layers, as in {FACES!r}")
    return bytes(sorted(turns))


@lru_cache(maxsize=8)  # each keeps its tables in memory
def _search(goal: Goal, turns: bytes, auf: bool) -> Shortest | WithAufs:
    template = Template(names_after(ROTATION[""]), Solution(None, "", "", 0, True))
    layers = bytes(turn for turn in turns if turn % 3 == 0 or turn - turn % 3 not in turns)
    # A solved cube is solved in any hold.
    is_any = goal == named_goals()["solved"] and not auf
    ends = rotations_by(turns) if is_any else ROTATIONS[:1]
    queries = (Query(shifted(goal, places=end.table), turns, (PRICES,)) for end in ends)
    what = f"the goal with {readable(spell(layers))}"
    if auf:
        return WithAufs(goal, turns, what)
    return Shortest(dict.fromkeys(queries, (template,)), what)
