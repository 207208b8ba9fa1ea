"""A check-up's exercises, and how far the attempts have come with them."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from .attempts import CHECKS, COLD, GIVEN, KNOWN, Attempt
from .database import History

SETUPS = {"cross": 3, "pair": 5, "oll": 3, "pll": 3}
_GIVEN_EACH = 3
ITEMS = (
    *((drill, kind) for drill, count in SETUPS.items() for kind in (COLD, KNOWN) * count),
    *((drill, GIVEN) for drill in SETUPS for _ in range(_GIVEN_EACH)),
)
# Setups are of about the usual length, so that a few say something about all.
LENGTHS = {"cross": (6,), "pair": (7, 8), "oll": (10, 11, 12), "pll": (14, 15, 16)}
_KEPT_OPEN = timedelta(days=7)


def runs(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    """The check-ups among some attempts. One that is left for a week is given up.

    An exercise that is missed is left out and comes again, but only once.
    """
    found: list[list[Attempt]] = []
    is_second_try = False
    for attempt in attempts:
        item, last = (attempt.stage, attempt.kind), found[-1] if found else []
        if last and item in ITEMS[len(last) :][:1] and _is_open(last, _time(attempt)):
            is_second_try = not (attempt.passed or is_second_try)
            if not is_second_try:
                last.append(attempt)
        elif item == ITEMS[0]:
            found.append([attempt])
            is_second_try = False
    return found


def last_whole(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The latest check-up that was finished; empty if there is none."""
    return next((run for run in reversed(runs(attempts)) if len(run) == len(ITEMS)), [])


def _time(attempt: Attempt) -> datetime:
    return datetime.fromisoformat(attempt.time).astimezone()


def _is_open(run: Sequence[Attempt], now: datetime) -> bool:
    return len(run) < len(ITEMS) and now - _time(run[-1]) < _KEPT_OPEN


def begun(history: History) -> list[Attempt]:
    """The attempts of the check-up that is under way."""
    found = runs(history.attempts(kind=list(CHECKS)))
    return found[-1] if found and _is_open(found[-1], datetime.now(UTC)) else []
