"""Times as the WCA and csTimer count them, and means and slopes with their 95% margins.

A single is cut to hundredths. An average is taken of those, with 5% trimmed from each end (rounded
up) and a DNF as the worst time, and is then rounded once. From ten minutes on, both are cut to
whole seconds. Fewest moves keeps its moves as seconds, and multi-blind counts its points below
zero, so that less is better in every event.
"""

import re
from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from math import fsum, inf, sqrt
from statistics import fmean, linear_regression, median
from typing import NamedTuple

from rubik.files.events import MULTI
from rubik.files.rows import LONGEST_TIME, Solve

DNF_TIME = inf
FIGURES = {"single": 1, "mo3": 3, "ao5": 5, "ao12": 12, "ao50": 50, "ao100": 100, "ao1000": 1000}
REPORTED = ("mo3", "ao5", "ao12", "ao100")  # the averages that a report has room for
LONG = 600  # seconds (WCA 9f2)
CUBES = re.compile(r"\s*(\d{1,3}) ?/ ?(\d{1,3})(?![\d/])")  # how a multi-blind's comment begins
AT_A_JOINT = 25  # solves on each side, where one session may go on from another
_JUMP = 1.12  # about the margin of an effect, so that a joint alone cannot pass for one
_DNF = 10**9  # in hundredths
_T = (12.706, 4.303, 3.182, 2.776)


class Result(NamedTuple):
    """What a solve counts. `date` is in Unix seconds, and `place` is the solve's in its file."""

    date: float | None
    seconds: float
    place: int = 0


def single(seconds: float) -> float:
    """What a time counts: 17.668 is 17.66."""
    if seconds == DNF_TIME:
        return seconds
    return round(seconds * 1000) // 10 / 100 if seconds < LONG else float(int(seconds))


def result(solve: Solve) -> float | None:
    """What a solve counts in an average; None if it has no result."""
    return result_of(solve.seconds, solve.dnf, solve.comment, solve.event)


def result_of(seconds: float | None, dnf: bool, comment: str, event: str) -> float | None:
    if dnf or event != MULTI:
        return DNF_TIME if dnf else single(seconds) if seconds else None
    solved, tried = map(int, found.groups()) if (found := CUBES.match(comment)) else (1, 0)
    if solved > tried:
        return None
    points = 2 * solved - tried  # WCA 9f12c. The time only breaks a tie
    return DNF_TIME if points < 0 or solved < 2 else int(seconds or 0) / 10**8 - points


def mean_of(hundredths: int, count: int) -> float:
    """From a sum: to the nearest hundredth, and up from a half."""
    return single((2 * hundredths + count) // (2 * count) / 100)


def mean(singles: Sequence[float]) -> float:
    """DNF_TIME if any of them is that."""
    total = sum(singles)
    return DNF_TIME if total == DNF_TIME else mean_of(round(total * 100), len(singles))


def trimmed(size: int) -> int:
    """How many of an average's solves do not count, at each end."""
    return 0 if size < 5 else -(-size // 20)


def average(singles: Sequence[float]) -> float:
    trim = trimmed(len(singles))
    return mean(sorted(singles)[trim : len(singles) - trim])


def rolling(singles: Sequence[float], size: int) -> Iterator[float]:
    """The average of each `size` times in a row; DNF_TIME where too many are that."""
    if size == 1:
        yield from singles
        return
    hundredths = [_DNF if time == DNF_TIME else round(time * 100) for time in singles]
    trim, window, total = trimmed(size), list[int](), 0
    for at, time in enumerate(hundredths):
        insort(window, time)
        total += time
        if at >= size:
            total -= window.pop(bisect_left(window, hundredths[at - size]))
        if len(window) == size:
            counting = total - sum(window[:trim]) - sum(window[size - trim :])
            yield DNF_TIME if window[~trim] == _DNF else mean_of(counting, size - 2 * trim)


def time_to_beat(singles: Sequence[float], best: float) -> float | None:
    """The slowest next time that brings an average under a best. DNF_TIME is any, and None none."""
    if average([*singles, DNF_TIME]) < best:
        return DNF_TIME
    times = range(1, 100 * LONGEST_TIME)
    count = bisect_left(times, True, key=lambda at: average([*singles, single(at / 100)]) >= best)
    return single(count / 100) if count else None


def best_and_current(singles: Sequence[float], size: int) -> tuple[float | None, float | None]:
    """None where there are too few times, or the average is a DNF."""
    best = current = DNF_TIME
    for current in rolling(singles, size):
        best = min(best, current)
    return None if best == DNF_TIME else best, None if current == DNF_TIME else current


def trend(times: Sequence[float], most: int) -> tuple[int, list[tuple[int, float]]]:
    """The size of average that suits a session, and some of them by their solves' numbers."""
    size = 100 if len(times) >= 400 else 12 if len(times) >= 30 else 5 if len(times) >= 10 else 1
    averages = rolling(times, size)
    points = [(at, one) for at, one in enumerate(averages, size) if one != DNF_TIME]
    return size, points[:: -(len(points) // most + 1)][::-1]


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
