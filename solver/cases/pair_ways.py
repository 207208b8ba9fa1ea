"""Each open slot's ways: those that the model of hands finds, and its case's algorithms."""

from collections.abc import Iterator
from typing import NamedTuple

from rubik.geometry.rotations import centered, rotation_of
from rubik.geometry.stickers import IDENTITY, play
from rubik.moves import length

from ..hands.model import Prices
from ..hands.next_pairs import NextPair, next_pairs
from ..hands.pairs import Insertion
from ..slots import SLOT_ROTATIONS, SLOTS, solved_slots
from .catalog import case_set
from .pairs import Pairs
from .sets import AUFS, SPINS, Listed, OwnAlgorithms
from .trapped import keyholes, named_case, set_name

KEYHOLE = "keyhole"


class SlotWays(NamedTuple):
    """`listed` has the case's algorithms. The cuber's own is first there, and among `ways`."""

    case: str | None
    listed: list[NextPair]
    is_own: bool
    ways: list[NextPair]

    @property
    def usual(self) -> NextPair | None:
        return next(iter(self.listed), None)

    def keyholes(self, under: int) -> list[NextPair]:
        """Turns of the bottom are rare, and so dear to the model of hands, but they save moves."""
        return [one for one in self.ways if one.way.how == KEYHOLE and length(one.turns) < under]

    def is_listed(self, codes: bytes) -> bool:
        """Whether moves are one of the case's algorithms, however the pair was lined up for it."""
        lining_up = SPINS + b"".join(AUFS)
        return codes.lstrip(lining_up) in [one.turns.lstrip(lining_up) for one in self.listed]


def slot_ways(prices: Prices, state: bytes, own: OwnAlgorithms = ()) -> dict[int, SlotWays]:
    """By slot, the one with the easiest way first; and so are its ways."""
    found: dict[int, dict[bytes, NextPair]] = {}
    for pair in next_pairs(prices, state):
        found.setdefault(pair.slot_before, {})[pair.turns] = pair
    slots = {}
    for slot, ways in found.items():
        case = named_case(state, slot)
        cases = case_set(name, own, slot) if (name := set_name(case)) else None
        known = _known(cases, str(case), state) if isinstance(cases, Pairs) else ()
        listed = [
            ways.setdefault(codes, _way(prices, state, slot, codes, "algorithm")) for codes in known
        ]
        for codes in keyholes(state, slot):
            ways[codes] = _way(prices, state, slot, codes, KEYHOLE)
        is_own = bool(cases and any(own.case == case for own in cases.chosen()))
        first = listed[:1] if is_own else []
        ranked = sorted(ways.values(), key=lambda one: (one not in first, one.price))
        slots[slot] = SlotWays(case, listed, is_own, ranked)
    return dict(sorted(slots.items(), key=lambda one: one[1].ways[0].price))


def _known(cases: Pairs, case: str, state: bytes) -> Iterator[bytes]:
    """An algorithm that needs another slot is known only while that is open."""
    yield from (way.codes for way in cases.ways(case, state))
    for codes, needed in cases.shortcuts(case):
        if set(needed).isdisjoint(solved_slots(state)):
            yield cases.fitting(Listed(case, codes), state)[0].codes


def _way(prices: Prices, state: bytes, slot: int, codes: bytes, how: str) -> NextPair:
    turns = codes.lstrip(SPINS)
    rotation = rotation_of(play(IDENTITY, codes[: -len(turns)]))
    way = Insertion(turns, prices.of(turns[2:], turns[:2]), play(IDENTITY, turns), how)
    there = (slot - SLOT_ROTATIONS.index(rotation)) % len(SLOTS)
    return NextPair(
        prices.of(codes), rotation, there, way, centered(state.translate(rotation.table))
    )
