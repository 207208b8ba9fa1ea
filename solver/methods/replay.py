"""A written solution, played: the cube after each move, and a fair count of the moves."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from rubik import Cube
from rubik.cube import cube_at, position_of, scheme_of
from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import CENTER_PLACES, PADDING, play
from rubik.moves import AXES, LAYERS, WEIGHTS, Turn, turns_of
from rubik.nodes import FACES

from ..hands.comfort import price
from ..holds import Y_ROTATIONS, CrossHold, cross_hold
from ..slots import CROSS_STICKERS, slot_name, solved_slots

_LATEST_START = 24 * 3600 * 1000  # milliseconds


class CountedMove(NamedTuple):
    """Written turns that count together, as `U U` does: those from `start` up to `end`."""

    start: int
    end: int
    length: int


class Replay:
    """The positions that some turns pass through. Position `n` is the one after `n` turns.

    Holds, states and crosses are those of its `color`, which `on` chooses.
    """

    def __init__(self, cube: Cube, turns: Sequence[Turn], is_virtual: bool = False) -> None:
        self.cube, self.turns, self.is_virtual = cube, turns, is_virtual
        self.color = "white"
        self.slice_moves = 2  # that a slice counts as
        self._states: dict[str, list[bytes]] = {}
        self.positions = [position_of(cube)]
        for turn in turns:
            self.positions.append(play(self.positions[-1], turn.codes))
        # The positions that a move leads to; a rotation is no move.
        self.moved = [at for at, turn in enumerate(turns, 1) if WEIGHTS[turn.layer]]
        # For each position, how many of the turns as written have been begun.
        self.written: Sequence[int] = range(len(turns) + 1)
        self._whole: Replay | None = None

    @cached_property
    def times(self) -> list[float] | None:
        """The seconds from the start at each position; None unless every move has its time."""
        stamps = [turn.millis for turn in self.turns]
        if not self.moved or any(stamps[at - 1] is None for at in self.moved):
            return None
        first = min(stamp for stamp in stamps if stamp is not None)
        start = first if first > _LATEST_START else 0  # a clock's own time, not the solve's
        return [
            max(0, n - start) / 1000
            for n in accumulate([one or 0 for one in stamps], max, initial=0)
        ]

    @cached_property
    def gaps(self) -> list[int]:
        """For each turn, the milliseconds since the move before; -1 for rotations and the first."""
        gaps = [-1] * len(self.turns)
        if times := self.times:
            for before, at in pairwise(self.moved):
                gaps[at - 1] = round(1000 * (times[at] - times[before]))
        return gaps

    @cached_property
    def is_smart(self) -> bool:
        """Whether a smart cube recorded it: it names faces by their centers, whatever the hold.

        Unless they are known to be a virtual cube's, timed turns of faces alone are taken for that.
        """
        if self.is_virtual:
            return False
        turns = self.turns[bisect_left(self.written, 1) - 1 :]
        return self.times is not None and all(turn.layer < len(FACES) for turn in turns)

    def on(self, color: str) -> "Replay":
        """The same solve, seen as one on this color."""
        other = Replay.__new__(Replay)
        vars(other).update(vars(self))
        other.color, other._still = color, self._still
        return other

    def in_slices(self) -> "Replay":
        """The same solve, where a slice counts as one move."""
        other = self.on(self.color)
        other.slice_moves, other._whole = 1, self._whole and self._whole.in_slices()
        return other

    def upright(self) -> "Replay":
        """A smart cube's solve, as it would be written with its color on the bottom."""
        down = self.hold(0).rotation
        if not self.is_smart or not down.name:
            return self
        codes = self.codes(0, len(self.turns))
        rotation = min(
            (down.then(one) for one in Y_ROTATIONS),
            key=lambda one: price(codes.translate(one.renaming)),
        )
        turns = [turn._replace(layer=rotation.renaming[3 * turn.layer] // 3) for turn in self.turns]
        opening = [turn._replace(millis=0) for turn in turns_of(rotation.codes)]
        replay = Replay(self.cube, [*opening, *turns]).on(self.color)
        replay.written = [0] * len(opening) + list(self.written)
        return replay

    def with_parts(self, parts: Mapping[int, Sequence[Turn]]) -> "Replay":
        """The same solve, with the turns that lead to some positions each made in parts."""
        pairs = [
            (at, one) for at, turn in enumerate(self.turns, 1) for one in parts.get(at, [turn])
        ]
        replay = Replay(self.cube, [turn for _, turn in pairs], self.is_virtual).on(self.color)
        replay.written, replay._whole = [0, *(self.written[at] for at, _ in pairs)], self
        return replay

    @property
    def whole(self) -> "Replay":
        """The same solve, before any of its turns were taken apart."""
        return self._whole.on(self.color) if self._whole else self

    @property
    def ends_solved(self) -> bool:
        return cube_at(self.positions[-1]).is_solved()

    def held_as(self, at: int, other: int) -> bytes:
        """A position, turned to the hold of another."""
        back, on = rotation_of(self.positions[at]).inverse, rotation_of(self.positions[other])
        return self.positions[at].translate(back.then(on).table)

    def hold(self, at: int) -> CrossHold:
        """How the cube must be turned at a position, to have its color on the bottom."""
        return self.hold_of(self.positions[at])

    def hold_of(self, position: bytes) -> CrossHold:
        return cross_hold(position[CENTER_PLACES], scheme_of(self.cube), self.color)

    def state(self, at: int) -> bytes:
        """A position as the tables see it."""
        if (states := self._states.get(self.color)) is None:
            states = self._states[self.color] = [
                self.hold_of(one).state(one) for one in self.positions
            ]
        return states[at]

    def stands(self, at: int) -> bool:
        """Whether the cross stands at a position."""
        homes = self._cross_homes()
        return homes.translate(self._still[at]) == homes

    def pairs(self, at: int) -> frozenset[str]:
        """The slots whose pairs stand at a position."""
        colors = self.hold(at).colors
        return frozenset([slot_name(slot, colors) for slot in solved_slots(self.state(at))])

    def is_setup(self, at: int) -> bool:
        """Whether the turn that leads to a position is a rotation, or turns only the last layer."""
        layer = self.turns[at - 1].layer
        return not WEIGHTS[layer] or LAYERS[layer] == self.hold(at - 1).rotation.source("U")

    def unrotated(self, at: int) -> Cube:
        """The cube at a position, with white on top and green in front."""
        return cube_at(self._still[at][:54])

    def crosses(self) -> list[int]:
        """The positions after a move at which the cross stands."""
        homes = self._cross_homes()
        return [at for at in self.moved if homes.translate(self._still[at]) == homes]

    def cross_shapes(self) -> dict[int, bytes]:
        """The order of the cross's edges, wherever after a move all lie on its face."""
        homes = self._cross_homes()
        orders = ((at, homes.translate(self._still[at])) for at in self.moved)
        return {at: order for at, order in orders if not order.translate(None, homes)}

    def _cross_homes(self) -> bytes:
        return CROSS_STICKERS.translate(self.hold(0).origins.ljust(256))

    @cached_property
    def _still(self) -> list[bytes]:
        """Each position with its centers at home, as a permutation."""
        return [(one + PADDING).translate(rotation_of(one).inverse.table) for one in self.positions]

    def text(self, start: int, end: int) -> str:
        """The turns between two positions, as they were written."""
        return " ".join(map(str, self.turns[start:end]))

    def codes(self, start: int, end: int) -> bytes:
        """The turns between two positions."""
        return b"".join([turn.codes for turn in self.turns[start:end]])

    def length(self, start: int, end: int) -> int:
        """The fair count between two positions."""
        moves = self._moves(start, end)
        if all(AXES[move[1]] != AXES[following[1]] for move, following in pairwise(moves)):
            return sum([min(WEIGHTS[layer], self.slice_moves) for _, layer, _ in moves])
        return sum(move.length for move in self.counted_moves(start, end))

    def counted_moves(self, start: int, end: int) -> Iterator[CountedMove]:
        """The moves between two positions. Turns of one layer merge, also across their axis."""
        moves, first = self._moves(start, end), 0
        while first < len(moves):
            last = first
            for later in range(first + 1, len(moves)):
                if AXES[moves[later][1]] != AXES[moves[first][1]]:
                    break
                if any(layer == moves[later][1] for _, layer, _ in moves[first : last + 1]):
                    last = later
            group, first = moves[first : last + 1], last + 1
            count = _count([move[1:] for move in group], self.slice_moves)
            yield CountedMove(group[0][0] - 1, group[-1][0], count)

    def _moves(self, start: int, end: int) -> list[tuple[int, int, int]]:
        return self._fixed[bisect_right(self.moved, start) : bisect_right(self.moved, end)]

    @cached_property
    def _fixed(self) -> list[tuple[int, int, int]]:
        """For each move: the position that it leads to, and its layer and quarters in one hold."""
        moves = []
        for at in self.moved:
            turn = self.turns[at - 1]
            code = rotation_of(self.positions[at - 1]).inverse.renaming[turn.layer * 3]
            moves.append((at, code // 3, turn.quarters * (1 if code % 3 == 0 else -1)))
        return moves


def _count(moves: list[tuple[int, int]], slice_moves: int) -> int:
    """A layer counts once, and again each time that it is turned back."""
    total = 0
    for layer in {layer for layer, _ in moves}:
        amounts = [quarters for one, quarters in moves if one == layer]
        ways = [quarters % 4 for quarters in amounts if quarters % 2]  # a half turn goes either way
        runs = 1 + sum(one != other for one, other in pairwise(ways))
        weight = min(WEIGHTS[layer], slice_moves)
        total += weight * max(runs, 1 if sum(amounts) % 4 else min(2, len(amounts)))
    return total
