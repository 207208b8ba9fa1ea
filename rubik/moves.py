"""The twelve moves, and the turns that notation builds on top of them.

A turn is stored as one small int, its code: three codes for each layer, for one, two and three
clockwise quarters. Codes 0-17 are the face turns.
"""

from enum import IntEnum
from typing import NamedTuple


class Move(IntEnum):
    """A quarter turn of a face, named for the current hold."""

    R = 0
    R_PRIME = 1
    L = 2
    L_PRIME = 3
    F = 4
    F_PRIME = 5
    B = 6
    B_PRIME = 7
    U = 8
    U_PRIME = 9
    D = 10
    D_PRIME = 11

    @property
    def face(self) -> str:
        """The letter of the face that turns."""
        return LAYERS[self // 2]

    @property
    def inverse(self) -> "Move":
        """The move that undoes this one."""
        return Move(self ^ 1)

    def __str__(self) -> str:
        return NAMES[MOVE_CODES[self]]


LAYERS = (*"RLFBUD", "Rw", "Lw", "Fw", "Bw", "Uw", "Dw", *"MSE", *"xzy")
NAMES = tuple(layer + suffix for layer in LAYERS for suffix in ("", "2", "'"))
CODES = {name: code for code, name in enumerate(NAMES)}
# The most moves, after expansion: of any text, of a solve, and of a scramble in a file.
MAX_MOVES, MAX_SOLVE, MAX_ROW = 100_000, 1000, 500
FACE_TURNS = bytes(range(18))
MOVE_CODES = bytes(move // 2 * 3 + move % 2 * 2 for move in range(12))

# By layer: the axis it turns about, and what it counts in the half-turn metric.
AXES = (0, 0, 1, 1, 2, 2) * 2 + (0, 1, 2) * 2
WEIGHTS = (1,) * 12 + (2,) * 3 + (0,) * 3

_INVERSE = bytes(code + 2 - code % 3 * 2 for code in range(len(NAMES))).ljust(256)
_HALF_TURNS = [WEIGHTS[code // 3] for code in range(len(NAMES))]
METRICS = {
    "htm": bytes(_HALF_TURNS).ljust(256),
    "qtm": bytes(n * (2 if code % 3 == 1 else 1) for code, n in enumerate(_HALF_TURNS)).ljust(256),
    "stm": bytes(map(bool, _HALF_TURNS)).ljust(256),
}
# A mirror between the hands exchanges R and L, and reverses all but what turns in its own plane.
_SWAP = str.maketrans("RL", "LR")
_MIRROR = bytes(
    code if name[0] in "Mx" else _INVERSE[CODES[name.translate(_SWAP)]]
    for name, code in CODES.items()
).ljust(256)


class Turn(NamedTuple):
    """One move as written: `R3` keeps its three quarters and `R2'` its direction."""

    layer: int
    quarters: int
    millis: int | None = None  # when it was made, from the start of a timed solve
    spelling: str = ""  # of its layer, if that is `r` and not `Rw`

    @property
    def codes(self) -> bytes:
        """Its code, or nothing for a turn that comes full circle."""
        return bytes([self.layer * 3 + self.quarters % 4 - 1]) if self.quarters % 4 else b""

    @property
    def inverse(self) -> "Turn":
        """The turn that undoes this one."""
        return Turn(self.layer, -self.quarters, None, self.spelling)

    @property
    def quarter_turns(self) -> int:
        """What it counts in quarter turns: a slice double, a rotation nothing."""
        return abs(self.quarters) * WEIGHTS[self.layer]

    def __str__(self) -> str:
        amount, prime = abs(self.quarters), "'" if self.quarters < 0 else ""
        return f"{self.spelling or LAYERS[self.layer]}{'' if amount == 1 else amount}{prime}"


_TURNS = [Turn(code // 3, (1, 2, -1)[code % 3]) for code in range(len(NAMES))]


def spell(codes: bytes) -> str:
    """Turns in plain notation."""
    return " ".join([NAMES[code] for code in codes])


def readable(text: str) -> str:
    """Moves, or a text with moves in it, as cubers read them: `r` for `Rw`."""
    for face in LAYERS[:6]:
        text = text.replace(f"{face}w", face.lower())
    return text


def turns_of(moves: str | bytes) -> list[Turn]:
    """Plain notation, or turn codes, as turns."""
    codes = [CODES[name] for name in moves.split()] if isinstance(moves, str) else moves
    return [_TURNS[code] for code in codes]


def invert(codes: bytes) -> bytes:
    """The turns that undo `codes`."""
    return codes[::-1].translate(_INVERSE)


def mirror(codes: bytes) -> bytes:
    """The same turns for the other hand."""
    return codes.translate(_MIRROR)


def length(codes: bytes, metric: str = "htm") -> int:
    """In the half-turn metric, a face or wide turn is 1, a slice 2, and a rotation 0."""
    return sum(codes.translate(METRICS[metric]))


def cancel(codes: bytes) -> bytes:
    """Merge turns of one layer, looking back through other turns about the same axis."""
    kept = bytearray()
    for code in codes:
        layer = code // 3
        at = len(kept) - 1
        while at >= 0 and kept[at] // 3 != layer and AXES[kept[at] // 3] == AXES[layer]:
            at -= 1
        if at < 0 or kept[at] // 3 != layer:
            kept.append(code)
        elif quarters := (kept[at] % 3 + code % 3 + 2) % 4:
            kept[at] = layer * 3 + quarters - 1
        else:
            del kept[at]
    return bytes(kept)


def may_follow(previous: int, code: int) -> bool:
    """Whether two turns neither merge nor, about one axis, break the order of LAYERS."""
    return AXES[previous // 3] != AXES[code // 3] or previous // 3 < code // 3
