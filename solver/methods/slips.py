"""What a beginner is likely to have turned in place of a lesson's step."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.moves import LAYERS, NAMES, cancel, invert, spell

from .layers import SEQUENCES, split_step

MOST_SLIPS = 10
SEEN = slice(0, 27)  # the top, right and front: what is in view without turning the cube

Kind = Literal["skipped", "times", "left out", "reversed", "always reversed", "half done"]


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
    def instead(kind: Kind, turn: bytes) -> Slip:
        return Slip(kind, spell(codes[:at] + turn + codes[at + 1 :]), at)

    if NAMES[codes[at]].endswith("2"):
        yield from (instead("half done", bytes([codes[at] + way])) for way in (-1, 1))
    else:
        yield instead("reversed", invert(codes[at : at + 1]))
    yield instead("left out", b"")
