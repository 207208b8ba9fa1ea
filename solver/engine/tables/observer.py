"""How table builds are made known. The library is silent until a view installs an observer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Observer:
    """Hears of builds and of trouble with the cache. This one ignores them."""

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        """Surrounds a build, and yields a function to call with how much of `total` is done."""
        yield lambda done: None

    def cannot_save(self, folder: str, error: OSError) -> None:
        """A table stays in memory only, which costs time but changes no answer."""


current = Observer()
