"""The graph's links, compiled into permutations of the 54 stickers.

A position is 54 bytes: `position[s]` is the place of the sticker whose home is place `s`. A
permutation is a `bytes.translate` table from old place to new, so a turn is one call.
"""

from collections.abc import Callable
from functools import partial, reduce

from .. import kernel
from ..moves import CODES, LAYERS, NAMES, Move
from ..nodes import EDGES, FACES, LINKS, NODE_AT, PLACES, sticker

IDENTITY = bytes(range(256))
SOLVED = IDENTITY[:54]
PADDING = IDENTITY[54:]  # turns a position into a permutation
CENTER_PLACES = slice(4, 54, 9)


def inverse(permutation: bytes) -> bytes:
    """The permutation that undoes a permutation or a position."""
    return bytes.maketrans(permutation, IDENTITY[: len(permutation)])


def _face_turn(move: Move) -> bytes:
    table = bytearray(IDENTITY)
    for name, links in LINKS.items():
        if move in links:
            source, shift = links[move]
            for at, place in enumerate(PLACES[name]):
                table[PLACES[source][(at + shift) % len(name)]] = place
    return bytes(table)


def _rotation(face: str) -> bytes:
    """The whole cube turned like `face`: every node's letters change as that face's edges do."""
    letters = {
        ord(LINKS[name][Move[face]][0].replace(face, "")): name.replace(face, "")
        for name in EDGES
        if face in name
    }
    names = (FACES[place // 9] + NODE_AT[place] for place in SOLVED)
    return bytes(sticker(name.translate(letters)) for name in names) + PADDING


# Wide turns and slices, in face turns and rotations.
_COMPOUND = {
    "Rw": "L x",
    "Lw": "R x'",
    "Fw": "B z",
    "Bw": "F z'",
    "Uw": "D y",
    "Dw": "U y'",
    "M": "R L' x'",
    "S": "F' B z",
    "E": "U D' y'",
}


def _compile() -> tuple[bytes, ...]:
    tables = [IDENTITY] * (3 * len(LAYERS))

    def define(layer: str, quarter: bytes) -> None:
        half = quarter.translate(quarter)
        tables[CODES[layer] : CODES[layer] + 3] = quarter, half, half.translate(quarter)

    for face in FACES:
        define(face, _face_turn(Move[face]))
    for axis, face in zip("xyz", "RUF", strict=True):
        define(axis, _rotation(face))
    for layer, parts in _COMPOUND.items():
        define(layer, reduce(bytes.translate, (tables[CODES[part]] for part in parts.split())))
    return tuple(tables)


TURNS = _compile()  # by code
_PLAYER = kernel.player(
    "".join([name.ljust(3) for name in NAMES]).encode(), b"".join([turn[:64] for turn in TURNS])
)

# (position, codes): the position after these turns.
play: Callable[[bytes, bytes], bytes] = partial(kernel.permute, _PLAYER)
# (position, text): the same for plain notation, as `spell` writes it. Anything else gives None.
play_plain: Callable[[bytes, object], bytes | None] = partial(kernel.play, _PLAYER)
# (position, letters): the cube's stickers in a row, given a letter for each by its home.
painted = kernel.label
