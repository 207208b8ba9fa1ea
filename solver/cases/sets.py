"""What every set of cases can do. States have their centers at home and the cross on the bottom."""

import os
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import cache, cached_property
from random import Random
from typing import ClassVar, NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import IDENTITY, PADDING, SOLVED, inverse, play
from rubik.moves import cancel, length, readable, spell

from ..slots import has_cross, solved_slots
from ..solution import SKIP
from .naming import Names

AUFS = tuple(map(codes_of, ("", "U", "U'", "U2")))
AUF_EFFECTS = [(auf, play(IDENTITY, auf)) for auf in AUFS]
SPINS = b"".join(map(codes_of, ("y", "y2", "y'")))
LONGEST_ALGORITHM = 40  # turns
Colors = Mapping[str, str]  # of each face


class Listed(NamedTuple):
    """An algorithm for a case, and whether its owner writes r for Rw."""

    case: str
    codes: bytes
    is_lower: bool = False
    slot: int = 0  # of a pair
    name: str = ""  # if it is a case of its own, as a ZBLL is
    set: str = ""  # that has its case, if it is a cuber's own


OwnAlgorithms = tuple[Listed, ...]


class Execution(NamedTuple):
    """An algorithm as it is turned for one state: with its AUFs."""

    case: str
    codes: bytes
    length: int
    effect: bytes  # the turns as one permutation, without what they rotate
    is_lower: bool = False

    @property
    def moves(self) -> str:
        return readable(spell(self.codes)) if self.is_lower else spell(self.codes)


def effect_of(codes: bytes) -> bytes:
    """What turns do to a cube that is then rotated back."""
    effect = play(IDENTITY, codes)
    return effect.translate(rotation_of(effect).inverse.table)


@cache
def algorithms_of(name: str) -> dict[str, list[bytes]]:
    """Each case's algorithms, from the text file of a set."""
    named: dict[str, list[bytes]] = {}
    with open(os.path.join(os.path.dirname(__file__), f"{name}.txt"), encoding="utf-8") as lines:
        for case, moves in (line.split(": ") for line in lines if not line.startswith("#")):
            named.setdefault(case, []).append(codes_of(moves))
    return named


