"""Each open slot's ways: those that the model of hands finds, and its case's algorithms."""

from collections.abc import Iterator
from typing import NamedTuple

from rubik.geometry.rotations import centered, rotation_of
from rubik.geometry.stickers import IDENTITY, play

from ..hands.model import Prices
from ..hands.next_pairs import NextPair, next_pairs
from ..hands.pairs import Insertion
from ..slots import SLOT_ROTATIONS, SLOTS
from .catalog import case_set
from .pairs import Pairs, pair_case
from .sets import AUFS, SPINS, OwnAlgorithms


class SlotWays(NamedTuple):
    """`listed` has the case's algorithms. The cuber's own is first there, and among `ways`."""

    case: str | None
    listed: list[NextPair]
    is_own: bool
    ways: list[NextPair]

    @property
    def usual(self) -> NextPair | None:
        return next(iter(self.listed), None)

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
        case = pair_case(state, slot)
        known = list(_known(prices, state, slot, case, own)) if case else []
        listed = [ways.setdefault(one.turns, one) for one in known]
        is_own = any(one.case == case for one in case_set(Pairs.name, own, slot).chosen())
        first = listed[:1] if is_own else []
        ranked = sorted(ways.values(), key=lambda one: (one not in first, one.price))
        slots[slot] = SlotWays(case, listed, is_own, ranked)
    return dict(sorted(slots.items(), key=lambda one: one[1].ways[0].price))


def _known(
    prices: Prices, state: bytes, slot: int, case: str, own: OwnAlgorithms
) -> Iterator[NextPair]:
    for way in case_set(Pairs.name, own, slot).ways(case, state):
        turns = way.codes.lstrip(SPINS)
        rotation = rotation_of(play(IDENTITY, way.codes[: -len(turns)]))
        how = Insertion(turns, prices.of(turns[2:], turns[:2]), play(IDENTITY, turns), "algorithm")
        there = (slot - SLOT_ROTATIONS.index(rotation)) % len(SLOTS)
        turned = centered(state.translate(rotation.table))
        yield NextPair(prices.of(way.codes), rotation, there, how, turned)
