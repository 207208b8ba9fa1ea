"""Time limits. The clock stands still while a table is built, since that is not searching."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import local
from time import monotonic

from rubik import InputError

TIMEOUT = 10.0  # seconds, unless the caller says otherwise


class _Pauses(local):
    seconds = 0.0


_pauses = _Pauses()


def _now() -> float:
    return monotonic() - _pauses.seconds


@contextmanager
def paused() -> Iterator[None]:
    """The time spent within this counts against no deadline of this thread."""
    began = _now()
    try:
        yield
    finally:
        _pauses.seconds = monotonic() - began


def check_timeout(seconds: float | None) -> float:
    """None is no limit. Raises InputError."""
    if seconds is None:
        return inf
    try:
        if seconds >= 0:
            return float(seconds)
    except (ArithmeticError, TypeError):
        pass
    raise InputError(f"the timeout must be a number of seconds, not {seconds!r:.40}")


class Deadline:
    """The end of the `seconds` that one call may take. Raises InputError."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = check_timeout(seconds)
        self._end = _now() + self.seconds

    @property
    def left(self) -> float:
        """The seconds that remain."""
        return max(0.0, self._end - _now())

    def check(self) -> None:
        """Raise TimeoutError once the time is up."""
        if not self.left:
            raise TimeoutError