class CaseSet:
    """A subclass says what tells its cases apart. A cuber's `own` algorithms come first."""

    name: str
    label: str  # its name in a sentence
    stage: str  # the name of the one that it is for
    prefix = ""  # that its cases' names begin with
    ends_with_auf = False
    GROUPS: ClassVar[dict[str, str]] = {}  # the cases of each, as a user would name them
    ALIASES: ClassVar[dict[str, tuple[str, ...]]] = {}

    def __init__(self, own: OwnAlgorithms = (), slot: int = 0) -> None:
        self.own, self.slot = own, slot

    def pattern(self, state: bytes) -> Hashable:
        """What a cuber looks at: the same for any two states that take the same turns."""
        raise NotImplementedError

    def is_done(self, state: bytes) -> bool:
        raise NotImplementedError

    def cue(self, state: bytes, colors: Colors) -> str:
        """How to recognize a state's case, as it is held."""
        raise NotImplementedError

    def glimpse(self, state: bytes, colors: Colors) -> str:
        """What there is to see of it from the top, the front and the right."""
        return self.cue(state, colors)

    def shown(self, case: str) -> bytes:
        """The stickers that a picture of a case shows, by their homes."""
        raise NotImplementedError

    def done_state(self, case: str, rng: Random) -> bytes:
        """A random state among those that a case's algorithms end in."""
        raise NotImplementedError

    def solves(self, case: str, state: bytes) -> bool:
        """Whether a state has what the case's algorithms are for."""
        return self.is_done(state)

    def keeps(self, before: bytes, after: bytes) -> bool:
        """Whether what a case starts from still stands."""
        return has_cross(after) and {*solved_slots(before)} <= {*solved_slots(after)}

    def restored(self, codes: bytes) -> bytes:
        """An algorithm that ends in the hold that it began in."""
        return codes + rotation_of(play(IDENTITY, codes)).inverse.codes

    def built_in(self) -> dict[str, list[bytes]]:
        return algorithms_of(self.name)

    def set_of(self, case: str) -> str:
        """The set that a cuber's algorithm for a case is kept under. Two sets may share a case."""
        return self.name

    def chosen(self) -> Iterator[Listed]:
        """The cuber's algorithms for this set's cases."""
        sets = {case: self.set_of(case) for case in self.built_in()}
        ours = (own for own in self.own if sets.get(own.case) == own.set)
        return (own for own in ours if own.slot == self.slot and not own.name)

    @cached_property
    def listed(self) -> dict[str, list[Listed]]:
        """Each case's algorithms, the one to use first."""
        named: dict[str, list[Listed]] = {case: [] for case in self.built_in()}
        usual = (Listed(case, one) for case, codes in self.built_in().items() for one in codes)
        for one in (*self.chosen(), *usual):
            if all(core(one.codes) != core(other.codes) for other in named[one.case]):
                named[one.case].append(one)
        return named

    @cached_property
    def algorithms(self) -> dict[str, list[bytes]]:
        return {case: [one.codes for one in listed] for case, listed in self.listed.items()}

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        names = Names(self.label, self.prefix, list(self.listed), {}, {})
        return {group: names.read(cases) for group, cases in self.GROUPS.items()}

    @cached_property
    def names(self) -> Names:
        aliases = {
            case: (*self.ALIASES.get(case, ()), self.title(case), case.removeprefix(self.prefix))
            for case in self.listed
        }
        return Names(self.label, self.prefix, list(self.listed), aliases, self.groups)

    def title(self, case: str) -> str:
        """A case with its stage: `OLL 27`, `PLL T`."""
        return f"{self.stage.upper()} {case.removeprefix(self.prefix)}"

    def full_title(self, case: str) -> str:
        """A number comes with the name that cubers call it, as `OLL 27 (Sune)`."""
        aliases = self.ALIASES.get(case, ()) if case[-1].isdecimal() else ()
        return self.title(case) + "".join(f" ({alias})" for alias in aliases[:1])

    def needs(self, case: str, top: str) -> str:
        """What a cube must have before a case's setup, given its top color."""
        return "a solved cube"

    def with_aufs(self, algorithm: Listed) -> Iterator[Execution]:
        """An algorithm after each AUF, and where that counts before each too."""
        codes = algorithm.codes
        effect, lead = effect_of(codes), len(codes) - len(codes.lstrip(SPINS))
        for before, first in AUF_EFFECTS:
            for after, last in AUF_EFFECTS if self.ends_with_auf else AUF_EFFECTS[:1]:
                whole = first.translate(effect).translate(last)
                moves = codes[:lead] + cancel(before + codes[lead : lead + 1])
                moves += codes[lead + 1 :] + after
                yield Execution(algorithm.case, moves, length(moves), whole, algorithm.is_lower)

    @cached_property
    def standard(self) -> dict[Hashable, Execution]:
        """For each pattern, the shortest turns with its case's first algorithm."""
        found = [one for listed in self.listed.values() for one in self.with_aufs(listed[0])]
        found += [Execution(SKIP, auf, len(auf), effect) for auf, effect in AUF_EFFECTS]
        found.sort(key=lambda one: -one.length)  # the shortest comes last, and wins
        return {self.pattern(inverse(one.effect)[:54]): one for one in found}

    def recognize(self, state: bytes) -> Execution:
        """The case of a state that has the stages before this one done, and its standard turns."""
        return self.standard[self.pattern(state)]

    def case_of(self, state: bytes) -> str | None:
        """The case of any state, or None if it shows none of these."""
        way = self.standard.get(self.pattern(state))
        if (
            not way
            or way.case == SKIP
            or not self.keeps(SOLVED, after := state.translate(way.effect))
        ):
            return None
        return way.case if self.solves(way.case, after) else None

    def fitting(self, algorithm: Listed, state: bytes) -> list[Execution]:
        """An algorithm with the AUFs that make it solve a state, the shortest first."""
        ways = self.with_aufs(algorithm)
        right = (way for way in ways if self.solves(way.case, state.translate(way.effect)))
        return sorted(right, key=lambda way: way.length)

    def ways(self, case: str, state: bytes) -> list[Execution]:
        """Each of a case's algorithms, as it is turned for a state that shows the case."""
        return [self.fitting(one, state)[0] for one in self.listed[case]]

    def probability(self, case: str) -> float:
        """How often the stage starts with this case."""
        return self.counts[case] / len(self.standard)

    @cached_property
    def counts(self) -> Counter[str]:
        """The patterns of each case."""
        return Counter(one.case for one in self.standard.values())

    def state_of(self, case: str) -> bytes:
        """What a case's first algorithm solves, with no AUF."""
        return inverse(effect_of(self.algorithms[case][0]))[:54]

    def set_up(self, case: str, rng: Random) -> bytes:
        """A random state that shows a case."""
        undone = self.state_of(case) + PADDING
        return play(self.done_state(case, rng).translate(undone), rng.choice(AUFS))


_TOP_TURNS = b"".join(AUFS)


def core(codes: bytes) -> bytes:
    """An algorithm without the turns of the top around it."""
    return codes.strip(_TOP_TURNS)
