"""A smart cube's turns as a Roux solver made them. It reports faces alone, by their centers."""

from collections.abc import Iterator, Sequence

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


def as_turned(replay: Replay, frame: Rotation, block: int) -> Replay:
    """With its slices; and from the position `block` on with the first block kept at the left."""
    start = replay.moved[0] - 1
    before = list(_turned(replay.turns[start:block], ROTATIONS[0], block))
    built = play(replay.positions[start], b"".join(turn.codes for _, turn in before))
    held = block_hold(built, frame)
    opening = rotation_of(play(IDENTITY, replay.codes(0, start))).then(held)
    made = list(_turned(replay.turns[start:], held, block - start))
    rotations = [
        turn._replace(millis=0 if replay.times else None) for turn in turns_of(opening.codes)
    ]
    turned = Replay(replay.cube, [*rotations, *(turn for _, turn in made)], True).on(replay.color)
    turned.written = [0] * (len(rotations) + 1) + [replay.written[start + at] for at, _ in made]
    return turned


def _turned(turns: Sequence[Turn], held: Rotation, block: int) -> Iterator[tuple[int, Turn]]:
    """Each turn of the hands, with how many of the cube's it ends after."""
    at, lifted = 0, 0  # the quarter turns by which L has taken the block from its place
    while at < len(turns):
        two = turns[at : at + 2]
        is_close = abs((two[-1].millis or 0) - (two[0].millis or 0)) <= _AT_ONCE
        both = b"".join(turn.codes for turn in two).translate(held.renaming)
        if is_close and at + 1 != block and (codes := _SLICES.get(effect_of(both))):
            at += 2
        else:
            codes = turns[at].codes.translate(held.renaming)
            if at >= block and (wide := _WIDE.get(effect_of(codes))):
                if lifted or _next_face(turns[at:], held) == "U":
                    lifted = (lifted + turns[at].quarters) % 4
                else:
                    codes = wide
            at += 1
        held = held.then(rotation_of(play(IDENTITY, codes)))
        yield from ((at, turn._replace(millis=turns[at - 1].millis)) for turn in turns_of(codes))


def _next_face(turns: Sequence[Turn], held: Rotation) -> str:
    """L and r are the same to the cube. It was L if the top is then turned next."""
    faces = (LAYERS[held.renaming[3 * turn.layer] // 3] for turn in turns)
    return next((face for face in faces if face not in "LR"), "")
