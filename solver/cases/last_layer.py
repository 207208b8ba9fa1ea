"""Recognize a last layer, and give its standard algorithm. States have their centers at home."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import starmap
from typing import NamedTuple

from rubik import Algorithm, Cube
from rubik.algorithm import algorithm_of, codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATIONS, centered, rotation_of
from rubik.geometry.stickers import IDENTITY, SOLVED, inverse, play
from rubik.moves import invert, length, spell

from ..errors import check_cube
from ..hands.styles import OwnAlgorithms
from ..slots import SLOTS, has_cross, solved_slots
from ..solution import SKIP

AUFS = tuple(map(codes_of, ("", "U", "U'", "U2")))
_MOST_OWN = 3  # of a cuber's algorithms that are offered for one case
_ANGLES = b"".join(map(codes_of, ("y", "y2", "y'", "U", "U2", "U'")))
_AUF_EFFECTS = [(auf, play(IDENTITY, auf)) for auf in AUFS]


class Case(NamedTuple):
    """A case's name, and the turns that solve it, AUFs included."""

    name: str
    codes: bytes
    length: int
    effect: bytes  # the turns as one permutation
    is_lower: bool = False  # its owner writes r for Rw

    @property
    def moves(self) -> str:
        words = spell(self.codes).split()
        return " ".join(
            word.replace("w", "").lower() if self.is_lower and "w" in word else word
            for word in words
        )


@cache
def algorithms() -> dict[str, list[bytes]]:
    """The algorithms of the 57 OLL and 21 PLL cases by name, the standard one first."""
    named: dict[str, list[bytes]] = {}
    with open(os.path.splitext(__file__)[0] + ".txt", encoding="utf-8") as lines:
        for name, moves in (line.split(": ") for line in lines if not line.startswith("#")):
            named.setdefault(name, []).append(codes_of(moves))
    return named


def _with_aufs(name: str, codes: bytes, is_lower: bool = False) -> Iterator[Case]:
    """An algorithm after each AUF, and for a PLL before each too."""
    effect, count = play(IDENTITY, codes), length(codes)
    for before, first in _AUF_EFFECTS:
        for after, last in _AUF_EFFECTS[: 1 if name.startswith("OLL") else 4]:
            whole = first.translate(effect).translate(last)
            yield Case(name, before + codes + after, count + len(before + after), whole, is_lower)


def _pattern(state: bytes) -> frozenset[int]:
    """Where the top color shows."""
    return frozenset(state[:9])


class LastLayer:
    """One algorithm for each case: the standard one, or a cuber's `own`."""

    def __init__(self, own: OwnAlgorithms) -> None:
        self.own = own
        chosen = {name: (name, codes[0], False) for name, codes in algorithms().items()}
        chosen |= {one[0]: one for one in reversed(own)}
        cases = [case for one in chosen.values() for case in _with_aufs(*one)]
        cases += [Case(SKIP, auf, len(auf), effect) for auf, effect in _AUF_EFFECTS]
        cases.sort(key=lambda case: -case.length)  # the shortest way wins
        olls = (case for case in cases if case.name == SKIP or case.name.startswith("OLL"))
        self.olls = {_pattern(inverse(case.effect)): case for case in olls}
        self.plls = {
            inverse(case.effect)[:54]: case for case in cases if not case.name.startswith("OLL")
        }

    def oll(self, state: bytes) -> Case:
        """The OLL case of a state whose first two layers are solved."""
        return self.olls[_pattern(state)]

    def pll(self, state: bytes) -> Case:
        """The PLL case of a state whose last layer is oriented."""
        return self.plls[state]

    def case(self, state: bytes) -> Case:
        """The OLL case, or if that is done the PLL case."""
        return self.pll(state) if (case := self.oll(state)).name == SKIP else case

    def ways(self, state: bytes) -> list[Case]:
        """Each known algorithm for a state's case with its AUFs, the cuber's own first."""
        name = (case := self.case(state)).name

        def solves(way: Case) -> bool:
            after = state.translate(way.effect)
            return max(after[:9]) < 9 if name.startswith("OLL") else after == SOLVED

        def leaves_pll(way: Case) -> bool:
            return all(
                state.translate(way.effect).translate(auf) != SOLVED for _, auf in _AUF_EFFECTS
            )

        def best(codes: bytes, is_lower: bool) -> Case:
            fitting = filter(solves, _with_aufs(name, codes, is_lower))
            return min(fitting, key=lambda way: (codes in own and leaves_pll(way), way.length))

        # A sheet of ZBLL has dozens for one case of OLL: the one that leaves no PLL comes first.
        own = {codes: is_lower for case_name, codes, is_lower in self.own if case_name == name}
        ways = sorted(starmap(best, own.items()), key=leaves_pll)[:_MOST_OWN]
        ways += [best(codes, False) for codes in algorithms().get(name, ()) if codes not in own]
        return ways or [case]


_made = lru_cache(maxsize=8)(LastLayer)


def last_layer(own: OwnAlgorithms = ()) -> LastLayer:
    return _made(own)


def oll(state: bytes) -> Case:
    """With the standard algorithm."""
    return last_layer().oll(state)


def pll(state: bytes) -> Case:
    """With the standard algorithm."""
    return last_layer().pll(state)


def case_solved_by(codes: bytes) -> tuple[str, bytes] | None:
    """The case of an algorithm, and its turns from no special angle; None if it solves none."""
    codes = codes.lstrip(_ANGLES)
    if rotation_of(play(SOLVED, codes)).source("U") == "U":
        codes = codes.rstrip(_ANGLES)
    codes += rotation_of(play(SOLVED, codes)).inverse.codes
    state = play(SOLVED, invert(codes))
    if not (has_cross(state) and solved_slots(state) == SLOTS):
        return None
    return None if (name := last_layer().case(state).name) == SKIP else (name, codes)


def last_layer_case(cube: Cube) -> str | None:
    """The case that a cube shows: `OLL 27`, or once that is done a PLL such as `T`, or `skip`.

    The first two layers may be of any color, and are looked for on the bottom first. None if the
    cube has none solved.
    """
    position = position_of(check_cube(cube))
    for rotation in ROTATIONS:
        state = centered(position.translate(rotation.table))
        if has_cross(state) and solved_slots(state) == SLOTS:
            return last_layer().case(state).name
    return None


def standard_algorithms() -> dict[str, tuple[Algorithm, ...]]:
    """Two or three common algorithms for each case, by the names of `last_layer_case`."""
    return {name: tuple(map(algorithm_of, codes)) for name, codes in algorithms().items()}
