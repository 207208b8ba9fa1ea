"""Run a solver over a file, a line at a time."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import click

from rubik import InputError
from rubik.errors import printable
from rubik.files import Row, Skipped, read_rows

from .progress import progress
from .terminal import note

_CHUNK = 1 << 16


@contextmanager
def reading(
    path: str, before_read: Callable[[], object] | None = None
) -> Iterator[Callable[[], bytes]]:
    """Yield a function that returns the next bytes of a file, or of stdin for `-`.

    It shows progress on long runs. An InputError raised meanwhile gets the file's name.
    """
    name = "stdin" if path == "-" else printable(path)
    try:
        opened = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    with opened as file:
        status = os.fstat(file.fileno())
        size = status.st_size if stat.S_ISREG(status.st_mode) else None
        done = 0
        # Results that scroll by on the terminal are progress enough, and would tear a bar.
        delay = float("inf") if before_read and sys.stdout.isatty() else 0.5
        with progress(f"Reading {name}", size, delay) as update:

            def read() -> bytes:
                nonlocal done
                if before_read:
                    before_read()
                update(done)
                data = os.read(file.fileno(), _CHUNK)
                done += len(data)
                return data

            try:
                yield read
            except InputError as error:
                raise InputError(f"{name}: {error}") from None


def solve_file(path: str, answer: Callable[[Row], str]) -> None:
    """Print `answer` for each row. Bad rows are reported, and make the exit status 2."""
    pending: list[str] = []
    solved = bad = 0

    def flush() -> None:
        if pending:
            text = "\n".join([*pending, ""])
            pending.clear()
            sys.stdout.write(text)
            sys.stdout.flush()

    with reading(path, flush) as read:
        try:
            for row in read_rows(read):
                if isinstance(row, Row):
                    pending.append(answer(row))
                    solved += 1
                else:
                    flush()
                    _report(row)
                    bad += row.is_error
        finally:
            flush()
        if not solved and not bad:
            raise InputError("found no scramble or state")
    if bad:
        click.get_current_context().exit(2)


def _report(row: Skipped) -> None:
    if row.is_error:
        click.echo(f"Error: line {row.line}: {row.detail}", err=True)
    else:
        note(f"line {row.line} skipped as {row.reason}: {row.detail}")
