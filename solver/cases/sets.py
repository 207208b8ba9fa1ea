"""What every set of cases can do. States have their centers at home and the cross on the bottom."""

import os
import re
from collections.abc import Hashable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.errors import quote
from rubik.geometry.stickers import IDENTITY, inverse, play
from rubik.moves import invert, length, spell

from ..solution import SKIP
from .stages import StageKind

AUFS = tuple(map(codes_of, ("", "U", "U'", "U2")))
AUF_EFFECTS = [(auf, play(IDENTITY, auf)) for auf in AUFS]


class Listed(NamedTuple):
    """An algorithm for a case, and whether its owner writes r for Rw."""

    case: str
    codes: bytes
    is_lower: bool = False


OwnAlgorithms = tuple[Listed, ...]


class Execution(NamedTuple):
    """An algorithm as it is turned for one state: with its AUFs."""

    case: str
    codes: bytes
    length: int
    effect: bytes  # the turns as one permutation
    is_lower: bool = False

    @property
    def moves(self) -> str:
        moves = spell(self.codes)
        return re.sub("([A-Z])w", lambda wide: wide[1].lower(), moves) if self.is_lower else moves


class CaseSet:
    """A subclass says what tells its cases apart. Their algorithms are in the file of its name."""

    name: str
    stage: StageKind
    prefix = ""  # that its cases' names begin with
    ends_with_auf = False

    def pattern(self, state: bytes) -> Hashable:
        """What a cuber looks at: the same for any two states that take the same turns."""
        raise NotImplementedError

    def is_done(self, state: bytes) -> bool:
        raise NotImplementedError

    def done_state(self, rng: Random) -> bytes:
        """A random state among those that its algorithms end in."""
        raise NotImplementedError

    @cached_property
    def algorithms(self) -> dict[str, list[bytes]]:
        """Each case's algorithms by its name, the standard one first."""
        named: dict[str, list[bytes]] = {}
        path = os.path.join(os.path.dirname(__file__), f"{self.name}.txt")
        with open(path, encoding="utf-8") as lines:
            for name, moves in (line.split(": ") for line in lines if not line.startswith("#")):
                named.setdefault(name, []).append(codes_of(moves))
        return named

    def title(self, case: str) -> str:
        """A case with its stage: `OLL 27`, `PLL T`."""
        return f"{self.stage.title} {case.removeprefix(self.prefix)}"

    def with_aufs(self, algorithm: Listed) -> Iterator[Execution]:
        """An algorithm after each AUF, and where that counts before each too."""
        case, codes, is_lower = algorithm
        effect, count = play(IDENTITY, codes), length(codes)
        for before, first in AUF_EFFECTS:
            for after, last in AUF_EFFECTS if self.ends_with_auf else AUF_EFFECTS[:1]:
                whole, moves = first.translate(effect).translate(last), before + codes + after
                yield Execution(case, moves, count + len(before + after), whole, is_lower)

    def executions(self, own: OwnAlgorithms = ()) -> dict[Hashable, Execution]:
        """For each pattern, the shortest turns with the first algorithm or a cuber's `own`."""
        chosen = {name: Listed(name, codes[0]) for name, codes in self.algorithms.items()}
        chosen |= {one.case: one for one in reversed(own) if one.case in chosen}
        found = [one for listed in chosen.values() for one in self.with_aufs(listed)]
        found += [Execution(SKIP, auf, len(auf), effect) for auf, effect in AUF_EFFECTS]
        found.sort(key=lambda one: -one.length)  # the shortest comes last, and wins
        return {self.pattern(inverse(one.effect)[:54]): one for one in found}

    @cached_property
    def standard(self) -> dict[Hashable, Execution]:
        return self.executions()

    def recognize(self, state: bytes) -> Execution:
        """The case of a state that has the stages before this one done, and its standard turns."""
        return self.standard[self.pattern(state)]

    def set_up(self, case: str, rng: Random) -> bytes:
        """A random state that shows a case."""
        return play(self.done_state(rng), invert(self.algorithms[case][0]) + rng.choice(AUFS))

    def read(self, text: str) -> list[str]:
        """The cases of `all`, `21-27,OLL 45` or `T,Ua`; G is a family. Raises InputError."""
        short = {name: name.removeprefix(self.prefix) for name in self.algorithms}
        cases = []
        text = re.sub(r"(\d\d?) *[-–] *(\d\d?)\b", _spread, text)
        for word in re.sub(r"(?i)[op]ll|perms?|[-,]", " ", text).lower().split() or [text]:
            named = [one for one in short if word in ("all", short[one].lower(), one[0].lower())]
            if not named:
                choice = f"1 to {len(short)}" if self.prefix else ", ".join(short)
                raise InputError(f"{quote(word)} is not a case of {self.stage.title}; use {choice}")
            cases += named
        return list(dict.fromkeys(cases))


def _spread(ends: re.Match[str]) -> str:
    first, last = sorted(map(int, ends.groups()))
    return ",".join(map(str, range(first, last + 1)))
