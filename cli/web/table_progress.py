"""Table builds, for the page to show while it waits."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rubik.solver.engine.tables.observer import Observer

from ..actions.payloads import Payload
from ..words.basics import unsaved_tables


class Builds(Observer):
    """Keeps the progress of each build. Trouble with the cache goes to the server's log."""

    def __init__(self) -> None:
        self._shares: dict[str, float] = {}

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        self._shares[name] = 0
        try:
            yield lambda done: self._shares.update({name: done / total})
        finally:
            del self._shares[name]

    def cannot_save(self, folder: str, error: OSError) -> None:
        logging.getLogger("rubik").warning(unsaved_tables(folder, error))

    def status(self) -> Payload:
        """The share done, for each table that is being built."""
        return self._shares.copy()
