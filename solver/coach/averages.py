"""Times as the WCA and csTimer count them, and means and slopes with their 95% margins.

A single is cut to hundredths. An average is taken of those, with 5% trimmed from each end (rounded
up) and a DNF as the worst time, and is then rounded once.
"""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from math import fsum, inf, sqrt
from statistics import fmean, linear_regression, median
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rubik.files import Solve

DNF_TIME = inf
SIZES = (5, 12, 100)  # of the averages that timers show
AT_A_JOINT = 25  # solves on each side, where one session may go on from another
_JUMP = 1.12  # about the margin of an effect, so that a joint alone cannot pass for one
_T = (12.706, 4.303, 3.182, 2.776)


class Result(NamedTuple):
    """What a solve counts. `date` is in Unix seconds, and `place` is the solve's in its file."""

    date: float | None
    seconds: float
    place: int = 0


def single(seconds: float) -> float:
    """What a time counts: 17.668 is 17.66."""
    return seconds if seconds == DNF_TIME else round(seconds * 1000) // 10 / 100


def result(solve: "Solve") -> float | None:
    """What a solve counts in an average; None if it has no time."""
    return DNF_TIME if solve.dnf else single(solve.seconds) if solve.seconds else None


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


def leads_to(earlier: Sequence[Result], later: Sequence[Result]) -> bool:
    """Whether one session ends before another begins, and at about the same speed."""
    end, start = earlier[-1].date, later[0].date
    if end is None or start is None or end >= start:
        return False
    sides = (earlier[-AT_A_JOINT:], later[:AT_A_JOINT])
    faster, slower = sorted(median(solve.seconds for solve in side) for side in sides)
    return slower != DNF_TIME and slower <= _JUMP * faster


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t; by its series, to 0.2%, beyond four degrees."""
    if freedom <= len(_T):
        return _T[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def mean_with_margin(values: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean and its margin, as far as there are values enough."""
    if len(values) < 2:
        return (values[0] if values else None), None
    center, freedom = fmean(values), len(values) - 1
    variance = fsum((value - center) ** 2 for value in values) / freedom
    return center, student(freedom) * sqrt(variance / len(values))


def slope(xs: Sequence[int], ys: Sequence[float]) -> tuple[float | None, float | None]:
    """The least-squares slope and its margin, as far as there are values enough."""
    if len(xs) < 3 or len(set(xs)) < 2:
        return None, None
    rise, base = linear_regression(xs, ys)
    center, freedom = fmean(xs), len(xs) - 2
    residue = fsum((y - base - rise * x) ** 2 for x, y in zip(xs, ys, strict=True)) / freedom
    return rise, student(freedom) * sqrt(residue / fsum((x - center) ** 2 for x in xs))


def worst_tenth(times: Sequence[float]) -> float:
    """What the worst tenth of some times adds to their mean. DNFs are left out."""
    counted = sorted(time for time in times if time != DNF_TIME)
    return fmean(counted) - fmean(counted[: -(len(counted) // 10)]) if len(counted) >= 10 else 0.0
