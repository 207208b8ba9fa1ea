"""Counts, holds and other small words."""

from collections.abc import Sequence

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


def counted(number: int, noun: str) -> str:
    """`1 move`, `2 moves`."""
    return f"{number:,} {plural(noun, number)}"


def plural(noun: str, number: int) -> str:
    """The noun as it goes with this number."""
    return noun if number == 1 else f"{noun}s"


def unsaved_tables(folder: str, error: OSError) -> str:
    """Why each run is slow."""
    return (
        f"cannot save tables in {folder} ({error.strerror}), so they are built on every run; set "
        "RUBIK_CACHE_DIR to a folder that can be written"
    )


def listing(items: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(text: str) -> str:
    """With a capital at the start, and the others left alone."""
    return text[:1].upper() + text[1:]
