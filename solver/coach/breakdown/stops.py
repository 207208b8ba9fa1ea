"""Where a cuber stood still.

A stop is a gap between two moves of over three times the cuber's usual gap, which is their median.
It costs the gap less one usual gap. A rotation is part of its gap.
"""

from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from ...methods.method import Split

BEFORE, BETWEEN, WITHIN = "before", "between", "within"  # a stage's moves, or its two algorithms
_LONG = 3  # usual gaps
_QUICKEST = 10  # milliseconds; times that are closer were not a hand's


class Stop(NamedTuple):
    """It lies before the turn at a `position` of the replay."""

    position: int
    seconds: float
    place: str


def usual_gap(splits: Iterable[Split]) -> float:
    """In milliseconds; 0 if the times are not a hand's."""
    gap = median([gap for split in splits for gap in split.gaps if gap >= 0] or [0])
    return gap if gap >= _QUICKEST else 0


def long_gaps(split: Split, usual: float) -> list[int]:
    least = _LONG * usual
    return [gap for gap in split.gaps if gap > least] if usual else []


def stopped(split: Split, usual: float) -> float:
    """In seconds."""
    return (sum(gaps := long_gaps(split, usual)) - usual * len(gaps)) / 1000


def stops_in(split: Split, usual: float) -> Iterator[Stop]:
    opening = len(split.gaps) - split.turns + split.lead if split.start else 0
    for at, gap in enumerate(split.gaps if usual else ()):
        if gap > _LONG * usual:
            place = BEFORE if at < opening else BETWEEN if split.later_looks >> at & 1 else WITHIN
            yield Stop(split.start + at, (gap - usual) / 1000, place)


def stopped_at(split: Split, usual: float, place: str) -> float:
    return sum(stop.seconds for stop in stops_in(split, usual) if stop.place == place)
