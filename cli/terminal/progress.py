"""Progress bars, on stderr."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count

import click

from rubik.solver.engine.tables.observer import Observer

from ..words.basics import unsaved_tables
from .style import note


@contextmanager
def progress(label: str, total: int | None, delay: float = 0) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with the amount done. Terminals get a bar after `delay` seconds."""
    due, bar, shown = time.monotonic() + delay, None, 0
    with ExitStack() as stack:

        def update(done: int) -> None:
            nonlocal bar, shown
            if bar is None and time.monotonic() >= due and sys.stderr.isatty():
                steps = range(total) if total else count()
                # Short enough for 80 columns: a bar that wraps scrolls on every update.
                made = click.progressbar(steps, label=label[:39], width=18, file=sys.stderr)
                bar = stack.enter_context(made)
            if bar is not None:
                bar.update(max(0, done - shown))
                shown = max(shown, done)

        yield update
        update(total or shown)


class TerminalObserver(Observer):
    """Shows table builds, and says once why they cannot be saved."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        with progress(f"Building table {name}", total) as update:
            yield update

    def cannot_save(self, folder: str, error: OSError) -> None:
        if (message := unsaved_tables(folder, error)) not in self._said:
            self._said.add(message)
            note(message)
