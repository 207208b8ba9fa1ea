"""Data that is built on first need and then kept."""

from collections.abc import Callable
from threading import Lock

from ..deadline import paused
from . import observer

Data = bytearray | memoryview


class Stored:
    """Bytes that are built once in a process, and once for good if they are `slow` to build."""

    def __init__(self, name: str, recipe: str, work: int, slow: bool) -> None:
        self.name = name
        self.recipe = recipe  # changes whenever the bytes would
        self.work = work  # the count that a build's progress runs up to
        self.slow = slow
        self._data: Data | None = None
        self._lock = Lock()

    def build(self, progress: Callable[[int], object] | None) -> bytearray:
        """Compute the bytes."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Get whatever `build` needs, so that one progress bar does not start inside another."""

    def data(self) -> Data:
        """The bytes: from memory, else from the cache, else newly built."""
        with paused(), self._lock:
            if self._data is None:
                self._data = self._fetch() if self.slow else self.build(None)
            return self._data

    def _fetch(self) -> Data:
        from . import cache  # plain crosses on the C kernel never load this

        if (found := cache.load(self.name, self.recipe)) is not None:
            return found
        self.prepare()
        with observer.current.building(self.name, self.work) as progress:
            built = self.build(progress)
        cache.store(self.name, self.recipe, built)
        return built
