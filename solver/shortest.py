"""Shortest solutions from a search: the most comfortable one, or a list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .engine.deadline import Deadline
from .engine.search import Found, Query, Search
from .engine.turns import write
from .errors import ImpossibleError, SearchTimeoutError
from .solution import Solution, solution_like

MAX_EXTRA = 3  # moves beyond the optimum that can be listed
_MANY = 5000  # searches, which have then taken about as long as tabulating them all does
_AT_FIRST = 0.2  # seconds of search before it is worth asking whether there can be a solution


class Writing(NamedTuple):
    """How a path becomes a solution: its turns' names, and all else that the solution says."""

    names: bytes
    template: Solution


class Shortest:
    """Some queries, each with a way to write a path for each row of its prices.

    `what` names their goal in messages. The methods raise ImpossibleError and SearchTimeoutError.
    """

    def __init__(self, writings: Mapping[Query, Sequence[Writing]], what: str) -> None:
        self._search, self._what = Search(list(writings)), what
        self._writings = {id(query): rows for query, rows in writings.items()}  # hashing is slower
        self._uses = 0

    def best(self, state: bytes, seconds: float, allowed: float | None = None) -> Solution:
        """The most comfortable of the shortest. `allowed` is the time of the whole call."""
        self._uses += 1
        if self._uses == _MANY:
            self._search.tabulate()
        search = self._search if self._search.reaches_all else self._search.narrowed(state)
        try:
            paths = (
                search.run(state, seconds)
                if search.reaches_all
                else _limited(search, state, seconds)
            )
        except TimeoutError:
            raise SearchTimeoutError(
                f"none found in time: the search for {self._what} did not finish in "
                f"{seconds if allowed is None else allowed:g} s; allow a longer timeout"
            ) from None
        if not paths:
            raise ImpossibleError(f"{self._what} is impossible on this cube")
        found = paths[0]
        names, template = self._writings[id(search.queries[found.goal])][found.row]
        return solution_like(template, write(found.path, names), len(found.path))

    def every(self, state: bytes, least: int, extra: int, deadline: Deadline) -> list[Solution]:
        """Each solution of the `least` length once, then those up to `extra` moves longer."""
        search, solutions = self._search.narrowed(state), list[Solution]()
        try:
            for found in search.every(state, least, extra, deadline):
                names, template = self._writings[id(search.queries[found.goal])][found.row]
                one = solution_like(template, write(found.path, names), len(found.path))
                solutions.append(one if one.length == least else replace(one, optimal=False))
        except TimeoutError:
            raise SearchTimeoutError(
                f"the optimum is {least} moves, but the solutions could not all be listed in "
                f"{deadline.seconds:g} s; ask for fewer extra moves or a longer timeout"
            ) from None
        return solutions


def _limited(search: Search, state: bytes, seconds: float) -> list[Found]:
    """Run a search whose turns cannot solve every cube. Raises TimeoutError."""
    if not search.queries:
        return []
    deadline = Deadline(seconds)
    try:
        paths = search.run(state, min(seconds, _AT_FIRST))
        if seconds <= _AT_FIRST or seconds - deadline.left < _AT_FIRST:
            return paths  # or else it was cut short, and a more comfortable one may follow
    except TimeoutError:
        if search.is_hopeless(state):
            return []
    return search.run(state, deadline.left)
