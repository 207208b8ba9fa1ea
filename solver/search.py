"""The optimal search for one color's cross, with pairs or with only some faces."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rubik import InputError
from rubik.errors import quote
from rubik.geometry.stickers import TURNS
from rubik.moves import AXES, LAYERS

from .engine import kernel
from .engine.deadline import Deadline
from .engine.tables.coordinates import ALL_TURNS
from .engine.tables.distances import EVERY, LONGEST, START
from .errors import ImpossibleError, SearchTimeoutError, listed, whole_number
from .hands.comfort import COST_ROWS, Y_ROTATIONS
from .holds import CrossHold
from .slots import CROSS_STICKERS, PAIR_STICKERS, SLOTS, cross_name, goal_for, read_slots, slot_name
from .solution import Solution

_BETWEEN_CHECKS = 1000  # solutions that are written out between two looks at the clock


class Limits(NamedTuple):
    """What is asked for beyond a plain cross."""

    pairs: int
    slots: tuple[str, ...]
    faces: str

    @staticmethod
    def read(pairs: int, slots: str | Sequence[str] | None, faces: str | None) -> "Limits":
        """Raises InputError."""
        pairs = whole_number("pairs", pairs, 0, 2)
        names = () if slots is None else read_slots(slots)
        if slots is not None and not pairs:
            raise InputError("a slot is for a cross with pairs: ask for those too (--pairs 1)")
        if slots is not None and pairs > len(names):
            raise InputError(f"list at least as many slots as pairs ({pairs})")
        if faces is None:
            return Limits(pairs, names, "RLFBUD")
        letters = listed("faces", faces).upper().replace(",", "").replace(" ", "")
        if not letters or set(letters) - set("RLFBUD"):
            raise InputError(f"faces must be some of the letters RLFBUD, not {quote(str(faces))}")
        return Limits(pairs, names, "".join(face for face in "RLFBUD" if face in letters))

    @property
    def is_plain(self) -> bool:
        """Whether nothing is."""
        return not self.pairs and len(self.faces) == 6

    def check(self, frames: Sequence[CrossHold]) -> list[CrossHold]:
        """The frames that have enough of the slots. Raises InputError for a slot that none has."""
        if not self.slots:
            return list(frames)
        owned = [[slot_name(slot, frame.colors) for slot in SLOTS] for frame in frames]
        fit = [
            f
            for f, own in zip(frames, owned, strict=True)
            if len({*own} & {*self.slots}) >= self.pairs
        ]
        for name in self.slots:
            if not any(name in own for own in owned):
                raise InputError(
                    f"{name} does not fit: the {frames[0].color} cross has the slots "
                    f"{', '.join(owned[0])}"
                )
        if not fit:
            raise InputError(f"no one cross has {self.pairs} of the slots {', '.join(self.slots)}")
        return fit


PLAIN = Limits.read(0, None, None)


class _Target(NamedTuple):
    """One goal of a search, and how to read what it finds."""

    goal: kernel.Goal
    slots: tuple[str, ...]
    stickers: bytes
    turns: bytes
    spin: int  # the hold that the goal's first cost row stands for


@lru_cache(maxsize=256)
def _targets(frame: CrossHold, limits: Limits) -> tuple[_Target, ...]:
    holds: list[tuple[int, bytes, tuple[bytes, ...]]] = [(0, ALL_TURNS, COST_ROWS)]
    if len(limits.faces) < 6:  # each hold then allows other turns, and is a goal of its own
        holds = [
            (
                at,
                bytes(t for t in ALL_TURNS if LAYERS[spin.renaming[t] // 3] in limits.faces),
                (row,),
            )
            for at, (spin, row) in enumerate(zip(Y_ROTATIONS, COST_ROWS, strict=True))
        ]
    names = {slot: slot_name(slot, frame.colors) for slot in SLOTS}
    allowed = [slot for slot in SLOTS if not limits.slots or names[slot] in limits.slots]
    return tuple(
        _Target(
            goal_for(slots, turns, costs),
            tuple(names[slot] for slot in slots),
            CROSS_STICKERS + b"".join(PAIR_STICKERS[slot] for slot in slots),
            turns,
            spin,
        )
        for spin, turns, costs in holds
        for slots in combinations(allowed, limits.pairs)
    )


def _can_reach(target: _Target, state: bytes) -> bool:
    """Whether the allowed turns can bring each sticker home.

    Two adjacent faces shuffle so freely that this settles the question. Opposite faces alone do
    not, but they allow so few sequences that the search itself runs out.
    """
    for home in target.stickers:
        orbit = [home]
        for place in orbit:
            orbit += {TURNS[turn][place] for turn in target.turns}.difference(orbit)
        if state[home] not in orbit:
            return False
    return True


class Search:
    """One search. Its methods raise ImpossibleError and SearchTimeoutError."""

    def __init__(
        self, position: bytes, frame: CrossHold, limits: Limits, deadline: Deadline
    ) -> None:
        self.frame, self.limits, self.deadline = frame, limits, deadline
        self.state = frame.state(position)
        self.targets = _targets(frame, limits)
        if len(limits.faces) < 6:
            self.targets = tuple(one for one in self.targets if _can_reach(one, self.state))
        self.goals = tuple([target.goal for target in self.targets])

    def best(self) -> Solution:
        """The most comfortable of the shortest solutions."""
        return self._solution(self._shortest(1)[0], True)

    def every(self, extra: int) -> Iterator[Solution]:
        """Each shortest solution once, then those up to `extra` moves longer."""
        found = self._shortest(EVERY)
        least = len(found[0][3])
        for length in range(least, least + extra + 1):
            try:
                if length > least:
                    found = self._find(length, length, EVERY)
                seen = set()
                for number, one in enumerate(found, 1):
                    if number % _BETWEEN_CHECKS == 0:
                        self.deadline.check()
                    path = one[3]
                    if path not in seen and (length == least or not self._finishes_early(path)):
                        seen.add(path)
                        yield self._solution(one, length == least)
            except (SearchTimeoutError, TimeoutError):
                raise SearchTimeoutError(
                    f"the optimum is {least} moves, but the solutions of {length} could not all be "
                    f"listed in {self.deadline.seconds:g} s; ask for fewer extra moves or a longer "
                    "timeout"
                ) from None

    def _what(self) -> str:
        faces = f" turning only {' '.join(self.limits.faces)}" if len(self.limits.faces) < 6 else ""
        return f"{self.frame.color} {cross_name(self.limits.pairs)}{faces}"

    def _shortest(self, keep: int) -> list[kernel.Found]:
        if self.goals and (found := self._find(0, LONGEST, keep)):
            return found
        raise ImpossibleError(f"a {self._what()} is impossible on this cube, in any hold")

    def _find(self, shortest: int, longest: int, keep: int) -> list[kernel.Found]:
        try:
            return kernel.search(
                self.goals, self.state, shortest, longest, keep, START, self.deadline.check
            )
        except TimeoutError:
            raise SearchTimeoutError(
                f"none found in time: a {self._what()} exists, but the search did not finish "
                f"in {self.deadline.seconds:g} s; allow a longer timeout"
            ) from None

    def _solution(self, found: kernel.Found, optimal: bool) -> Solution:
        _, row, number, path = found
        target = self.targets[number]
        rotation, words = self.frame.ways[target.spin + row]
        moves = kernel.spell(path, words)
        return Solution(self.frame.color, rotation, moves, len(path), optimal, slots=target.slots)

    def _finishes_early(self, path: bytes) -> bool:
        """Whether a goal is reached before the last move, with opposite turns in either order."""
        state = self.state
        for at, turn in enumerate(path):
            opposite = [one for one in path[at + 1 : at + 2] if AXES[one // 3] == AXES[turn // 3]]
            states = [state, *(state.translate(TURNS[one]) for one in opposite)]
            if any(kernel.distance(goal, one) == 0 for one in states for goal in self.goals):
                return True
            state = state.translate(TURNS[turn])
        return False
