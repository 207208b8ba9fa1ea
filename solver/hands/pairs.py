"""The ways in which people solve one pair: turns of the top, triggers, and keyhole.

A trigger takes a slot to the top layer, turns that, and puts the slot back. So it may be used on
any slot that is still open, and a pair's whole case is the places of two stickers.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.pieces import stickers_from
from rubik.geometry.stickers import IDENTITY, inverse, play
from rubik.moves import cancel, mirror
from rubik.nodes import NODE_AT

from ..slots import PAIR_STICKERS, SLOTS
from .model import Prices

_WAYS = 4  # kept for each case
_SLACK = 70  # how much dearer than the cheapest a way may seem and still be priced in full
_USUAL = codes_of("U R'")  # what comes before a pair, where that is not known


class _Trigger(NamedTuple):
    turns: bytes
    effect: bytes
    slots: frozenset[int]  # those that it disturbs
    kind: bytes  # two steps of a kind in a row would merge into one


class Insertion(NamedTuple):
    """Turns that solve a pair, and in a few words how."""

    turns: bytes
    price: int  # of all but the first two turns, which depend on what came before
    effect: bytes
    how: str


@cache
def _steps() -> list[_Trigger]:
    tops = ["U", "U'", "U2"]
    right = [f"{out} {top} {back}" for out, back in (("R", "R'"), ("R'", "R")) for top in tops]
    keyholes = [f"{out} {one} {back}" for out, back in (("D", "D'"), ("D'", "D")) for one in right]
    fronts = [*(f"F' {top} F" for top in tops), "R' F R F'", "F R' F' R"]
    handed = [codes_of(one) for one in (*right, *fronts, *keyholes)]
    steps = []
    for turns in (*map(codes_of, tops), *handed, *map(mirror, handed)):
        effect = play(IDENTITY, turns)
        moved = (
            slot for slot in SLOTS if PAIR_STICKERS[slot].translate(effect) != PAIR_STICKERS[slot]
        )
        steps.append(_Trigger(turns, effect, frozenset(moved), turns[: len(turns) // 2]))
    return steps


class Insertions:
    """The best ways for one slot, by the places of its corner's and its edge's stickers."""

    def __init__(self, prices: Prices, slot: int, solved: tuple[int, ...]) -> None:
        self._prices, self._slot = prices, slot
        self._steps = [(self._guess(one), one) for one in _steps() if one.slots.isdisjoint(solved)]
        self.guesses = self._spread(PAIR_STICKERS[slot])
        self.of = cache(self._of)

    def _guess(self, step: _Trigger) -> int:
        """Roughly its price, after the turns that usually come before it."""
        before = ("U", "U'") if step.slots else ("U R'", "U' R'", "U R")
        return min(self._prices.of(step.turns, codes_of(one)) for one in before)

    def _spread(self, home: bytes) -> dict[bytes, int]:
        """Roughly the price of each case, by Dijkstra's method."""
        guesses, queue = {home: 0}, [(0, home)]
        backward = [(price, inverse(step.effect)) for price, step in self._steps]
        while queue:
            so_far, places = heappop(queue)
            if so_far == guesses[places]:
                for price, effect in backward:
                    if so_far + price < guesses.get(before := places.translate(effect), 10**9):
                        guesses[before] = so_far + price
                        heappush(queue, (so_far + price, before))
        return guesses

    def _routes(
        self, places: bytes, budget: int, route: tuple[_Trigger, ...]
    ) -> Iterator[tuple[_Trigger, ...]]:
        guesses, last = self.guesses, route[-1].kind if route else None
        if not guesses[places]:
            yield route
            return
        for price, step in self._steps:
            moved = places.translate(step.effect)
            if price + guesses[moved] <= budget and moved != places and step.kind != last:
                yield from self._routes(moved, budget - price, (*route, step))

    def _of(self, places: bytes) -> list[Insertion]:
        if places not in self.guesses:  # an edge that only B could flip: this takes a rotation
            return []
        routes = self._routes(places, self.guesses[places] + _SLACK, ())
        spelled = {cancel(b"".join([step.turns for step in route])): route for route in routes}
        price = self._prices.of
        return [
            Insertion(
                turns,
                price(turns[2:], turns[:2]),
                play(IDENTITY, turns),
                self._how(places, spelled[turns]),
            )
            for turns in sorted(spelled, key=lambda turns: price(turns, _USUAL))[:_WAYS]
        ]

    def _how(self, places: bytes, route: tuple[_Trigger, ...]) -> str:
        triggers = [step for step in route if step.slots]
        is_low = any("U" not in NODE_AT[place] for place in places)
        if any(len(step.slots) > 1 for step in triggers):
            return "keyhole"
        if len(triggers) == 1:
            return "free pair" if is_joined(places, self._slot) else "insert"
        if is_joined(places, self._slot):
            return "take the pair out, then insert"
        if len(triggers) > 2:
            return "take out, pair up, then insert" if is_low else "set up, pair up, then insert"
        if not is_low and self._slot not in triggers[0].slots:
            return "pair up with an empty slot, then insert"
        return "pair up, then insert"


def is_joined(places: bytes, slot: int) -> bool:
    """Whether the edge lies against the corner as it will in the slot."""
    corner, edge = (
        {
            home // 9: place // 9
            for home, place in zip(stickers_from(start), stickers_from(now), strict=True)
        }
        for start, now in zip(PAIR_STICKERS[slot], places, strict=True)
    )
    return edge.items() <= corner.items()


_pair_ways = lru_cache(maxsize=128)(Insertions)


def open_pairs(
    prices: Prices, state: bytes, solved: tuple[int, ...]
) -> Iterator[tuple[int, Insertions, bytes]]:
    """Each slot but the `solved` ones, its ways that keep those and the cross, and its case."""
    for slot in SLOTS:
        if slot not in solved:
            corner, edge = PAIR_STICKERS[slot]
            yield slot, _pair_ways(prices, slot, solved), bytes((state[corner], state[edge]))
