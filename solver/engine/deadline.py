"""Time limits. The clock stands still while a table is built, since that is not searching."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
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


def check_timeout(seconds: float) -> float:
    """Raises InputError."""
    if not (isinstance(seconds, (float, int, Real)) and seconds >= 0):
        raise InputError(f"the timeout must be a number of seconds, not {seconds!r:.40}")
    return seconds


class Deadline:
    """The end of the `seconds` that one call may take. Raises InputError."""

    def __init__(self, seconds: float) -> None:
        self.seconds = check_timeout(seconds)
        self._end = _now() + seconds

    @property
    def has_passed(self) -> bool:
        return _now() > self._end

    def check(self, done: int = 0) -> None:
        """Raise TimeoutError once the time is up. This serves as the kernel's poll."""
        if self.has_passed:
            raise TimeoutError

    def share(self, parts: int = 1, most: float = float("inf")) -> "Deadline":
        """An earlier deadline: one of equal parts of the time left, and at most so many seconds."""
        share = Deadline(self.seconds)
        share._end = min(self._end, _now() + min(most, (self._end - _now()) / parts))
        return share
