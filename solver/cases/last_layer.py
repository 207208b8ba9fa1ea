"""OLL and PLL: their two sets, and a last layer's case and algorithms."""

from functools import lru_cache
from random import Random

from rubik import Algorithm, Cube
from rubik.algorithm import algorithm_of, codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATIONS, centered, rotation_of
from rubik.geometry.stickers import SOLVED, inverse, play
from rubik.moves import invert

from ..errors import check_cube
from ..slots import has_two_layers
from ..solution import SKIP
from . import stages
from .sets import AUF_EFFECTS, AUFS, CaseSet, Execution, Listed, OwnAlgorithms

_MOST_OWN = 3  # of a cuber's algorithms that are offered for one case
_ANGLES = b"".join(map(codes_of, ("y", "y2", "y'", "U", "U2", "U'")))


class _Oll(CaseSet):
    name, stage, prefix = "oll", stages.OLL, "OLL "

    def pattern(self, state: bytes) -> frozenset[int]:
        """Where the top color shows."""
        return frozenset(state[:9])

    def is_done(self, state: bytes) -> bool:
        return max(state[:9]) < 9

    def done_state(self, rng: Random) -> bytes:
        return inverse(rng.choice(list(PLL.standard.values())).effect)[:54]


class _Pll(CaseSet):
    name, stage, ends_with_auf = "pll", stages.PLL, True

    def pattern(self, state: bytes) -> bytes:
        return state

    def is_done(self, state: bytes) -> bool:
        return state == SOLVED

    def done_state(self, rng: Random) -> bytes:
        return play(SOLVED, rng.choice(AUFS))


OLL, PLL = _Oll(), _Pll()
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
        self.own = own
        self._olls, self._plls = (
            one.executions(own) if own else one.standard for one in (OLL, PLL)
        )

    def both(self, state: bytes) -> tuple[Execution, Execution]:
        """OLL, and the PLL that it leaves."""
        first = self._olls[OLL.pattern(state)]
        return first, self._plls[state.translate(first.effect)]

    def ways(self, state: bytes) -> list[Execution]:
        """Each known algorithm for a state's next case with its AUFs, the cuber's own first."""
        cases, standard = next_set(state), next_case(state)

        def leaves_pll(way: Execution) -> bool:
            after = state.translate(way.effect)
            return all(after.translate(auf) != SOLVED for _, auf in AUF_EFFECTS)

        def fitting(one: Listed) -> list[Execution]:
            ways = (
                way for way in cases.with_aufs(one) if cases.is_done(state.translate(way.effect))
            )
            return sorted(ways, key=lambda way: way.length)

        # A sheet of ZBLL has dozens for one case of OLL: the one that leaves no PLL comes first.
        own = {one.codes: one for one in self.own if one.case == standard.case}
        ways = sorted((min(fitting(one), key=leaves_pll) for one in own.values()), key=leaves_pll)
        others = (one for one in cases.algorithms.get(standard.case, ()) if one not in own)
        ways = ways[:_MOST_OWN] + [fitting(Listed(standard.case, one))[0] for one in others]
        return ways or [standard]


_made = lru_cache(maxsize=8)(LastLayer)


def last_layer(own: OwnAlgorithms = ()) -> LastLayer:
    return _made(own)


def case_solved_by(codes: bytes) -> tuple[str, bytes] | None:
    """The case of an algorithm, and its turns from no special angle; None if it solves none."""
    codes = codes.lstrip(_ANGLES)
    if rotation_of(play(SOLVED, codes)).source("U") == "U":
        codes = codes.rstrip(_ANGLES)
    codes += rotation_of(play(SOLVED, codes)).inverse.codes
    if not has_two_layers(state := play(SOLVED, invert(codes))):
        return None
    return None if (name := next_case(state).case) == SKIP else (name, codes)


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
