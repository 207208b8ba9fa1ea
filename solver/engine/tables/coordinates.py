"""Coordinates: small numbers that say where a few stickers are."""

from array import array
from collections.abc import Callable
from functools import cache

from rubik.geometry.rotations import Rotation
from rubik.geometry.stickers import TURNS
from rubik.moves import FACE_TURNS
from rubik.nodes import sticker

from .. import kernel
from .stored import Stored

ALL_TURNS = bytes(FACE_TURNS)
_WIDTH = 64  # the kernel's number of weights for each sticker
_QUICK = 1000  # values; a coordinate this small is built in a few milliseconds


class Coordinate(Stored):
    """The places of some stickers, numbered. Unless `ordered`, the stickers count as alike.

    Its bytes are the kernel's `keys` and then its `steps`.
    """

    def __init__(
        self, name: str, stickers: str, size: int, *, ordered: bool = True, turns: bytes = ALL_TURNS
    ) -> None:
        layers = len({turn // 3 for turn in turns})
        super().__init__(name, f"{stickers} {ordered} {turns.hex()}", layers, size > _QUICK)
        self.stickers = bytes(map(sticker, stickers.split()))
        self.size, self.ordered, self.turns = size, ordered, turns

    def weight(self, at: int, place: int) -> int:
        """What the sticker at index `at` adds to the key when it lies at `place`."""
        return place << 8 * at if self.ordered else 1 << place

    def _key(self, places: bytes) -> int:
        """The sum of the weights, quickly."""
        if self.ordered:
            return int.from_bytes(places, "little")
        return sum([1 << place for place in places])

    def places(self, value: int) -> bytes:
        """Where the stickers of an ordered coordinate lie at this value."""
        return (
            memoryview(self.data())[: 8 * self.size]
            .cast("Q")[value]
            .to_bytes(8, "little")[: len(self.stickers)]
        )

    def build(self, progress: Callable[[int], object] | None) -> bytearray:
        key = self._key
        generators = {turn // 3: turn for turn in reversed(self.turns)}.values()
        tables = [TURNS[turn] for turn in generators]
        found, queue = {key(self.stickers)}, [self.stickers]
        for places in queue:
            for table in tables:
                if (reached := key(moved := places.translate(table))) not in found:
                    found.add(reached)
                    queue.append(moved)
        queue.sort(key=key)
        values = {key(places): value for value, places in enumerate(queue)}
        # Turns that the coordinate does not allow keep step 0, and no goal plays them.
        steps = array("H", bytes(2 * len(ALL_TURNS) * self.size))
        for done, first in enumerate(generators, 1):
            column = step = [values[key(places.translate(TURNS[first]))] for places in queue]
            for turn in self.turns:
                if turn // 3 == first // 3:  # the layer's other turns are powers of its first
                    steps[turn :: len(ALL_TURNS)] = array("H", column)
                    column = [step[value] for value in column]
            if progress:
                progress(done)
        return bytearray(array("Q", values).tobytes() + steps.tobytes())


@cache
def compiled(coordinate: Coordinate, rotation: Rotation) -> kernel.Coordinate:
    """The kernel's form of a coordinate, as read off the cube after the rotation `rotation`."""
    data = memoryview(coordinate.data())
    keys, steps = data[: 8 * coordinate.size], data[8 * coordinate.size :]
    if rotation.name:
        plain, renamed = array("H", steps.cast("H")), array("H", bytes(len(steps)))
        for turn in ALL_TURNS:
            renamed[turn :: len(ALL_TURNS)] = plain[rotation.renaming[turn] :: len(ALL_TURNS)]
        steps = memoryview(renamed.tobytes())
    cells = bytes(rotation.origins[home] for home in coordinate.stickers)
    weights = [
        coordinate.weight(at, p) for at in range(len(cells)) for p in rotation.table[:_WIDTH]
    ]
    return kernel.coordinate(cells, array("Q", weights).tobytes(), keys, steps)
