"""A session with those that lead up to it or go on from it.

Many cubers begin a session every day, or when they change timers. One that neither overlaps with
another nor jumps in speed is the same cuber doing the same thing.
"""

from collections.abc import Iterable

from ..averages import Result, leads_to
from .sessions import SessionTimes

_KEPT = 3000  # solves
_LATELY, _FEWEST = 180 * 24 * 3600, 12  # seconds before the last solve; solves within those


def _results(session: SessionTimes) -> list[Result]:
    columns = (session.dates, session.seconds, session.places)
    return list(map(Result, *(one[-_KEPT:] for one in columns)))


def continued(main: SessionTimes, sessions: Iterable[SessionTimes]) -> list[Result]:
    """The latest results, oldest first. Those from before a long break are left out."""
    line = _results(main)
    dated = (
        _results(one)
        for one in sessions
        if line and one is not main and one.dates and one.kind == main.kind
    )
    others = sorted(dated, key=lambda one: one[0].date or 0)
    for other in others:
        if leads_to(line, other):
            line += other
    for other in reversed(others):
        if len(line) < _KEPT and leads_to(other, line):
            line = other + line
    since = (line[-1].date or 0) - _LATELY if line else 0
    lately = [one for one in line if one.date is None or one.date > since]
    return (lately if len(lately) >= _FEWEST else line)[-_KEPT:]
