"""The two blocks at the sides, which Roux and ZZ both build."""

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, Rotation, centered
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.nodes import sticker

from .replay import Replay

AXES = [ROTATION[name] for name in ("", "y")]  # with the cross color on the bottom
ANGLES = ("", "R L'", "R2 L2", "R' L")  # at which the blocks may stand to the middle slice
STEP = 3  # moves; whatever stands for no more than these was only on the way
FEWEST_FOR_BLOCKS = 8  # moves
LONGEST_EO = 14  # moves
_SHORTEST_ENDING = 6  # moves from the blocks to a solved cube; a computer finishes all at once


def sideways(state: bytes) -> list[bytes]:
    """A state with each of its two side axes from left to right."""
    return [centered(state.translate(axis.table)) for axis in AXES]


def _block(side: str, ends: str, axis: Rotation) -> tuple[bytes, dict[bytes, str]]:
    """A block's stickers, and the angle at which it stands if they are at these places."""
    homes = bytes(sticker(name + side) for name in ("D", *ends, *(f"D{end}" for end in ends)))
    turned = {angle: play(SOLVED, codes_of(angle).translate(axis.renaming)) for angle in ANGLES}
    return homes, {homes.translate(state + PADDING): angle for angle, state in turned.items()}


_BLOCKS = [
    (*_block(sides[0], ends, axis), *_block(sides[1], ends, axis))
    for sides, ends, axis in zip(("LR", "FB"), ("FB", "LR"), AXES, strict=True)
]


def blocks_in(state: bytes) -> int:
    """How many of the two stand in line."""
    table, most = state + PADDING, 0
    for left, left_angles, right, right_angles in _BLOCKS:
        angle, other = (
            left_angles.get(left.translate(table)),
            right_angles.get(right.translate(table)),
        )
        if angle is not None or other is not None:
            most = max(most, 1 + (angle == other))
    return most


def ends_at_once(replay: Replay, blocks: int) -> bool:
    return replay.ends_solved and replay.length(blocks, len(replay.turns)) < _SHORTEST_ENDING
