"""Turn any cube so that its cross is on the bottom, where every table expects it."""

from functools import lru_cache

from rubik import Cube
from rubik.cube import position_of, scheme_of
from rubik.geometry.colors import color_names, read_colors
from rubik.geometry.rotations import ROTATIONS, Rotation
from rubik.geometry.stickers import CENTER_PLACES, PADDING
from rubik.moves import AXES, FACE_TURNS, NAMES
from rubik.nodes import FACES

from .errors import listed
from .hands.comfort import Y_ROTATIONS


def _words(rotation: Rotation) -> bytes:
    """For `kernel.spell`: each face turn's name after a rotation, in the order R L, F B, U D."""
    codes = (rotation.renaming[turn] for turn in FACE_TURNS)
    return b"".join(bytes([AXES[c // 3], c]) + NAMES[c].ljust(2).encode() for c in codes)


_SPIN_WORDS = [_words(rotation) for rotation in Y_ROTATIONS]


class CrossHold:
    """The simplest rotation that puts one color on the bottom, for a cube in one hold."""

    def __init__(self, centers: bytes, scheme: str, color: str) -> None:
        held = next(r for r in ROTATIONS if r.table[CENTER_PLACES] == centers)
        names = dict(zip(FACES, color_names(scheme), strict=True))
        self.color = color
        self.rotation = next(r for r in ROTATIONS if names[held.then(r).source("D")] == color)
        whole = held.then(self.rotation)
        self.colors = {face: names[whole.source(face)] for face in FACES}
        self.origins, self.table = whole.origins, self.rotation.table
        # For each of Y_ROTATIONS: the rotation from the cube's hold, and the turns' names there.
        self.ways = [
            (self.rotation.then(s).name, w) for s, w in zip(Y_ROTATIONS, _SPIN_WORDS, strict=True)
        ]

    def state(self, position: bytes) -> bytes:
        """The position after the rotation, with each sticker's home named by the centers."""
        return self.origins.translate(position + PADDING).translate(self.table)


cross_hold = lru_cache(maxsize=1024)(CrossHold)


def cross_holds(cube: Cube, cross: str) -> list[CrossHold]:
    """The hold for each color that `cross` lists. Raises InputError."""
    if not isinstance(cube, Cube):
        raise TypeError(f"expected a Cube, not {cube!r:.40}; make one with Cube.from_scramble")
    centers = position_of(cube)[CENTER_PLACES]
    colors = read_colors(listed("cross", cross))
    return [cross_hold(centers, scheme_of(cube), color) for color in colors]
