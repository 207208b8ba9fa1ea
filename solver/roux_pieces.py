"""Roux's pieces. Its middle slice turns freely, so a state is named by its first block.

Such a *view* has that block's bottom edge at home, on the left, wherever the centers are.
"""

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATIONS, Rotation
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.nodes import sticker

FIRST_BLOCK, SECOND_BLOCK = "DL FL BL DFL DBL L", "DR FR BR DFR DBR R"
_FIRST, _SECOND, TOP_CORNERS = (
    bytes(map(sticker, names.split())) for names in (FIRST_BLOCK, SECOND_BLOCK, "UFR UFL UBL UBR")
)
_UPRIGHT = {rotation.origins[_FIRST[0]]: rotation for rotation in ROTATIONS}
_IN_ORDER = {
    TOP_CORNERS.translate(play(SOLVED, codes_of(auf)) + PADDING) for auf in ("", "U", "U'", "U2")
}


def block_hold(position: bytes, frame: Rotation) -> Rotation:
    """The rotation to a view. The `frame` brings a solved cube's first block to the left."""
    return _UPRIGHT[position[frame.origins[_FIRST[0]]]]


def view_of(position: bytes, frame: Rotation) -> bytes:
    return frame.origins.translate(position + PADDING).translate(block_hold(position, frame).table)


def has_first_block(view: bytes) -> bool:
    return _FIRST.translate(view + PADDING) == _FIRST


def has_blocks(view: bytes) -> bool:
    return has_first_block(view) and _SECOND.translate(view + PADDING) == _SECOND


def has_corners(view: bytes) -> bool:
    """Both blocks, and the top's corners but for a turn of the top."""
    return TOP_CORNERS.translate(view + PADDING) in _IN_ORDER and has_blocks(view)
