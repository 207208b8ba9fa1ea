"""The ways to go on with F2L from a cube whose cross is on the bottom, after a rotation or not."""

from collections.abc import Iterator
from typing import NamedTuple

from rubik.geometry.rotations import ROTATION, Rotation, centered
from rubik.moves import cancel

from ..slots import SLOT_ROTATIONS, SLOTS, solved_slots
from .fitting import OPENING
from .model import Prices
from .pairs import Insertion, open_pairs

_ROTATIONS = tuple(ROTATION[name] for name in ("", "y", "y'"))
_HARD_PAIR = 600  # the price of one that cannot be solved in its hold


class NextPair(NamedTuple):
    """A way to solve one more pair. `slot` is numbered for the hold after the rotation."""

    price: int
    rotation: Rotation
    slot: int
    way: Insertion
    state: bytes  # after the rotation

    @property
    def slot_before(self) -> int:
        """The slot's number before the rotation."""
        return (self.slot + SLOT_ROTATIONS.index(self.rotation)) % len(SLOTS)

    @property
    def turns(self) -> bytes:
        return self.rotation.codes + self.way.turns


def next_pairs(prices: Prices, state: bytes, before: bytes = b"") -> Iterator[NextPair]:
    """Each open slot's best ways, priced after the turns `before`, with which they may merge."""
    for rotation in _ROTATIONS:
        turned = centered(state.translate(rotation.table)) if rotation.codes else state
        turning, last = prices.of(rotation.codes, before), (OPENING + before + rotation.codes)[-2:]
        firsts = prices.after(last)
        for slot, ways, places in open_pairs(prices, turned, solved_slots(turned)):
            for way in ways.of(places):
                first, second = way.turns[:2]
                if first // 3 == last[1] // 3:
                    tail, earlier = before[-3:], before[:-3]
                    price = prices.of(cancel(tail + way.turns), earlier) - prices.of(tail, earlier)
                else:
                    price = (
                        turning
                        + firsts[first]
                        + prices.after(bytes((last[1], first)))[second]
                        + way.price
                    )
                yield NextPair(price, rotation, slot, way, turned)


def easiest_pair(prices: Prices, state: bytes) -> int:
    """Roughly the price of the easiest open pair, as far as one sees without a rotation."""
    cases = open_pairs(prices, state, solved_slots(state))
    return min((ways.guesses.get(places, _HARD_PAIR) for _, ways, places in cases), default=0)
