"""A session with those that lead up to it or go on from it.

Many cubers begin a session every day, or when they change timers. One that neither overlaps with
another nor jumps in speed is the same cuber doing the same thing.
"""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from ..averages import DNF_TIME
from .sessions import SessionTimes

_AT_A_JOINT = 25  # solves on each side
_JUMP = 1.12  # about the margin of an effect, so that a joint alone cannot pass for one
_KEPT = 3000  # solves
_LATELY, _FEWEST = 180 * 24 * 3600, 12  # seconds before the last solve; solves within those


class Result(NamedTuple):
    """`date` is in Unix seconds, and `place` is the solve's in its file."""

    date: float | None
    place: int
    seconds: float


def _results(session: SessionTimes) -> list[Result]:
    columns = (session.dates, session.places, session.seconds)
    return list(map(Result, *(one[-_KEPT:] for one in columns)))


def _leads_to(earlier: Sequence[Result], later: Sequence[Result]) -> bool:
    end, start = earlier[-1].date, later[0].date
    if end is None or start is None or end >= start:
        return False
    sides = (earlier[-_AT_A_JOINT:], later[:_AT_A_JOINT])
    faster, slower = sorted(median(one.seconds for one in side) for side in sides)
    return slower != DNF_TIME and slower <= _JUMP * faster


def continued(main: SessionTimes, sessions: Iterable[SessionTimes]) -> list[Result]:
    """The latest results, oldest first. Those from before a long break are left out."""
    line = _results(main)
    dated = (_results(one) for one in sessions if line and one is not main and one.dates)
    others = sorted(dated, key=lambda one: one[0].date or 0)
    for other in others:
        if _leads_to(line, other):
            line += other
    for other in reversed(others):
        if len(line) < _KEPT and _leads_to(other, line):
            line = other + line
    since = (line[-1].date or 0) - _LATELY if line else 0
    lately = [one for one in line if one.date is None or one.date > since]
    return (lately if len(lately) >= _FEWEST else line)[-_KEPT:]
