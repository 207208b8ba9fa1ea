"""Times as the WCA and csTimer count them.

A single is cut to hundredths. An average is taken of those, with 5% trimmed from each end (rounded
up) and a DNF as the worst time, and is then rounded once.
"""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from math import inf

DNF_TIME = inf


def single(seconds: float) -> float:
    """What a time counts: 17.668 is 17.66."""
    return seconds if seconds == DNF_TIME else round(seconds * 1000) // 10 / 100


def mean(singles: Sequence[float]) -> float:
    """To the nearest hundredth, and up from a half; DNF_TIME if any of them is that."""
    if (total := sum(singles)) == DNF_TIME:
        return DNF_TIME
    return (2 * round(total * 100) + len(singles)) // (2 * len(singles)) / 100


def rolling(singles: Sequence[float], size: int) -> Iterator[float]:
    """The average of each `size` times in a row; DNF_TIME where too many are that."""
    trim, window = -(-size // 20), list[float]()
    for at, time in enumerate(singles):
        insort(window, time)
        if at >= size:
            del window[bisect_left(window, singles[at - size])]
        if len(window) == size:
            yield mean(window[trim : size - trim])


def best_and_current(singles: Sequence[float], size: int) -> tuple[float | None, float | None]:
    """None where there are too few times, or the average is a DNF."""
    best = current = DNF_TIME
    for current in rolling(singles, size):
        best = min(best, current)
    return None if best == DNF_TIME else best, None if current == DNF_TIME else current
