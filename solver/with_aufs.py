"""A search for algorithms: a turn of the top before one, and another after it, are free."""

from collections.abc import Iterator

from rubik.geometry.stickers import inverse
from rubik.moves import spell

from .cases.sets import AUF_EFFECTS, core
from .engine.deadline import Deadline
from .engine.goal import Goal, shifted
from .engine.search import LONGEST, Query, Search
from .errors import MORE_TIME, ImpossibleError, SearchTimeoutError
from .hands.model import Hands, prices_of
from .solution import Solution


class WithAufs:
    """One goal and its turns. `what` names them in messages."""

    def __init__(self, goal: Goal, turns: bytes, what: str) -> None:
        self._what = what
        ends = {shifted(goal, places=inverse(effect)): auf for auf, effect in AUF_EFFECTS[::-1]}
        self._ends = {Query(end, turns): auf for end, auf in ends.items()}
        self._search = Search(list(self._ends))

    def best(self, state: bytes, seconds: float) -> Solution:
        """The shortest that hands like best. Raises ImpossibleError and SearchTimeoutError."""
        deadline = Deadline(seconds)
        starts = [one for _, one, search in self._starts(state) if not search.is_hopeless(one)]
        for length in range(LONGEST + 1) if starts else ():
            if found := self._ranked(state, length, 0, deadline):
                return found[0]
        raise ImpossibleError(f"{self._what} is impossible on this cube")

    def every(self, state: bytes, least: int, extra: int, deadline: Deadline) -> list[Solution]:
        """Each algorithm once, the easiest for hands first."""
        return self._ranked(state, least, extra, deadline)

    def _starts(self, state: bytes) -> list[tuple[bytes, bytes, Search]]:
        turned = ((auf, state.translate(effect)) for auf, effect in AUF_EFFECTS)
        starts = ((auf, start, self._search.narrowed(start)) for auf, start in turned)
        return [one for one in starts if one[2].queries]

    def _paths(
        self, state: bytes, least: int, extra: int, deadline: Deadline
    ) -> Iterator[tuple[bytes, bytes]]:
        """Each algorithm, alone and with its AUFs."""
        for auf, start, search in self._starts(state):
            for found in search.every(start, least, extra, deadline):
                if core(found.path) == found.path:
                    yield found.path, auf + found.path + self._ends[search.queries[found.goal]]

    def _ranked(self, state: bytes, least: int, extra: int, deadline: Deadline) -> list[Solution]:
        found: dict[bytes, bytes] = {}
        try:
            for path, whole in self._paths(state, least, extra, deadline):
                found[path] = min(found.get(path, whole), whole, key=len)
        except TimeoutError:
            raise SearchTimeoutError(
                f"none found in time: the search for {self._what} did not finish in "
                f"{deadline.seconds:g} s",
                advice=MORE_TIME,
            ) from None
        return [
            Solution(None, "", spell(found[path]), len(path), len(path) == least)
            for path in sorted(found, key=prices_of(Hands(), "f2l").of)
        ]
