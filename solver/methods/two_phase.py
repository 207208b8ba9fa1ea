"""Kociemba's two phases, as two goals.

Phase 1 orients every piece and brings the middle layer's edges into it. Phase 2 finishes with U, D
and half turns. Ever longer first phases leave ever less room for the second. The cube is tried
along its three axes, inverted too, and with a last quarter turn set aside for after phase 2. So
many views find a short solution far sooner than one does.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, Rotation, centered
from rubik.geometry.stickers import PADDING, TURNS, inverse, play
from rubik.moves import cancel, invert, may_follow

from ..engine import kernel
from ..engine.deadline import Deadline
from ..engine.tables import catalog
from ..engine.tables.coordinates import ALL_TURNS
from ..engine.tables.distances import EVERY, START, Table, make_goal
from ..solution import MAX_LENGTH

_FEW = 9  # a cube this near to solved always gets a shortest solution
_DEEPEST_PHASE_2 = 13  # beyond this, another first phase is quicker than a deeper second
_BATCH_DEPTH = 9  # deeper first phases are listed in batches, so that the search can stop early
_AXES = tuple(ROTATION[name] for name in ("", "x y", "z' y'"))
# R and R' differ by a turn of phase 2, so setting either aside leaves the same first phases.
_ENDS = [codes_of(f"{face} {face}'") for face in "RLFB"]


def _seen(table: Table, *views: str) -> list[tuple[Table, Rotation]]:
    return [(table, ROTATION[name]) for name in views or [""]]


@cache
def _phase_1() -> tuple[kernel.Goal]:
    # After y the goal is the same but other edges count as flipped: a second bound for nothing.
    return (make_goal(_seen(catalog.TWIST_FLIP, "", "y") + _seen(catalog.TWIST_SLICE)),)


@cache
def _phase_2() -> tuple[kernel.Goal]:
    bounds = _seen(catalog.CORNERS_SLICE) + _seen(catalog.CORNERS_SPLIT)
    return (make_goal(bounds + _seen(catalog.TOP_LAYER, "", "x2"), catalog.PHASE_2_TURNS),)


@cache
def _solved() -> tuple[kernel.Goal]:
    """The whole cube as one goal, which is in reach only for a few turns."""
    edges = _seen(catalog.CROSS, "", "x2", "x", "x'")
    return (make_goal(_seen(catalog.TWIST_FLIP) + edges + _seen(catalog.BOTTOM_CORNERS, "", "x2")),)


def _first_phases(state: bytes, depth: int, last: int = START) -> Iterator[bytes]:
    if depth <= _BATCH_DEPTH:
        for *_, path in kernel.search(_phase_1(), state, depth, depth, EVERY, last, None):
            yield path
        return
    for turn in ALL_TURNS:
        if last == START or may_follow(last, turn):
            for rest in _first_phases(state.translate(TURNS[turn]), depth - 1, turn):
                yield bytes([turn]) + rest


class _View(NamedTuple):
    """The cube as one search sees it. Its `starts` have the same first phases."""

    axis: Rotation
    inverted: bool
    starts: list[tuple[bytes, bytes]]  # a state, and the turn that it leaves for the end

    def solution(self, turns: bytes) -> bytes:
        turns = turns.translate(self.axis.inverse.renaming)
        return cancel(invert(turns) if self.inverted else turns)


def _views(position: bytes) -> list[_View]:
    plain, shortened = [], []
    for axis in _AXES:
        turned = centered(position.translate(axis.table)) + PADDING
        for inverted, state in ((False, turned), (True, inverse(turned))):
            plain.append(_View(axis, inverted, [(state[:54], b"")]))
            for ends in _ENDS:
                starts = [(TURNS[end][:54].translate(state), bytes([end])) for end in ends]
                shortened.append(_View(axis, inverted, starts))
    return shortened + plain


def _halfway(goal: kernel.Goal, views: list[_View]) -> Iterator[tuple[int, _View, bytes]]:
    """First phases without end, shortest first, each with the turns that it uses up."""
    firsts = [(*view.starts[0], view) for view in views]
    bounds = [kernel.distance(goal, state) + len(aside) for state, aside, _ in firsts]
    for used in count(min(bounds)):
        for bound, (state, aside, view) in zip(bounds, firsts, strict=True):
            if bound <= used:
                for path in _first_phases(state, used - len(aside)):
                    yield used, view, path


def solve_two_phase(position: bytes, max_length: int = MAX_LENGTH, timeout: float = 0) -> bytes:
    """The turns of a solution: at most `max_length` if time allows, and never more than 21."""
    few, first, second = _solved(), _phase_1(), _phase_2()
    deadline = Deadline(timeout)
    for *_, path in kernel.search(few, centered(position), 0, _FEW, 1, START, None):
        return path
    best, room = b"", MAX_LENGTH
    for used, view, path in _halfway(first[0], _views(position)):
        last = path[-1] if path else START
        for state, aside in view.starts:
            left = min(room - used, _DEEPEST_PHASE_2)
            if left < 0:
                return best
            for *_, rest in kernel.search(second, play(state, path), 0, left, 1, last, None):
                best = view.solution(path + rest + aside)
                room = len(best) - 1
            if best and (len(best) <= max_length or deadline.has_passed):
                return best
    raise AssertionError("unreachable")
