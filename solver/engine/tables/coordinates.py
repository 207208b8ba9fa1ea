"""Coordinates: small numbers that say where a few stickers are."""

from array import array
from functools import lru_cache
from typing import NamedTuple

from rubik import kernel
from rubik.geometry.rotations import ROTATION, Rotation
from rubik.geometry.stickers import IDENTITY, TURNS
from rubik.moves import FACE_TURNS

MOST_ORDERED = 10  # stickers whose places fit in the kernel's key
_WIDTH, _BITS = 64, 6  # the kernel's number of places, and their bits in a key


def width_of(turns: bytes) -> int:
    """How many turn codes a coordinate has steps for, where these are played."""
    return max(turns + FACE_TURNS) + 1


class Coordinate(NamedTuple):
    """The places that some turns can take some stickers to. Unless `ordered`, those are alike."""

    stickers: bytes
    ordered: bool = True
    turns: bytes = FACE_TURNS

    @property
    def size(self) -> int:
        """The number of values; 0 if that is more than the kernel can hold."""
        return len(self._keys())

    def places(self, value: int) -> bytes:
        """Where the stickers of an ordered coordinate lie at this value."""
        key = self._keys()[value]
        return bytes(key >> _BITS * at & _WIDTH - 1 for at in range(len(self.stickers)))

    def _keys(self) -> memoryview:
        return memoryview(_orbit(self, ROTATION[""], width_of(self.turns))[0]).cast("Q")


@lru_cache(maxsize=256)
def _orbit(coordinate: Coordinate, rotation: Rotation, width: int) -> tuple[bytes, bytes]:
    """Keys and steps.

    A turn that the coordinate does not allow changes nothing; no goal plays it.
    """
    renamed = bytes(range(width)).translate(rotation.renaming) if rotation.name else range(width)
    moves = [(TURNS[turn] if turn in coordinate.turns else IDENTITY)[:_WIDTH] for turn in renamed]
    return kernel.orbit(coordinate.stickers, coordinate.ordered, b"".join(moves)) or (b"", b"")


@lru_cache(maxsize=1024)
def compiled(
    coordinate: Coordinate, rotation: Rotation, homes: bytes, width: int
) -> kernel.Coordinate:
    """A coordinate for the kernel, with a step for each turn code below `width`.

    It follows the stickers `homes`, and reads their places after `rotation`.
    """
    places = rotation.table[:_WIDTH]
    if coordinate.ordered:
        weights = [place << _BITS * at for at in range(len(homes)) for place in places]
    else:
        weights = [1 << place for place in places] * len(homes)
    keys, steps = _orbit(coordinate, rotation, width)
    return kernel.coordinate(homes, array("Q", weights).tobytes(), keys, steps)
