"""Distance tables, and the goals that are made of them."""

from collections.abc import Callable, Iterable, Sequence
from math import prod

from rubik.geometry.rotations import ROTATION, Rotation
from rubik.geometry.stickers import SOLVED
from rubik.moves import may_follow

from ...errors import KernelMissingError
from .. import kernel
from .coordinates import ALL_TURNS, Coordinate, compiled
from .stored import Data, Stored

START = len(ALL_TURNS)  # stands for the move before the first
LONGEST = 30  # moves; no search here needs more
EVERY = 2**31 - 1  # solutions to keep
_QUICK = 200_000  # states; the C kernel fills a table this small in a few milliseconds


def require_kernel() -> None:
    """Raise KernelMissingError on the twin, which would take hours to fill the large tables."""
    if kernel.NAME != "native":
        raise KernelMissingError


class Table(Stored):
    """The exact distance home for every combination of some coordinates.

    Each factor is a coordinate and the rotation through which it is read. `histogram` is the
    number of states at each distance, and every build is checked against it.
    """

    def __init__(
        self, name: str, factors: Sequence[tuple[Coordinate, str]], histogram: Sequence[int]
    ) -> None:
        recipe = " ".join(f"{coordinate.recipe} {rotation}" for coordinate, rotation in factors)
        slow = sum(histogram) > _QUICK or kernel.NAME == "python"
        super().__init__(name, f"{recipe} {histogram}", sum(histogram), slow)
        self.factors = [(coordinate, ROTATION[rotation]) for coordinate, rotation in factors]
        self.histogram = list(histogram)
        self.entries = prod(coordinate.size for coordinate, _ in factors)
        self.turns = min((coordinate.turns for coordinate, _ in factors), key=len)

    def data(self) -> Data:
        if self.work > _QUICK:
            require_kernel()
        return super().data()

    def prepare(self) -> None:
        for coordinate, _ in self.factors:
            coordinate.data()

    def build(self, progress: Callable[[int], object] | None) -> bytearray:
        table = bytearray((self.entries + 1) // 2)
        factors = tuple(compiled(*factor) for factor in self.factors)
        histogram = kernel.fill(table, factors, self.turns, SOLVED, progress)
        if histogram != self.histogram:
            raise RuntimeError(f"the {self.name} table came out wrong: {histogram}")
        return table


def make_goal(
    bounds: Iterable[tuple[Table, Rotation]],
    turns: bytes = ALL_TURNS,
    costs: tuple[bytes, ...] = (),
) -> kernel.Goal:
    """The goal of bringing each table, read through its rotation, to 0 with these turns."""
    numbers: dict[tuple[Coordinate, Rotation], int] = {}
    tables = []
    for table, rotation in bounds:
        factors = [(coordinate, rotation.then(own)) for coordinate, own in table.factors]
        indexes = tuple(numbers.setdefault(factor, len(numbers)) for factor in factors)
        tables.append((table.data(), indexes))
    follows = [bytes(turn for turn in turns if may_follow(last, turn)) for last in ALL_TURNS]
    coordinates = tuple(compiled(*factor) for factor in numbers)
    return kernel.goal(coordinates, tuple(tables), (*follows, turns), costs)
