"""Time limits for the kernel's searches."""

from collections.abc import Callable
from time import monotonic

from rubik import InputError

TIMEOUT = 10.0  # seconds, unless the caller says otherwise


def end_of(seconds: float) -> float:
    """The monotonic time at which this many seconds are up. Raises InputError."""
    if not seconds >= 0:
        raise InputError(f"the timeout must be a number of seconds, not {seconds!r}")
    return monotonic() + seconds


def deadline(seconds: float) -> Callable[[int], None]:
    """A poll for the kernel that raises TimeoutError once this many seconds have passed."""
    end = end_of(seconds)

    def poll(done: int) -> None:
        if monotonic() > end:
            raise TimeoutError

    return poll
