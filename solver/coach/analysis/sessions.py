"""Solves by their sessions: averages, the trend, and what a longer cross costs."""

import marshal
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import stdev
from typing import Any, NamedTuple

from rubik.files import Solve
from rubik.files.dates import oldest_first, unix_time
from rubik.files.events import MULTI

from ..averages import (
    DNF_TIME,
    FIGURES,
    REPORTED,
    best_and_current,
    mean,
    mean_with_margin,
    result,
    slope,
)
from .session_kinds import SessionKind

TREND_SOLVES = 100  # a trend is the change over so many
SPREAD_SOLVES = 100
_FEWEST_FOR_TREND = 12
UNKNOWN = 255  # as the length of the cross, of a solve with no scramble


class Analyzed(NamedTuple):
    """A solve, with its optimal cross length in each of COLORS."""

    solve: Solve
    lengths: bytes


class Packed:
    """A list of analyzed solves, in a third of the memory: an export can hold a million."""

    def __init__(self) -> None:
        self._data, self._ends = bytearray(), array("Q", [0])

    def append(self, one: Analyzed) -> None:
        self._data += marshal.dumps((tuple(one.solve), one.lengths))
        self._ends.append(len(self._data))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, at: int) -> Analyzed:
        solve, lengths = marshal.loads(self._data[self._ends[at] : self._ends[at + 1]])
        return Analyzed(Solve._make(solve), lengths)

    def __iter__(self) -> Iterator[Analyzed]:
        return map(self.__getitem__, range(len(self)))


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
    event: str
    method: str
    solves: int
    timed: int
    """Those that have a time or are DNFs."""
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
    best_mo3: float | None = None
    current_mo3: float | None = None
    spread: float | None = None
    """The standard deviation of the latest results."""


class SessionTimes:
    """The solves of a session that have a time or are DNFs, each with its place in the file."""

    def __init__(self) -> None:
        self.solves, self.kind = 0, SessionKind()
        self.places, self.lengths, self.seconds = array("Q"), array("B"), array("d")
        self.dates: list[float | None] = []
        self._numbers: list[int] = []

    def add(self, place: int, solve: Solve) -> None:
        if not self.solves:
            self.kind = SessionKind(solve.event)
        self.solves += 1
        if (seconds := result(solve)) is not None:
            self.places.append(place)
            self.seconds.append(seconds)
            self.dates.append(unix_time(solve.date))
            self._numbers.append(solve.number or 0)

    def put_in_order(self) -> None:
        order = oldest_first(self.dates, self._numbers)
        self.dates = list(map(self.dates.__getitem__, order))
        self.places = array("Q", map(self.places.__getitem__, order))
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
            TimeAtLength(length, len(times[length]), dnfs[length], *mean_with_margin(times[length]))
            for length in sorted({*times, *dnfs} - {UNKNOWN})
        )
        known = [at for at, length in enumerate(lengths) if length != UNKNOWN]
        cost = slope([lengths[at] for at in known], [counted[at] for at in known])
        rise = slope(numbers, counted) if len(counted) >= _FEWEST_FOR_TREND else (None, None)
        trend, margin = (None if one is None else one * TREND_SOLVES for one in rise)
        figures: dict[str, Any] = {"best": min(counted, default=None), "trend": trend}
        figures["mean"] = mean(counted) if counted else None
        if self.kind.event == MULTI:  # in points
            figures = {key: one and round(-one, 2) + 0 for key, one in figures.items()}
        else:
            for one in REPORTED:
                both = best_and_current(self.seconds, FIGURES[one])
                figures[f"best_{one}"], figures[f"current_{one}"] = both
        spread = round(stdev(counted[-SPREAD_SOLVES:]), 2) if len(counted) > 1 else None
        counts = self.solves, len(self.seconds), dnfs.total()
        return Session(
            name, *self.kind, *counts, rows, *cost, **figures, trend_margin=margin, spread=spread
        )
