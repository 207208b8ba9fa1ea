"""A smart cube's turns as a Roux solver made them. It reports faces alone, by their centers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATIONS, Rotation, rotation_of
from rubik.geometry.stickers import IDENTITY, play
from rubik.moves import LAYERS, Turn, turns_of

from ..cases.sets import effect_of
from ..roux_pieces import block_hold
from .replay import Replay

_AT_ONCE = 120  # milliseconds between the two faces of one slice


def _by_effect(layers: str) -> dict[bytes, bytes]:
    turns = [bytes([code + more]) for code in codes_of(layers) for more in range(3)]
    return {effect_of(turn): turn for turn in turns}


_SLICES, _WIDE = _by_effect("M E S"), _by_effect("Rw")
_COSTS = {"L": 1, "F": 2, "D": 3, "B": 4}


class _Reading(NamedTuple):
    cost: int
    made: tuple[tuple[int, bytes], ...]


def as_turned(replay: Replay, frame: Rotation, block: int) -> Replay:
    """With its slices; and from the position `block` on with its wide turns too."""
    start = replay.moved[0] - 1
    before = _turned(replay.turns[start:block], ROTATIONS[0], block)
    built = play(replay.positions[start], b"".join(turn.codes for _, turn in before))
    held = block_hold(built, frame)
    opening = rotation_of(play(IDENTITY, replay.codes(0, start))).then(held)
    made = _turned(replay.turns[start:], held, block - start)
    rotations = [
        turn._replace(millis=0 if replay.times else None) for turn in turns_of(opening.codes)
    ]
    turned = Replay(replay.cube, [*rotations, *(turn for _, turn in made)], True).on(replay.color)
    turned.written = [0] * (len(rotations) + 1) + [replay.written[start + at] for at, _ in made]
    return turned


def _turned(turns: Sequence[Turn], held: Rotation, block: int) -> list[tuple[int, Turn]]:
    """Each turn of the hands, with how many of the cube's it ends after.

    L and r are the same to the cube. Of their readings, the one with the easiest turns is taken.
    """
    at, readings = 0, {held: _Reading(0, ())}
    while at < len(turns):
        two = turns[at : at + 2]
        is_close = abs((two[-1].millis or 0) - (two[0].millis or 0)) <= _AT_ONCE
        both = b"".join(turn.codes for turn in two)
        is_slice = is_close and at + 1 != block and effect_of(both) in _SLICES
        told, end = (both, at + 2) if is_slice else (turns[at].codes, at + 1)
        further: dict[Rotation, _Reading] = {}
        for hold, (cost, made) in readings.items():
            for codes in _meanings(told.translate(hold.renaming), is_slice, at >= block):
                after = hold.then(rotation_of(play(IDENTITY, codes)))
                one = _Reading(cost + _COSTS.get(LAYERS[codes[0] // 3], 0), (*made, (end, codes)))
                further[after] = min(one, further.get(after, one))
        at, readings = end, further
    return [
        (end, turn._replace(millis=turns[end - 1].millis))
        for end, codes in min(readings.values()).made
        for turn in turns_of(codes)
    ]


def _meanings(codes: bytes, is_slice: bool, has_block: bool) -> Iterator[bytes]:
    yield _SLICES[effect_of(codes)] if is_slice else codes
    if has_block and (wide := _WIDE.get(effect_of(codes))):
        yield wide
