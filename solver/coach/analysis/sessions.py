"""One session's times: its averages, its trend, and what a longer cross costs."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from rubik.files.rows import DNF

from ..history.averages import DNF_TIME, best_and_current, mean, single
from . import estimates
from .packed_solves import Solve

TREND_SOLVES = 100  # a trend is the change over so many
_FEWEST_FOR_TREND = 12
_EPOCH = datetime(1970, 1, 1)


@dataclass(frozen=True)
class TimeAtLength:
    """The solves of one session whose optimal cross has one length."""

    length: int
    count: int
    """Those with a time that counts."""
    dnfs: int
    mean: float | None
    margin: float | None


@dataclass(frozen=True)
class Session:
    """A session, category or event: solves whose times can be compared."""

    name: str
    solves: int
    dnfs: int
    times: tuple[TimeAtLength, ...]
    seconds_per_move: float | None
    margin: float | None
    best: float | None = None
    best_ao5: float | None = None
    best_ao12: float | None = None
    best_ao100: float | None = None
    current_ao5: float | None = None
    current_ao12: float | None = None
    current_ao100: float | None = None
    mean: float | None = None
    trend: float | None = None
    trend_margin: float | None = None


def _falls(values: Sequence[float]) -> bool:
    return sum((a > b) - (a < b) for a, b in pairwise(values)) > 0


class SessionTimes:
    """The solves of a session that have a time or are DNFs, each with its place in the file."""

    def __init__(self) -> None:
        self.solves = 0
        self.places, self.lengths, self.seconds = array("Q"), array("B"), array("d")
        self._dates, self._numbers = array("d"), array("d")

    def add(self, place: int, solve: Solve) -> None:
        record = solve.record
        self.solves += 1
        if seconds := DNF_TIME if record.penalty == DNF else record.seconds:
            self.places.append(place)
            self.lengths.append(solve.length)
            self.seconds.append(single(seconds))
            self._numbers.append(record.number or 0)
            with suppress(ValueError):
                date = datetime.fromisoformat(record.date[:19]).replace(tzinfo=None)
                self._dates.append((date - _EPOCH).total_seconds())

    def put_in_order(self) -> None:
        """Oldest first, where the dates or the numbers clearly say that the file is not."""
        order = list(range(len(self.seconds)))
        if _falls(self._dates) or _falls(self._numbers):
            order.reverse()
        dates = [self._dates[at] for at in order] if len(self._dates) == len(order) else []
        if 10 * sum(a > b for a, b in pairwise(dates)) > len(dates):
            order.sort(key=self._dates.__getitem__)
        if order != sorted(order):
            self.places = array("Q", map(self.places.__getitem__, order))
            self.lengths = array("B", map(self.lengths.__getitem__, order))
            self.seconds = array("d", map(self.seconds.__getitem__, order))

    def summary(self, name: str) -> Session:
        times, dnfs = defaultdict[int, list[float]](list), Counter[int]()
        numbers, lengths, counted = array("Q"), array("B"), array("d")
        for number, (length, seconds) in enumerate(zip(self.lengths, self.seconds, strict=True)):
            if seconds == DNF_TIME:
                dnfs[length] += 1
            else:
                times[length].append(seconds)
                numbers.append(number)
                lengths.append(length)
                counted.append(seconds)
        rows = tuple(
            TimeAtLength(length, len(times[length]), dnfs[length], *estimates.mean(times[length]))
            for length in sorted({*times, *dnfs})
        )
        bests, currents = zip(
            *(best_and_current(self.seconds, size) for size in (5, 12, 100)), strict=True
        )
        slope = (
            estimates.slope(numbers, counted) if len(counted) >= _FEWEST_FOR_TREND else (None, None)
        )
        trend = [None if one is None else one * TREND_SOLVES for one in slope]
        figures = [
            min(counted, default=None),
            *bests,
            *currents,
            mean(counted) if counted else None,
            *trend,
        ]
        return Session(
            name, self.solves, dnfs.total(), rows, *estimates.slope(lengths, counted), *figures
        )
