"""What a sequence costs a person's hands: each move, given the two before it.

A price is how surprising a move is, in tenths of a bit, plus a constant. It promises no times.
"""

from collections import defaultdict
from functools import cache, lru_cache
from math import log2
from pathlib import Path
from typing import NamedTuple

from rubik.moves import NAMES, WEIGHTS, mirror

from .fitting import OPENING, START, read_counts

PER_MOVE = {"cross": 5, "f2l": 13}  # the constant, for each move of the half-turn metric
_PER_ROTATION = 20
_PER_B = 35  # more; a search would otherwise make much of the few that were seen
_OTHER_HAND = {"cross": 0.6, "f2l": 0.15}  # the weight of each solve's mirror image
_SMOOTHING = 0.7  # moves' worth of belief in the shorter context
_HALF_OWN = 20  # so many of the user's solves weigh as much as all of ours
_MIRROR = (mirror(bytes(range(START))) + bytes([START])).ljust(256)


class Hands(NamedTuple):
    """Whose hands: a top solver's, perhaps mirrored, and blended with a user's `own` counts."""

    own: str = ""  # as `write_counts` gives them
    left_handed: bool = False
    base: str | None = None  # counts in place of the top solver's, to judge the model itself


@cache
def _fitted() -> str:
    return Path(__file__).with_name("counts.txt").read_text(encoding="utf-8")


def _weights(hands: Hands, stage: str) -> dict[bytes, list[float]]:
    """For each context of two, one and no turns, the weight of each turn after it."""
    ours, own = read_counts(hands.base or _fitted(), stage), read_counts(hands.own, stage)
    solves = sum(number for run, number in ours.items() if run.startswith(OPENING))
    weights = defaultdict[bytes, list[float]](lambda: [0.0] * len(NAMES))
    # A user's own solves are already in their own handedness.
    for counts, scale, flips in ((ours, 1.0, hands.left_handed), (own, solves / _HALF_OWN, False)):
        for run, number in counts.items():
            main, other = (run.translate(_MIRROR), run) if flips else (run, run.translate(_MIRROR))
            for one, share in ((main, 1.0), (other, _OTHER_HAND[stage])):
                for context in (one[:2], one[1:2], b""):
                    weights[context][one[2]] += number * scale * share
    return dict(weights)


class Prices:
    """One stage's price of each turn, by the two turns before it."""

    def __init__(self, hands: Hands, stage: str) -> None:
        self.weights, self.per_move = _weights(hands, stage), PER_MOVE[stage]
        self._constants = [
            (self.per_move * WEIGHTS[code // 3] or _PER_ROTATION) + _PER_B * NAMES[code].count("B")
            for code in range(START)
        ]
        self.after = cache(self._after)

    def _after(self, context: bytes) -> list[int]:
        chances = [1 / len(NAMES)] * len(NAMES)
        for shorter in dict.fromkeys((b"", context[-1:], context)):
            if weights := self.weights.get(shorter):
                total = sum(weights) + _SMOOTHING
                chances = [
                    (n + _SMOOTHING * p) / total for n, p in zip(weights, chances, strict=True)
                ]
        return [
            round(-10 * log2(p)) + more for p, more in zip(chances, self._constants, strict=True)
        ]

    def of(self, turns: bytes, before: bytes = b"") -> int:
        """The price of some turns, after others."""
        whole, after = (OPENING + before)[-2:] + turns, self.after
        return sum([after(whole[at : at + 2])[turn] for at, turn in enumerate(turns)])


@lru_cache(maxsize=8)
def prices_of(hands: Hands, stage: str) -> Prices:
    """The prices for `cross` or `f2l`."""
    return Prices(hands, stage)
