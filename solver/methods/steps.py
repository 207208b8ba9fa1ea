"""A stage that is searched: all at once for the shortest way, and in a person's steps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATIONS, Rotation
from rubik.geometry.stickers import play
from rubik.moves import cancel

from ..engine.goal import Goal
from ..engine.search import Query, Search
from ..hands.comfort import PRICES, price

_BEAM = 8  # ways that are carried from one step to the next


class Planned(NamedTuple):
    """Turns, after a rotation."""

    rotation: Rotation
    turns: bytes

    @property
    def codes(self) -> bytes:
        return self.rotation.codes + self.turns


class Steps(NamedTuple):
    """Each step reaches one of its goals, with turns of these `layers`."""

    layers: str
    goals: Callable[[], Sequence[tuple[Goal, ...]]]
    holds: Callable[[bytes], Iterable[Rotation]] = lambda view: ROTATIONS[:1]
    has_shortest: bool = True  # whether the last step's goal is near enough for one search
    cost: Callable[[bytes], int] = len
    extra: int = 0  # moves by which a step may be longer than it need be, to cost less

    def shortest(self, view: bytes) -> Planned:
        return self._ranked(view, self.goals()[-1:])[0]

    def ways(self, view: bytes) -> list[Planned]:
        """The cheapest first, and among those the easiest for hands."""
        return self._ranked(view, self.goals())

    def _ranked(self, view: bytes, steps: Sequence[tuple[Goal, ...]]) -> list[Planned]:
        beam = [Planned(hold, b"") for hold in self.holds(view)]
        for goals in steps:
            search = _search(goals, self.layers)
            further = {one for way in beam for one in _extended(search, view, way, self.extra)}
            beam = sorted(
                further, key=lambda way: (self.cost(way.turns), price(way.turns), way.codes)
            )
            del beam[_BEAM:]
        return beam


@cache
def _search(goals: tuple[Goal, ...], layers: str) -> Search:
    turns = bytes(sorted(code + more for code in codes_of(layers) for more in range(3)))
    return Search([Query(goal, turns, (PRICES,)) for goal in goals])


def _extended(search: Search, view: bytes, way: Planned, extra: int) -> Iterator[Planned]:
    found = search.run(state := play(view, way.codes), keep=_BEAM)
    for more in range(1, extra + 1) if (least := len(found[0].path)) else ():
        found += search.run(state, keep=_BEAM, shortest=least + more, longest=least + more)
    return (way._replace(turns=cancel(way.turns + one.path)) for one in found)
