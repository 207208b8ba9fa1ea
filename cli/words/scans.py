"""What a scan has to say beside its cube."""

from collections.abc import Iterable

from rubik.geometry.colors import BY_LETTER
from rubik.nodes import BORDERS, FACE_WORDS, FACES, sticker
from rubik.solver.wording import counted, listing

REARRANGED = "The faces were out of order, turned or mirrored. Only one cube fits them."


def doubt_line(count: int) -> str:
    verb, them = ("is", "it") if count == 1 else ("are", "them")
    return f"{counted(count, 'sticker')} {verb} in doubt. Compare {them} with your cube."


def turned_line(colors: str, faces: Iterable[int]) -> str:
    """Asks about the faces that would make a real cube in another way round too."""
    names = [FACES[face] for face in faces]
    asked = (
        f"the {FACE_WORDS[name]} face with {BY_LETTER[colors[sticker(BORDERS[name][0])]]} on top"
        for name in names
    )
    return (
        f"A face that was turned would fit too. Did you show {listing(list(asked))}?"
        if names
        else ""
    )
