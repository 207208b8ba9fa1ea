"""The one way to search: compile some goals once, then run on any number of states.

A state is a position whose stickers are named by its centers.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import repeat
from math import inf
from typing import NamedTuple

from rubik import kernel
from rubik.geometry.stickers import PADDING, TURNS
from rubik.kernel import Found
from rubik.moves import AXES, FACE_TURNS

from ..solution import Solution
from .deadline import Deadline, paused
from .goal import Goal, Layout, conditions_of, holds_in
from .plans import Bound, built_in_bounds, parts_of
from .reach import can_bring
from .tables.catalog import BUILT_IN
from .tables.coordinates import compiled, width_of
from .tables.table import Factor, Table
from .turns import followers, orbits

_new, _set = object.__new__, object.__setattr__
LONGEST = 40  # moves
EVERY = 2**31 - 1  # solutions to keep
FIRST = 48  # stands for the move before the first
SILENT = 255  # the move of a word that only changes the mode
SpellingRules = tuple[bytes, bytes, bytes, bytes, bytes, int]  # as the kernel's twin describes it
_MOST_BUSY = 6  # goals; each that is tabulated takes megabytes
_BETWEEN_CHECKS = 1000  # solutions that are listed between two looks at the clock

__all__ = [
    "EVERY",
    "FIRST",
    "LONGEST",
    "SILENT",
    "Found",
    "Phrase",
    "Query",
    "Search",
    "SpellingRules",
]


class Query(NamedTuple):
    """A goal, the turns that may reach it, and rows of their prices.

    A path costs its cheapest row.
    """

    goal: Goal
    turns: bytes = FACE_TURNS
    prices: tuple[bytes, ...] = ()


class Phrase(NamedTuple):
    """A path in the words of some spelling rules, with its cost and the mode that it starts in."""

    cost: int
    mode: int
    words: bytes


@lru_cache(maxsize=16)  # the six colors share a cross's
def _compile(query: Query, bounds: tuple[Bound, ...], is_busy: bool = False) -> kernel.Goal:
    layout, width = Layout(query.goal), width_of(query.turns)
    numbers: dict[tuple[Factor, bytes], int] = {}
    coordinates, tables = list[kernel.Coordinate](), []
    for bound in bounds:
        indexes = []
        for factor in bound.factors:
            homes = layout.homes_at(factor.places, factor.coordinate.ordered) or b""
            if (factor, homes) not in numbers:
                numbers[factor, homes] = len(coordinates)
                coordinates.append(compiled(*factor, homes, width))
            indexes.append(numbers[factor, homes])
        data = bound.table.settled() if is_busy else bound.table.data()
        tables.append((data, tuple(indexes), bool(bound.table.symmetries)))
    prices = tuple(row[:width] for row in query.prices)
    return kernel.goal(tuple(coordinates), tuple(tables), followers(query.turns), prices, is_busy)


_built_in_bounds = lru_cache(maxsize=1024)(built_in_bounds)


def _plan(queries: Sequence[Query], tables: tuple[Table, ...]) -> list[list[Bound]]:
    plans = [_built_in_bounds(goal, turns, tables) or [] for goal, turns, _ in queries]
    if all(plans):
        return plans
    from .made_tables import made_bounds, standard_form

    wanted = [(parts_of(goal, turns), turns) for goal, turns, _ in queries]
    shapes = {standard_form(*one)[1] for one, plan in zip(wanted, plans, strict=True) if not plan}
    return [plan or made_bounds(*one, len(shapes)) for one, plan in zip(wanted, plans, strict=True)]


class Search:
    """A search for the nearest of some goals. Making one builds any table that it lacks.

    A `Found` has the `path` in turn codes, the number of the `goal` among `queries`, and the
    `cost` in the cheapest `row` of its prices. Raises KernelMissingError.
    """

    def __init__(self, queries: Sequence[Query], tables: tuple[Table, ...] = BUILT_IN) -> None:
        self.queries = tuple(queries)
        with paused():
            self._plans = [tuple(bounds) for bounds in _plan(queries, tables)]
            self._goals = tuple(map(_compile, queries, self._plans))
        self.reaches_all = all(set(FACE_TURNS) <= set(query.turns) for query in queries)

    def run(
        self,
        state: bytes,
        seconds: float = inf,
        keep: int = 1,
        shortest: int = 0,
        longest: int = LONGEST,
        after: int = FIRST,
    ) -> list[Found]:
        """The `keep` cheapest paths of the least length in range that has any.

        Their first turn may follow the turn `after`. Unless every face turns, the search must be
        `narrowed` to the state, or to one that its turns lead here from. Raises TimeoutError.
        """
        return kernel.search(self._goals, state, shortest, longest, keep, after, seconds)

    def answers(
        self,
        states: tuple[bytes, ...],
        view: bytes,
        templates: tuple[tuple[tuple[bytes, Solution], ...], ...],
        seconds: float,
    ) -> list[Solution | None]:
        """`run` and `write` for many states, as the kernel's `answer` describes them."""
        solutions: list[Solution | None] = []
        for found in kernel.answer(self._goals, states, view, templates, seconds):
            solution = None
            if found:  # `dataclasses.replace` would take longer than the search did
                solution, fields = _new(Solution), found[0].__dict__.copy()
                _, fields["moves"], fields["length"] = found
                _set(solution, "__dict__", fields)
            solutions.append(solution)
        return solutions

    def expect_many(self) -> None:
        """Spend some milliseconds now on making many searches quicker.

        Large tables move to large pages, and a search in one small table becomes a look-up.
        """
        if len(self.queries) <= _MOST_BUSY:
            self._goals = tuple(map(_compile, self.queries, self._plans, repeat(True)))

    def bound(self, state: bytes) -> int:
        """No path is shorter. Where one table covers each goal, this is the exact length."""
        return min([kernel.distance(goal, state) for goal in self._goals])

    def bounds(self, states: Sequence[bytes]) -> list[int]:
        """`bound` for each state, of a search for one goal."""
        (goal,) = self._goals
        return list(map(kernel.distance, repeat(goal), states))

    def phrases(
        self,
        state: bytes,
        rules: SpellingRules,
        openings: bytes,
        longest: int,
        width: int,
        keep: int,
    ) -> list[Phrase]:
        """For each goal within `longest` turns, the cheapest spellings that a beam finds."""
        return [
            Phrase(*one)
            for goal in self._goals
            if kernel.distance(goal, state) <= longest
            for one in kernel.phrase(goal, state, rules, openings, longest, width, keep)
        ]

    def narrowed(self, state: bytes) -> "Search":
        """The search without the goals that are plainly out of a state's reach."""
        if self.reaches_all:
            return self
        kept, search = (
            [at for at in range(len(self.queries)) if self._may_reach(at, state)],
            copy(self),
        )
        search.queries = tuple(self.queries[at] for at in kept)
        search._goals = tuple(self._goals[at] for at in kept)
        search._plans = [self._plans[at] for at in kept]
        return search

    def is_hopeless(self, state: bytes) -> bool:
        """Whether no goal's pieces can all be placed. This is thorough, and takes a moment."""
        if self.reaches_all:
            return False
        for goal, turns, _ in self.queries:
            pieces = sorted(one for one in conditions_of(goal) if len(one.homes) == 1)
            starts = bytes(state[one.homes[0]] for one in pieces)
            if can_bring(turns, starts, b"".join(one.places for one in pieces)):
                return False
        return True

    def _may_reach(self, at: int, state: bytes) -> bool:
        query = self.queries[at]
        lowest, table = orbits(query.turns), state + PADDING
        for homes, places in conditions_of(query.goal):
            if sorted(homes.translate(table).translate(lowest)) != sorted(places.translate(lowest)):
                return False
        try:
            kernel.distance(self._goals[at], state)
        except ValueError:  # the turns never bring a coordinate's stickers to these places
            return False
        return True

    def every(self, state: bytes, least: int, extra: int, deadline: Deadline) -> Iterator[Found]:
        """Each path of the `least` length once, then those up to `extra` turns longer.

        A longer one is left out if it reaches a goal on the way. Raises TimeoutError.
        """
        for length in range(least, min(least + extra, LONGEST) + 1):
            seen = set()
            for number, found in enumerate(
                self.run(state, deadline.left, EVERY, length, length), 1
            ):
                if number % _BETWEEN_CHECKS == 0:
                    deadline.check()
                if found.path not in seen:
                    seen.add(found.path)
                    if length == least or not self._finishes_early(state, found.path):
                        yield found

    def _finishes_early(self, state: bytes, path: bytes) -> bool:
        """Whether a goal is reached before the last turn, with commuting turns in any order."""
        states, axis = [state], None
        for turn in path:
            if AXES[turn // 3] != axis:
                if any(map(self._is_reached, states)):
                    return True
                states, axis = states[-1:], AXES[turn // 3]
            states += [one.translate(TURNS[turn]) for one in states]
        return any(map(self._is_reached, states[:-1]))

    def _is_reached(self, state: bytes) -> bool:
        if self.reaches_all:
            return self.bound(state) == 0
        return any(holds_in(query.goal, state) for query in self.queries)
