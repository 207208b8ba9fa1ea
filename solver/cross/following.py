"""Follow the cross's edges along their links, move by move, and see what each move does to them.

An edge is *in* once it lies on the cross's face where the turns of that face that are still to come
will take it home. That place is its *gap*. Places are those of a cube that lies still with its
cross on the bottom, unless they are called `seen`.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from rubik.geometry.rotations import Rotation, rotation_of
from rubik.geometry.stickers import IDENTITY, PADDING, TURNS, inverse, play
from rubik.moves import CODES, WEIGHTS, Turn, readable
from rubik.nodes import FACES, NODE_AT

from ..slots import CROSS_STICKERS

EDGES = (0, 1, 2, 3)  # in the order of CROSS_STICKERS: each is right of the one before
_SPINS = (IDENTITY, *(TURNS[CODES[name]] for name in ("D", "D'", "D2")))
_SPIN_BY_FRONT = {spin[CROSS_STICKERS[0]]: spin for spin in _SPINS}


def is_flipped(place: int) -> bool:
    """Whether an edge's cross color faces sideways, on the top or the bottom layer."""
    return FACES[place // 9] not in "UD" and not {"U", "D"}.isdisjoint(NODE_AT[place])


class Beat(NamedTuple):
    """One move, or turns of one layer in a row, as it acts on the cube that lies still."""

    turns: tuple[Turn, ...]
    effect: bytes
    spin: bytes  # what it does to the cross's face alone
    frame: Rotation  # afterward, from the cube that lies still to the cuber's hold

    @property
    def name(self) -> str:
        return readable(" ".join(map(str, self.turns)))

    @property
    def is_rotation(self) -> bool:
        return not WEIGHTS[self.turns[0].layer]

    @property
    def is_face_turn(self) -> bool:
        return self.turns[0].layer < len(FACES)

    @property
    def turns_cross(self) -> bool:
        return self.spin is not IDENTITY


@cache
def _acting(frame: Rotation, layer: int, quarters: int) -> tuple[bytes, bytes, Rotation]:
    moved = play(frame.table, Turn(layer, quarters).codes)
    after = rotation_of(moved)
    effect = moved.translate(after.inverse.table)
    return effect, _SPIN_BY_FRONT.get(effect[CROSS_STICKERS[0]], IDENTITY), after


_undone = cache(inverse)


class Followed:
    """Some of the cross's edges through some turns. Moment `n` is the one after `n` beats.

    `state` has the cross on the bottom, and `frame` turns it to the hold in which the turns begin.
    """

    def __init__(
        self, state: bytes, frame: Rotation, turns: Sequence[Turn], edges: Sequence[int] = EDGES
    ) -> None:
        self.state, self.edges, self.frames = state, edges, [frame]
        self.beats: list[Beat] = []
        self.places = [CROSS_STICKERS.translate(state + PADDING)]
        for layer, group in groupby(turns, lambda turn: turn.layer):
            run = tuple(group)
            beat = Beat(run, *_acting(self.frames[-1], layer, sum(one.quarters for one in run) % 4))
            self.beats.append(beat)
            self.frames.append(beat.frame)
            self.places.append(self.places[-1].translate(beat.effect))
        self.gaps = [max((CROSS_STICKERS.translate(spin) for spin in _SPINS), key=self._filled)]
        for beat in reversed(self.beats):
            self.gaps.append(self.gaps[-1].translate(_undone(beat.spin)))
        self.gaps.reverse()
        # For each edge, the moments at which a beat has just moved it.
        self.moved = {
            edge: [at for at, (a, b) in enumerate(pairwise(self.places), 1) if a[edge] != b[edge]]
            for edge in edges
        }
        self.arrivals = {edge: at for edge in edges if (at := self._arrival(edge)) is not None}

    def _filled(self, gaps: bytes) -> int:
        return sum([self.places[-1][edge] == gaps[edge] for edge in self.edges])

    def _arrival(self, edge: int) -> int | None:
        """The moment from which an edge is in for good, but for stepping aside and coming back."""
        if not self.is_on_gap(edge, len(self.beats)):
            return None
        moves = [*self.moved[edge]]
        while moves:
            at = moves.pop()
            if self.is_on_gap(edge, at - 1):
                continue  # it turned with the cross
            if not moves or not self.is_on_gap(edge, out := moves.pop() - 1):
                return at
            if self.gaps[out] != self.gaps[at]:
                return at
        return 0

    def is_on_gap(self, edge: int, at: int) -> bool:
        return self.places[at][edge] == self.gaps[at][edge]

    def is_lined_up(self, at: int) -> bool:
        """Whether each gap is at its own center."""
        return self.gaps[at] == CROSS_STICKERS

    def placed(self, at: int) -> list[int]:
        """The edges that are in, also those that have stepped aside; the earliest first."""
        arrivals = self.arrivals
        return sorted((edge for edge in arrivals if arrivals[edge] <= at), key=arrivals.__getitem__)

    def aside(self, at: int) -> list[int]:
        return [edge for edge in self.placed(at) if not self.is_on_gap(edge, at)]

    def arriving(self, at: int) -> list[int]:
        return [edge for edge, arrival in self.arrivals.items() if arrival == at]

    def carried(self, at: int) -> list[int]:
        """The edges that the beat before a moment moved, and that are not in yet."""
        edges = (edge for edge in self.edges if at in self.moved[edge])
        return [edge for edge in edges if self.arrivals.get(edge, at + 1) > at]

    def is_made_good(self, edge: int, at: int) -> bool:
        """Whether the beat before a moment turned a flipped edge into a good one, for good."""
        later = self.places[at : self.arrivals.get(edge, len(self.places))]
        return is_flipped(self.places[at - 1][edge]) and not any(
            is_flipped(places[edge]) for places in later
        )

    def _next_move(self, edge: int, at: int) -> int | None:
        return next((later for later in self.moved[edge] if later > at), None)

    def is_set_up(self, edge: int, at: int) -> bool:
        """Whether the next move that reaches an edge puts it in."""
        return edge in self.arrivals and self._next_move(edge, at) == self.arrivals[edge]

    def is_helped_next(self, edge: int, at: int) -> bool:
        return (later := self._next_move(edge, at)) is not None and edge in self.helped(later)

    def helped(self, at: int) -> list[int]:
        """The edges that the beat before a moment put in, set up or made good."""
        closer = (e for e in self.carried(at) if self.is_set_up(e, at) or self.is_made_good(e, at))
        return [*self.arriving(at), *closer]

    def seen(self, place: int, at: int) -> int:
        """A place, in the hold that the cuber has at a moment."""
        return self.frames[at].table[place]

    def _shifts(self) -> list[int]:
        """The moment of each time that an edge moves, other than with the cross."""
        return [
            at
            for edge, moments in self.moved.items()
            for at in moments
            if not (self.is_on_gap(edge, at - 1) and self.is_on_gap(edge, at))
        ]

    def idle(self) -> list[Beat]:
        """The moves that reach no edge."""
        shifts, beats = self._shifts(), enumerate(self.beats, 1)
        return [
            one for at, one in beats if not (at in shifts or one.turns_cross or one.is_rotation)
        ]

    @property
    def detours(self) -> int:
        """What makes an explanation long: edges that go far or step aside, and moves for none."""
        return len(self._shifts()) + 2 * len(self.idle())
