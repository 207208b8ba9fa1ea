"""Turn any cube so that its cross is on the bottom, where every table expects it."""

from functools import lru_cache

from rubik import Cube
from rubik.colors import color_names, read_colors
from rubik.holds import ROTATIONS, Rotation
from rubik.moves import AXES, FACE_TURNS, NAMES
from rubik.nodes import FACES
from rubik.stickers import CENTER_PLACES, PADDING

from .comfort import SPINS
from .errors import listed


def _words(rotation: Rotation) -> bytes:
    """For `kernel.spell`: each face turn's name after a rotation, in the order R L, F B, U D."""
    codes = (rotation.renaming[turn] for turn in FACE_TURNS)
    return b"".join(bytes([AXES[c // 3], c]) + NAMES[c].ljust(2).encode() for c in codes)


_SPIN_WORDS = [_words(spin) for spin in SPINS]


class Frame:
    """The simplest rotation that puts one color on the bottom, for a cube in one hold."""

    def __init__(self, centers: bytes, scheme: str, color: str) -> None:
        held = next(r for r in ROTATIONS if r.table[CENTER_PLACES] == centers)
        names = dict(zip(FACES, color_names(scheme), strict=True))
        self.color = color
        self.rotation = next(r for r in ROTATIONS if names[held.then(r).source("D")] == color)
        whole = held.then(self.rotation)
        self.colors = {face: names[whole.source(face)] for face in FACES}
        self.origins, self.table = whole.origins, self.rotation.table
        # For each of SPINS: the rotation from the cube's own hold, and the turns' names there.
        self.holds = [
            (self.rotation.then(s).name, w) for s, w in zip(SPINS, _SPIN_WORDS, strict=True)
        ]

    def state(self, position: bytes) -> bytes:
        """The position after the rotation, with each sticker's home named by the centers."""
        return self.origins.translate(position + PADDING).translate(self.table)


frame_for = lru_cache(maxsize=1024)(Frame)


def frames_of(cube: Cube, cross: str) -> list[Frame]:
    """The frame for each color that `cross` lists. Raises InputError."""
    if not isinstance(cube, Cube):
        raise TypeError(f"expected a Cube, not {cube!r:.40}; make one with Cube.from_scramble")
    centers = cube._position[CENTER_PLACES]
    colors = read_colors(listed("cross", cross))
    return [frame_for(centers, cube._scheme, color) for color in colors]
