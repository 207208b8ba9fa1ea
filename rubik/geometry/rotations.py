"""The 24 ways to hold a cube, and how positions and turns are named in each."""

from functools import cached_property

from ..moves import CODES
from ..nodes import FACES
from .stickers import CENTER_PLACES, IDENTITY, PADDING, TURNS, inverse, painted, play


class Rotation:
    """A turn of the whole cube, under its usual name."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.codes = bytes(CODES[word] for word in name.split())
        self.table = play(IDENTITY, self.codes)
        self.origins = inverse(self.table)[:54]  # for each place, where its sticker came from

    def then(self, other: "Rotation") -> "Rotation":
        """This rotation followed by another."""
        return rotation_of(self.table.translate(other.table))

    @cached_property
    def inverse(self) -> "Rotation":
        """The rotation that undoes this one."""
        return rotation_of(self.origins)

    def source(self, face: str) -> str:
        """The face that this rotation brings to `face`."""
        return FACES[self.origins[FACES.index(face) * 9] // 9]

    @cached_property
    def renaming(self) -> bytes:
        """A `translate` table from turns named before this rotation to their names after it."""
        codes = {turn[:54]: code for code, turn in enumerate(TURNS)}
        seen = (self.origins.translate(turn).translate(self.table) for turn in TURNS)
        return bytes(codes[turn] for turn in seen).ljust(256)


# Simplest names first, and among those the ones that keep the front face.
ROTATIONS = tuple(
    Rotation(name)
    for name in (
        *("", "z2", "z", "z'", "x2", "x", "x'", "y", "y'", "y2"),
        *("z2 y", "z2 y'"),
        *(f"{tilt} {spin}" for tilt in ("z", "z'", "x", "x'") for spin in ("y", "y'", "y2")),
    )
)
ROTATION = {rotation.name: rotation for rotation in ROTATIONS}
_BY_CENTERS = {rotation.table[CENTER_PLACES]: rotation for rotation in ROTATIONS}


def rotation_of(position: bytes) -> Rotation:
    """The rotation that takes the centers from home to where they are in `position`."""
    return _BY_CENTERS[position[CENTER_PLACES]]


def centered(position: bytes) -> bytes:
    """The same cube in the same hold, with each sticker's home named by today's centers."""
    return rotation_of(position).origins.translate(position + PADDING)


_FACES_BY_HOME = {
    centers: "".join([FACES[place // 9] * 9 for place in centers]).encode()
    for centers in _BY_CENTERS
}


def facelets(position: bytes) -> str:
    """The stickers, each named by the face whose center has its color."""
    return painted(position, _FACES_BY_HOME[position[CENTER_PLACES]])
