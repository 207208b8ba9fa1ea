"""What a beginner is likely to have turned in place of a lesson's step."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.moves import LAYERS, NAMES, WEIGHTS, cancel, invert, spell

from .layers import SEQUENCES, split_step

MOST_SLIPS = 10
SEEN = slice(0, 27)  # the top, right and front: what is in view without turning the cube

Kind = Literal[
    "skipped",
    "times",
    "left out",
    "reversed",
    "always reversed",
    "half done",
    "doubled",
    "mistaken",
    "unfinished",
]


class Slip(NamedTuple):
    """A mistake, and the moves that were made with it."""

    kind: Kind
    moves: str
    which: int = 0  # the place in the step of the move at fault; for `times`, the count

    def repair(self, meant: str) -> str:
        """The moves that lead from this mistake to where `meant` leads."""
        return spell(cancel(invert(codes_of(self.moves)) + codes_of(meant)))


def likely_slips(cube: Cube, moves: str) -> list[Slip]:
    """The likeliest first. Each leaves `cube` looking different from the front."""
    looks: dict[str, Slip | None] = {cube.copy().apply(moves).colors[SEEN]: None}
    for slip in _slips(moves):
        looks.setdefault(cube.copy().apply(slip.moves).colors[SEEN], slip)
    return [slip for slip in looks.values() if slip][:MOST_SLIPS]


def every_slip(moves: str) -> list[Slip]:
    """The likely ones; each turn left out, doubled, or mistaken for any other; and a stop midway.

    Stored lessons have their places in this list, so new ones go at its end.
    """
    codes, slips = codes_of(moves), list(_slips(moves))
    for at, code in enumerate(codes):
        slips += [*_slips_at(codes, at), _instead(codes, at, "doubled", bytes([code, code]))]
    for at, code in enumerate(codes):
        others = (one for one in range(len(NAMES)) if WEIGHTS[one // 3] == WEIGHTS[code // 3])
        plain = (one for one in others if "w" not in NAMES[one] and one != code)
        slips += [_instead(codes, at, "mistaken", bytes([one])) for one in plain]
    return slips + [Slip("unfinished", spell(codes[:at]), at) for at in range(1, len(codes))]


def _instead(codes: bytes, at: int, kind: Kind, turns: bytes) -> Slip:
    return Slip(kind, spell(codes[:at] + turns + codes[at + 1 :]), at)


def _slips(moves: str) -> Iterator[Slip]:
    codes, (first, name, times) = codes_of(moves), split_step(moves)
    yield Slip("skipped", "")
    if name:
        for count in filter(None, (times - 1, times + 1)):
            yield Slip("times", " ".join([first, *[SEQUENCES[name]] * count]), count)
    yield Slip("left out", spell(codes[:-1]), len(codes) - 1)
    for at in range(len(codes_of(first))):
        yield from _slips_at(codes, at)
    for layer in dict.fromkeys(code // 3 for code in codes):
        places = [at for at, code in enumerate(codes) if code // 3 == layer]
        if len(places) > 1 and LAYERS[layer] in "DLF":  # those that people turn the wrong way
            wrong = [invert(bytes([c])) if c // 3 == layer else bytes([c]) for c in codes]
            yield Slip("always reversed", spell(b"".join(wrong)), places[0])
    for at in reversed(range(len(codes))):
        yield next(_slips_at(codes, at))


def _slips_at(codes: bytes, at: int) -> Iterator[Slip]:
    if NAMES[codes[at]].endswith("2"):
        yield from (_instead(codes, at, "half done", bytes([codes[at] + way])) for way in (-1, 1))
    else:
        yield _instead(codes, at, "reversed", invert(codes[at : at + 1]))
    yield _instead(codes, at, "left out", b"")
