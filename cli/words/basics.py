"""Counts, holds and other small words."""

from rubik import Cube
from rubik.cube import color_map
from rubik.nodes import sticker

STANDARD_HOLD = "white on top, green in front"
ALREADY_SOLVED = "The cube is already solved."
OUT_OF_MEMORY = "out of memory; close other programs, or try a smaller file or search"


def hold(cube: Cube) -> str:
    """How the cube is held, with the typed symbol wherever it is not the color's letter."""
    names = color_map(cube)
    top, front = (
        names[symbol] if names[symbol][0] == symbol.lower() else f"{names[symbol]} ({symbol})"
        for symbol in (cube.colors[sticker(face)] for face in "UF")
    )
    return f"{top} on top, {front} in front"


def unsaved_tables(folder: str, error: OSError) -> str:
    """Why each run is slow."""
    return (
        f"cannot save tables in {folder} ({error.strerror}), so they are built on every run; set "
        "RUBIK_CACHE_DIR to a folder that can be written"
    )
