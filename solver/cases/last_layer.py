"""OLL and PLL: their two sets, and a last layer's case and algorithms."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from random import Random
from typing import ClassVar

from rubik import Algorithm, Cube
from rubik.algorithm import algorithm_of
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATIONS, centered, rotation_of
from rubik.geometry.stickers import SOLVED, inverse, play
from rubik.moves import invert
from rubik.nodes import NODE_AT

from ..errors import check_cube
from ..slots import has_two_layers
from ..solution import SKIP
from ..wording import sentence
from . import cues
from .sets import AUF_EFFECTS, AUFS, SPINS, CaseSet, Colors, Execution, Listed, OwnAlgorithms, core

TOP_LAYER = bytes(home for home in SOLVED if "U" in NODE_AT[home])
_MOST_OWN = 3  # of a cuber's algorithms that are offered for one case
_ANGLES = SPINS + b"".join(AUFS)


class Oll(CaseSet):
    name, label, stage, prefix = "oll", "OLL", "oll", "OLL "
    GROUPS: ClassVar = {
        "cross": "21-27",
        "T shapes": "33,45",
        "squares": "5,6",
        "P shapes": "31,32,43,44",
        "C shapes": "34,46",
        "W shapes": "36,38",
        "corners oriented": "28,57",
        "fish": "9,10,35,37",
        "lines": "51,52,55,56",
        "lightning bolts": "7,8,11,12,39,40",
        "knight moves": "13-16",
        "L shapes": "47-50,53,54",
        "awkward shapes": "29,30,41,42",
        "dots": "1-4,17-20",
    }
    ALIASES: ClassVar = {
        "OLL 21": ("H", "Double Sune"),
        "OLL 22": ("Pi", "Bruno"),
        "OLL 23": ("U", "Headlights"),
        "OLL 24": ("T", "Chameleon"),
        "OLL 25": ("L", "Bowtie"),
        "OLL 26": ("Antisune",),
        "OLL 27": ("Sune",),
    }

    def pattern(self, state: bytes) -> Hashable:
        """Where the top color shows."""
        return frozenset(state[:9])

    def is_done(self, state: bytes) -> bool:
        return max(state[:9]) < 9

    def cue(self, state: bytes, colors: Colors) -> str:
        alike = self._alike[_on_top(state)]
        others = (one for one in alike if set(one[:9]) != set(state[:9]))
        return cues.telling(state, cues.orientation_facts, others)

    def glimpse(self, state: bytes, colors: Colors) -> str:
        always, more = cues.orientation_facts(state, cues.IN_SIGHT)
        return f"{sentence('; '.join([*always, *more]))}."

    @cached_property
    def _alike(self) -> dict[frozenset[int], list[bytes]]:
        """A state for each pattern, by what shows on top."""
        alike: dict[frozenset[int], list[bytes]] = {}
        for way in self.standard.values():
            alike.setdefault(_on_top(state := inverse(way.effect)[:54]), []).append(state)
        return alike

    def needs(self, case: str, top: str) -> str:
        return f"two layers solved and the top all {top}"

    def shown(self, case: str) -> bytes:
        return SOLVED[:9]

    def done_state(self, case: str, rng: Random) -> bytes:
        return inverse(rng.choice(list(PLL.standard.values())).effect)[:54]


def _on_top(state: bytes) -> frozenset[int]:
    return frozenset(place for place in state[:9] if place < 9)


class Pll(CaseSet):
    name, label, stage, ends_with_auf = "pll", "PLL", "pll", True
    GROUPS: ClassVar = {
        "edges only": "Ua,Ub,H,Z",
        "corners only": "Aa,Ab,E",
        "adjacent swaps": "T,F,Ja,Jb,Ra,Rb",
        "diagonal swaps": "Y,V,Na,Nb",
        "G perms": "Ga-Gd",
    }

    def pattern(self, state: bytes) -> Hashable:
        return state

    def is_done(self, state: bytes) -> bool:
        return state == SOLVED

    def cue(self, state: bytes, colors: Colors) -> str:
        case, lights = self.recognize(state).case, cues.headlights(state)
        others = (one for one in self._alike[len(lights)] if self.recognize(one).case != case)
        return cues.telling(state, cues.permutation_facts, others)

    def glimpse(self, state: bytes, colors: Colors) -> str:
        always, more = cues.permutation_facts(state, cues.IN_SIGHT)
        return f"From these two sides: {'; '.join([*always, *more])}."

    @cached_property
    def _alike(self) -> dict[int, list[bytes]]:
        """A state for each case and angle, by its number of headlights."""
        alike: dict[int, list[bytes]] = {}
        for state in (play(PLL.state_of(case), auf) for case in PLL.listed for auf in AUFS):
            alike.setdefault(len(cues.headlights(state)), []).append(state)
        return alike

    def shown(self, case: str) -> bytes:
        return TOP_LAYER

    def done_state(self, case: str, rng: Random) -> bytes:
        return play(SOLVED, rng.choice(AUFS))


OLL, PLL = Oll(), Pll()
SETS: dict[str, CaseSet] = {one.name: one for one in (OLL, PLL)}  # by their stages' names too


def next_set(state: bytes) -> CaseSet:
    """OLL, or once that is done PLL."""
    return PLL if OLL.is_done(state) else OLL


def next_case(state: bytes) -> Execution:
    """The case of a state whose first two layers are solved, with its standard turns."""
    return next_set(state).recognize(state)


class LastLayer:
    """One algorithm for each case: the standard one, or a cuber's `own`."""

    def __init__(self, own: OwnAlgorithms) -> None:
        whole = ((one, case_solved_by(one.codes)) for one in own if one.set == "zbll")
        self.own = (*own, *(as_oll._replace(name=one.case) for one, as_oll in whole if as_oll))
        self._olls, self._plls = (Oll(own), Pll(own)) if own else (OLL, PLL)

    def both(self, state: bytes) -> tuple[Execution, Execution]:
        """OLL, and the PLL that it leaves."""
        first = self._olls.recognize(state)
        return first, self._plls.recognize(state.translate(first.effect))

    def ways(self, state: bytes) -> list[Execution]:
        """Each known algorithm for a state's next case with its AUFs, the cuber's own first."""
        cases, standard = next_set(state), next_case(state)

        def leaves_pll(way: Execution) -> bool:
            after = state.translate(way.effect)
            return all(after.translate(auf) != SOLVED for _, auf in AUF_EFFECTS)

        # A sheet of ZBLL has dozens for one case of OLL: only the one that leaves no PLL is of use.
        own = {
            core(one.codes): one
            for one in self.own
            if (one.set, one.case) == (cases.name, standard.case)
        }
        fitted = ((one, min(cases.fitting(one, state), key=leaves_pll)) for one in own.values())
        ways = [way for one, way in fitted if not (one.name and leaves_pll(way))]
        ways = sorted(ways, key=leaves_pll)[:_MOST_OWN]
        taken = [core(way.codes) for way in ways]
        usual = [standard] if standard.case == SKIP else cases.ways(standard.case, state)
        return ways + [way for way in usual if core(way.codes) not in taken]


