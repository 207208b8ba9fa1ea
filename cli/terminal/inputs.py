"""Read a file that the user named, with a progress bar on long runs."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rubik import InputError
from rubik.errors import printable

from .progress import progress

_CHUNK = 1 << 16


class Source:
    """An open file. `show` moves the bar to a count of bytes."""

    def __init__(self, descriptor: int, size: int | None, show: Callable[[int], None]) -> None:
        self._descriptor, self.size, self.show = descriptor, size, show
        self.done = 0

    def read(self) -> bytes:
        """The next bytes, as soon as there are any; nothing at the end."""
        data = os.read(self._descriptor, _CHUNK)
        self.done += len(data)
        return data


@contextmanager
def reading(path: str, *, streams: bool) -> Iterator[Source]:
    """Open a file, or stdin for `-`. An InputError raised meanwhile gets the file's name.

    If results are printed as they come (`streams`) and scroll by on a terminal, they are progress
    enough, and would tear a bar.
    """
    name = "stdin" if path == "-" else printable(path)
    try:
        opened = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    with opened as file:
        status = os.fstat(file.fileno())
        size = status.st_size if stat.S_ISREG(status.st_mode) else None
        delay = float("inf") if streams and sys.stdout.isatty() else 0.5
        with progress(f"Reading {name}", size, delay) as show:
            try:
                yield Source(file.fileno(), size, show)
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
