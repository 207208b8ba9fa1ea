"""Shortest solutions from a search: the most comfortable one, or a list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rubik.geometry.stickers import IDENTITY, SOLVED

from ..engine.deadline import Deadline
from ..engine.search import Found, Query, Search
from ..engine.turns import write
from ..errors import MORE_TIME, ImpossibleError, NoSolutionError, SearchTimeoutError
from ..holds import CrossHold
from ..solution import Solution

MAX_EXTRA = 3  # moves beyond the optimum that can be listed
_MANY = 3000  # goals searched for, which have then taken about as long as getting ready for more
_AT_ONCE = 1000  # positions in one call of the kernel
_AT_FIRST = 0.2  # seconds of search before it is worth asking whether there can be a solution


class Template(NamedTuple):
    """How a path becomes a solution: its turns' names, and all else that the solution says."""

    names: bytes
    template: Solution


class Shortest:
    """Some queries, each with a way to write a path for each row of its prices.

    `what` names their goal in messages. Positions become states by a `hold`, if there is one.
    `best` and `every` raise ImpossibleError and SearchTimeoutError.
    """

    def __init__(
        self,
        templates: Mapping[Query, Sequence[Template]],
        what: str,
        hold: CrossHold | None = None,
    ) -> None:
        self._search, self._what = Search(list(templates)), what
        self._templates = {
            id(one): tuple(rows) for one, rows in templates.items()
        }  # hashing is slow
        self._all_templates = tuple(self._templates.values())
        self._state = hold.state if hold else bytes
        self._view = hold.table[:64] + hold.origins if hold else IDENTITY[:64] + SOLVED
        self._uses = 0

    def best(self, position: bytes, seconds: float, allowed: float | None = None) -> Solution:
        """The most comfortable of the shortest. `allowed` is the time of the whole call."""
        (found,) = self._answers((position,), seconds)
        if not found:
            raise self._late(seconds if allowed is None else allowed)
        return found

    def each(
        self, positions: tuple[bytes, ...], seconds: float
    ) -> Iterator[Sequence[Solution | NoSolutionError]]:
        """`best` for each position, or the error in its place; some at a time."""
        done = 0
        while done < len(positions):
            some: Sequence[Solution | NoSolutionError]
            try:
                found = self._answers(positions[done : done + _AT_ONCE], seconds)
                some = [*filter(None, found), *([] if found[-1] else [self._late(seconds)])]
            except ImpossibleError as error:
                some = [error]
            done += len(some)
            yield some

    def _answers(self, positions: tuple[bytes, ...], seconds: float) -> list[Solution | None]:
        """For the first position at least. None stands for a search that ran out of time."""
        if self._search.reaches_all:
            if self._uses < _MANY:
                self._uses += len(positions) * len(self._templates)
                if self._uses >= _MANY:
                    self._search.expect_many()
            return self._search.answers(positions, self._view, self._all_templates, seconds)
        search = self._search.narrowed(state := self._state(positions[0]))
        try:
            paths = _limited(search, state, seconds)
        except TimeoutError:
            return [None]
        if not paths:
            raise ImpossibleError(f"{self._what} is impossible on this cube")
        return [self._written(search, paths[0])]

    def _written(self, search: Search, found: Found) -> Solution:
        names, template = self._templates[id(search.queries[found.goal])][found.row]
        return replace(template, moves=write(found.path, names), length=len(found.path))

    def _late(self, seconds: float) -> SearchTimeoutError:
        return SearchTimeoutError(
            f"none found in time: the search for {self._what} did not finish in {seconds:g} s",
            advice=MORE_TIME,
        )

    def every(self, position: bytes, least: int, extra: int, deadline: Deadline) -> list[Solution]:
        """Each solution of the `least` length once, then those up to `extra` moves longer."""
        state = self._state(position)
        search, solutions = self._search.narrowed(state), list[Solution]()
        try:
            for found in search.every(state, least, extra, deadline):
                one = self._written(search, found)
                solutions.append(one if one.length == least else replace(one, optimal=False))
        except TimeoutError:
            raise SearchTimeoutError(
                f"the optimum is {least} moves, but the solutions could not all be listed in "
                f"{deadline.seconds:g} s",
                advice="; ask for fewer extra moves or a longer timeout",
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
