"""Averages as csTimer counts them: 5% is trimmed from each end, rounded up, and a DNF is worst."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from math import inf

DNF_TIME = inf


def rolling(times: Sequence[float], size: int) -> Iterator[float]:
    """The average of each `size` times in a row; DNF_TIME where too many are that."""
    trim, window = -(-size // 20), list[float]()
    for at, time in enumerate(times):
        insort(window, time)
        if at >= size:
            del window[bisect_left(window, times[at - size])]
        if len(window) == size:
            yield sum(window[trim : size - trim]) / (size - 2 * trim)


def best_and_current(times: Sequence[float], size: int) -> tuple[float | None, float | None]:
    """None where there are too few times, or the average is a DNF."""
    best = current = DNF_TIME
    for current in rolling(times, size):
        best = min(best, current)
    return _shown(best), _shown(current)


def _shown(average: float) -> float | None:
    return None if average == DNF_TIME else round(average, 3)
