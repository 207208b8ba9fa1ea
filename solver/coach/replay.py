"""A written solution, played: the cube after each move, and a fair count of the moves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rubik import Cube
from rubik.cube import cube_at, position_of, scheme_of
from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import CENTER_PLACES, play
from rubik.moves import AXES, WEIGHTS, Turn

from ..holds import CrossHold, cross_hold


class CountedMove(NamedTuple):
    """Written turns that count together, as `U U` does: those from `start` up to `end`."""

    start: int
    end: int
    length: int


class Replay:
    """The positions that some turns pass through. Position `n` is the one after `n` turns."""

    def __init__(self, cube: Cube, turns: Sequence[Turn]) -> None:
        self.cube, self.turns = cube, turns
        self.positions = [position_of(cube)]
        for turn in turns:
            self.positions.append(play(self.positions[-1], turn.codes))
        # The positions that a move leads to; a rotation is no move.
        self.moved = [at for at, turn in enumerate(turns, 1) if WEIGHTS[turn.layer]]
        # For each position, how many of the turns as written have been begun.
        self.written: Sequence[int] = range(len(turns) + 1)

    def with_parts(self, parts: Mapping[int, Sequence[Turn]]) -> "Replay":
        """The same solve, with the turns that lead to some positions each made in parts."""
        pairs = [
            (at, one) for at, turn in enumerate(self.turns, 1) for one in parts.get(at, [turn])
        ]
        replay = Replay(self.cube, [turn for _, turn in pairs])
        replay.written = [0, *(at for at, _ in pairs)]
        return replay

    @property
    def ends_solved(self) -> bool:
        return cube_at(self.positions[-1]).is_solved()

    def held_as(self, at: int, other: int) -> bytes:
        """A position, turned to the hold of another."""
        back, on = rotation_of(self.positions[at]).inverse, rotation_of(self.positions[other])
        return self.positions[at].translate(back.then(on).table)

    def hold(self, at: int, color: str) -> CrossHold:
        """How the cube must be turned at a position, to have this color on the bottom."""
        return self.hold_of(self.positions[at], color)

    def hold_of(self, position: bytes, color: str) -> CrossHold:
        return cross_hold(position[CENTER_PLACES], scheme_of(self.cube), color)

    def state(self, at: int, color: str) -> bytes:
        """A position as the tables see it."""
        return self.hold(at, color).state(self.positions[at])

    def text(self, start: int, end: int) -> str:
        """The turns between two positions, as they were written."""
        return " ".join(map(str, self.turns[start:end]))

    def codes(self, start: int, end: int) -> bytes:
        """The turns between two positions."""
        return b"".join([turn.codes for turn in self.turns[start:end]])

    def length(self, start: int, end: int) -> int:
        """The fair count between two positions."""
        return sum(move.length for move in self.counted_moves(start, end))

    def counted_moves(self, start: int, end: int) -> Iterator[CountedMove]:
        """The moves between two positions. Turns of one layer merge, also across their axis."""
        moves = [(at, *self._fixed(at)) for at in self.moved if start < at <= end]
        first = 0
        while first < len(moves):
            last = first
            for later in range(first + 1, len(moves)):
                if AXES[moves[later][1]] != AXES[moves[first][1]]:
                    break
                if any(layer == moves[later][1] for _, layer, _ in moves[first : last + 1]):
                    last = later
            group, first = moves[first : last + 1], last + 1
            yield CountedMove(group[0][0] - 1, group[-1][0], _count([move[1:] for move in group]))

    def _fixed(self, at: int) -> tuple[int, int]:
        """The layer and quarters of the turn that leads to a position, whatever the hold."""
        turn = self.turns[at - 1]
        code = rotation_of(self.positions[at - 1]).inverse.renaming[turn.layer * 3]
        return code // 3, turn.quarters * (1 if code % 3 == 0 else -1)


def _count(moves: list[tuple[int, int]]) -> int:
    """A layer counts once, and again each time that it is turned back."""
    total = 0
    for layer in {layer for layer, _ in moves}:
        amounts = [quarters for one, quarters in moves if one == layer]
        ways = [quarters % 4 for quarters in amounts if quarters % 2]  # a half turn goes either way
        runs = 1 + sum(one != other for one, other in pairwise(ways))
        total += WEIGHTS[layer] * max(runs, 1 if sum(amounts) % 4 else min(2, len(amounts)))
    return total
