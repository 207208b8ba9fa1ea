"""Turn any cube so that its cross is on the bottom, where every table expects it."""

from collections.abc import Mapping
from functools import lru_cache

from rubik import Cube
from rubik.cube import color_map, position_of, scheme_of
from rubik.geometry.colors import color_names, read_colors
from rubik.geometry.rotations import ROTATION, ROTATIONS
from rubik.geometry.stickers import CENTER_PLACES, PADDING
from rubik.nodes import FACES, sticker

from .errors import check_cube, listed

STANDARD_HOLD = "white on top, green in front"
# The four holds that keep the cross on the bottom; ties go to the first.
Y_ROTATIONS = tuple(ROTATION[name] for name in ("", "y2", "y", "y'"))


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

    def rotations(self) -> list[str]:
        """From the cube's own hold to each of the four with this color on the bottom."""
        return [self.rotation.then(one).name for one in Y_ROTATIONS]

    def state(self, position: bytes) -> bytes:
        """The position after the rotation, with each sticker's home named by the centers."""
        return self.origins.translate(position + PADDING).translate(self.table)


cross_hold = lru_cache(maxsize=1024)(CrossHold)


def cross_holds(cube: Cube, cross: str) -> list[CrossHold]:
    """The hold for each color that `cross` lists. Raises InputError."""
    centers = position_of(check_cube(cube))[CENTER_PLACES]
    colors = read_colors(listed("cross", cross))
    return [cross_hold(centers, scheme_of(cube), color) for color in colors]


def hold_words(cube: Cube) -> str:
    """How the cube is held, with the typed symbol wherever it is not the color's letter."""
    names = color_map(cube)
    top, front = (
        names[symbol] if names[symbol][0] == symbol.lower() else f"{names[symbol]} ({symbol})"
        for symbol in (cube.colors[sticker(face)] for face in "UF")
    )
    return held({"U": top, "F": front})


def held(colors: Mapping[str, str]) -> str:
    """As `hold_words`, from each face's color."""
    return f"{colors['U']} on top, {colors['F']} in front"