_made = lru_cache(maxsize=8)(LastLayer)


def last_layer(own: OwnAlgorithms = ()) -> LastLayer:
    return _made(own)


def case_solved_by(codes: bytes) -> Listed | None:
    """An algorithm under its case, with its turns from no special angle; None if it solves none."""
    codes = codes.lstrip(_ANGLES)
    if rotation_of(play(SOLVED, codes)).source("U") == "U":
        codes = codes.rstrip(_ANGLES)
    codes += rotation_of(play(SOLVED, codes)).inverse.codes
    if not has_two_layers(state := play(SOLVED, invert(codes))):
        return None
    case = next_case(state).case
    return None if case == SKIP else Listed(case, codes, set=next_set(state).name)


def last_layer_case(cube: Cube) -> str | None:
    """The case that a cube shows: `OLL 27`, or once that is done a PLL such as `T`, or `skip`.

    The first two layers may be of any color, and are looked for on the bottom first. None if the
    cube has none solved.
    """
    position = position_of(check_cube(cube))
    for rotation in ROTATIONS:
        if has_two_layers(state := centered(position.translate(rotation.table))):
            return next_case(state).case
    return None


def standard_algorithms() -> dict[str, tuple[Algorithm, ...]]:
    """Two or three common algorithms for each case, by the names of `last_layer_case`."""
    named = OLL.algorithms | PLL.algorithms
    return {name: tuple(map(algorithm_of, codes)) for name, codes in named.items()}
