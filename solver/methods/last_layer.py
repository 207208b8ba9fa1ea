"""Recognize a last layer, and give its standard algorithm. States have their centers at home."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from rubik import Algorithm, Cube
from rubik.algorithm import algorithm_of, codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATIONS, centered
from rubik.geometry.stickers import IDENTITY, inverse, play
from rubik.moves import length

from ..errors import check_cube
from ..slots import SLOTS, has_cross, solved_slots
from ..solution import SKIP

AUFS = tuple(map(codes_of, ("", "U", "U'", "U2")))


class Case(NamedTuple):
    """A case's name, and the turns that solve it, AUFs included."""

    name: str
    codes: bytes
    length: int
    effect: bytes  # the turns as one permutation


@cache
def algorithms() -> dict[str, bytes]:
    """The 57 OLL and 21 PLL algorithms by name."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if not line.startswith("#"))
    return {name: codes_of(moves) for name, moves in entries}


def _cases(oll: bool) -> list[Case]:
    """Every algorithm of one kind with every AUF, the longest first."""
    named = [(n, codes) for n, codes in algorithms().items() if n.startswith("OLL") == oll]
    turns = [
        (name, before + codes + after)
        for name, codes in named
        for before in AUFS
        for after in AUFS[: 1 if oll else 4]
    ]
    turns += [(SKIP, auf) for auf in AUFS]
    cases = (Case(name, codes, length(codes), play(IDENTITY, codes)) for name, codes in turns)
    return sorted(cases, key=lambda case: -case.length)


def _pattern(state: bytes) -> frozenset[int]:
    """Where the top color shows."""
    return frozenset(state[:9])


@cache
def oll_cases() -> dict[frozenset[int], Case]:
    """The shortest way to orient each of the 216 patterns."""
    return {_pattern(inverse(case.effect)): case for case in _cases(oll=True)}


@cache
def pll_cases() -> dict[bytes, Case]:
    """The shortest way to finish each of the 288 oriented states."""
    return {inverse(case.effect)[:54]: case for case in _cases(oll=False)}


def oll(state: bytes) -> Case:
    """The OLL case of a state whose first two layers are solved."""
    return oll_cases()[_pattern(state)]


def pll(state: bytes) -> Case:
    """The PLL case of a state whose last layer is oriented."""
    return pll_cases()[state]


def last_layer_case(cube: Cube) -> str | None:
    """The case that a cube shows: `OLL 27`, or once that is done a PLL such as `T`, or `skip`.

    The first two layers may be of any color, and are looked for on the bottom first. None if the
    cube has none solved.
    """
    position = position_of(check_cube(cube))
    for rotation in ROTATIONS:
        state = centered(position.translate(rotation.table))
        if has_cross(state) and solved_slots(state) == SLOTS:
            return pll(state).name if oll(state).name == SKIP else oll(state).name
    return None


def standard_algorithms() -> dict[str, tuple[Algorithm, ...]]:
    """The algorithms of the 57 OLL and 21 PLL cases, by the names of `last_layer_case`."""
    return {name: (algorithm_of(codes),) for name, codes in algorithms().items()}
