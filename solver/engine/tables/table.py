"""Distance tables: built on first need, and then kept."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import prod
from threading import Lock
from typing import NamedTuple

from rubik import kernel
from rubik.geometry.rotations import ROTATION, Rotation
from rubik.geometry.stickers import SOLVED

from ...errors import KernelMissingError
from ..deadline import paused
from . import observer
from .coordinates import Coordinate, compiled, width_of

_LARGE_PAGE = 1 << 21  # bytes
_QUICK = 300_000  # entries; the C kernel fills a table this small in a few milliseconds


def require_kernel() -> None:
    """Raise KernelMissingError on the twin, which would take hours to fill the large tables."""
    if kernel.NAME != "native":
        raise KernelMissingError


class Factor(NamedTuple):
    """A coordinate, as read off the cube after a rotation."""

    coordinate: Coordinate
    rotation: Rotation = ROTATION[""]

    def after(self, rotation: Rotation) -> "Factor":
        """The same, for a cube that another rotation has to turn first."""
        return Factor(self.coordinate, rotation.then(self.rotation))

    @property
    def places(self) -> bytes:
        """Where its stickers are at home, on the cube as it is held."""
        return bytes([self.rotation.origins[place] for place in self.coordinate.stickers])


class Table:
    """The exact distance home for every combination of up to three coordinates.

    A built-in table has a `histogram`, the number of states at each distance, which every build
    is checked against, and the `rotations` through which goals may read it. Its `symmetries` are
    renamings of the turns that change no distance; the kernel then keeps one row of each class.
    A small one goes to disk only if it `is_kept`.
    """

    def __init__(
        self,
        name: str,
        factors: Sequence[Factor],
        histogram: Sequence[int] = (),
        rotations: Sequence[str] = ("",),
        symmetries: Sequence[bytes] = (),
        is_kept: bool = False,
    ) -> None:
        self._is_kept, self._is_settled = is_kept, False
        self.symmetries = b"".join(symmetries)
        self.name, self.factors, self.histogram = name, tuple(factors), list(histogram)
        self.rotations = [ROTATION[name] for name in rotations]
        self.turns = min((factor.coordinate.turns for factor in factors), key=len)
        self._data: bytearray | memoryview | None = None
        self._lock = Lock()

    @property
    def recipe(self) -> str:
        """A text that changes whenever the bytes would."""
        return repr([self.symmetries, *((tuple(one), turn.name) for one, turn in self.factors)])

    @property
    def entries(self) -> int:
        return prod(factor.coordinate.size for factor in self.factors)

    @property
    def is_cached(self) -> bool:
        """Whether it is slow enough to build that it is kept on disk."""
        return kernel.NAME == "python" or self.entries > _QUICK or self._is_kept

    def data(self) -> bytearray | memoryview:
        """The bytes, as the kernel's `fill` describes them. Raises KernelMissingError."""
        with paused(), self._lock:
            if self._data is None:
                self._data = self._fetch() if self.is_cached else self._build(None)
            return self._data

    def settled(self) -> bytearray | memoryview:
        """`data`, moved to large pages where there are any: a search then waits less for them."""
        data = self.data()
        if sys.platform == "linux" and len(data) > _LARGE_PAGE and not self._is_settled:
            import mmap

            with suppress(OSError):
                pages = mmap.mmap(-1, len(data) + _LARGE_PAGE, mmap.MAP_PRIVATE)
                pages.madvise(mmap.MADV_HUGEPAGE)
                pages.write(data)
                self._data, self._is_settled = memoryview(pages)[: len(data)], True
        return self.data()

    def _fetch(self) -> bytearray | memoryview:
        from . import cache  # plain crosses on the C kernel never load this

        if self.entries > _QUICK:
            require_kernel()
        if (found := cache.load(self.name, self.recipe)) is not None:
            return found
        with observer.current.building(self.name, sum(self.histogram) or self.entries) as progress:
            built = self._build(progress)
        cache.store(self.name, self.recipe, built)
        return built

    def _build(self, progress: Callable[[int], object] | None) -> bytearray:
        factors = tuple(compiled(*one, one.places, width_of(self.turns)) for one in self.factors)
        table, histogram = kernel.fill(factors, self.turns, self.symmetries, SOLVED, progress)
        if self.histogram and histogram != self.histogram:
            raise RuntimeError(f"the {self.name} table came out wrong: {histogram}")
        return table
