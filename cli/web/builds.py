"""Table builds, for the page to show while it waits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..payloads import Payload
from ..progress import TerminalObserver


class Builds(TerminalObserver):
    """Keeps the progress of each build. Trouble with the cache is still told on the terminal."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: dict[str, float] = {}

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        self._shares[name] = 0
        try:
            yield lambda done: self._shares.update({name: done / total})
        finally:
            del self._shares[name]

    def status(self) -> Payload:
        """The share done, for each table that is being built."""
        return self._shares.copy()
