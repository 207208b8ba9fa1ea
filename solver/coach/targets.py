"""What a cuber was building, and how far a state is from it."""

from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.moves import FACE_TURNS, spell

from ..engine import kernel
from ..engine.tables.distances import LONGEST, START
from ..hands.comfort import COSTS
from ..holds import CrossHold
from ..slots import CROSS_STICKERS, goal_for, solved_slots

_OFFSETS = [play(SOLVED, codes_of(turn)) for turn in ("", "D", "D2", "D'")]


def has_cross(state: bytes) -> bool:
    """Whether the cross stands."""
    return all(state[home] == home for home in CROSS_STICKERS)


def offsets(state: bytes) -> list[bytes]:
    """The state, and the same with every piece's home moved by each turn of the bottom."""
    return [offset.translate(state + PADDING) for offset in _OFFSETS]


def offset_pairs(state: bytes) -> tuple[int, ...] | None:
    """If the cross stands but for a turn of its face: the pairs that fit it there."""
    return next((solved_slots(one) for one in offsets(state)[1:] if has_cross(one)), None)


class Target(NamedTuple):
    """The cross with any one of these sets of pairs; if `offset`, with its face turned any way."""

    choices: tuple[tuple[int, ...], ...]
    offset: bool = False

    def distance(self, state: bytes, poll: kernel.Poll) -> int:
        """The fewest moves that reach it."""
        return len(self._path(state, COSTS, poll))

    def best(self, state: bytes, hold: CrossHold, poll: kernel.Poll) -> str:
        """The most comfortable of the shortest ways there, in the hold that `hold` starts from."""
        renaming = hold.rotation.inverse.renaming
        costs = bytes(COSTS[renaming[turn]] for turn in FACE_TURNS)
        return spell(self._path(state, costs, poll).translate(renaming))

    def _path(self, state: bytes, costs: bytes, poll: kernel.Poll) -> bytes:
        goals = tuple(goal_for(slots, costs=(costs,)) for slots in self.choices)
        states = offsets(state) if self.offset else [state]
        found = [kernel.search(goals, one, 0, LONGEST, 1, START, poll)[0] for one in states]
        return min(found, key=lambda one: (len(one[3]), one[0]))[3]
