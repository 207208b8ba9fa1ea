"""Kociemba's two phases, as two goals.

Phase 1 orients every piece and brings the middle layer's edges into it. Phase 2 finishes with U, D
and half turns. Ever longer first phases leave ever less room for the second. The cube is tried
along its three axes, inverted too, and with a last quarter turn set aside for after phase 2. So
many variants find a short solution far sooner than one does.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count
from math import inf
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, Rotation, centered
from rubik.geometry.stickers import PADDING, TURNS, inverse, play
from rubik.moves import FACE_TURNS, cancel, invert, may_follow

from ..engine.deadline import Deadline
from ..engine.search import EVERY, FIRST, Query, Search
from ..engine.tables.catalog import CROSS, PHASE_2_TURNS, TWO_PHASE
from ..goals import named_goals
from ..solution import MAX_LENGTH

_FEW = 9  # a cube this near to solved always gets a shortest solution
_DEEPEST_PHASE_2 = 13  # beyond this, another first phase is quicker than a deeper second
_BATCH_DEPTH = 9  # deeper first phases are listed in batches, so that the search can stop early
_AXES = tuple(ROTATION[name] for name in ("", "x y", "z' y'"))
# R and R' differ by a turn of phase 2, so setting either aside leaves the same first phases.
_ENDS = [codes_of(f"{face} {face}'") for face in "RLFB"]


@cache
def _search(goal: str, turns: bytes = FACE_TURNS) -> Search:
    """A scramble should not wait for the x-cross table, so that one is left out."""
    return Search([Query(named_goals()[goal], turns)], (*TWO_PHASE, CROSS))


def _first_phases(state: bytes, depth: int, last: int = FIRST) -> Iterator[bytes]:
    if depth <= _BATCH_DEPTH:
        for found in _search("domino").run(state, inf, EVERY, depth, depth, last):
            yield found.path
        return
    for turn in FACE_TURNS:
        if last == FIRST or may_follow(last, turn):
            for rest in _first_phases(state.translate(TURNS[turn]), depth - 1, turn):
                yield bytes([turn]) + rest


class _Variant(NamedTuple):
    """The cube as one search sees it. Its `starts` have the same first phases."""

    axis: Rotation
    inverted: bool
    starts: list[tuple[bytes, bytes]]  # a state, and the turn that it leaves for the end

    def solution(self, turns: bytes) -> bytes:
        turns = turns.translate(self.axis.inverse.renaming)
        return cancel(invert(turns) if self.inverted else turns)


def _variants(position: bytes) -> list[_Variant]:
    whole, shortened = [], []
    for axis in _AXES:
        turned = centered(position.translate(axis.table)) + PADDING
        for inverted, state in ((False, turned), (True, inverse(turned))):
            whole.append(_Variant(axis, inverted, [(state[:54], b"")]))
            for ends in _ENDS:
                starts = [(TURNS[end][:54].translate(state), bytes([end])) for end in ends]
                shortened.append(_Variant(axis, inverted, starts))
    return shortened + whole


def _halfway(variants: list[_Variant]) -> Iterator[tuple[int, _Variant, bytes]]:
    """First phases without end, shortest first, each with the turns that it uses up."""
    firsts = [(*variant.starts[0], variant) for variant in variants]
    bounds = [_search("domino").bound(state) + len(aside) for state, aside, _ in firsts]
    for used in count(min(bounds)):
        for bound, (state, aside, variant) in zip(bounds, firsts, strict=True):
            if bound <= used:
                for path in _first_phases(state, used - len(aside)):
                    yield used, variant, path


def solve_two_phase(position: bytes, max_length: int = MAX_LENGTH, timeout: float = 0) -> bytes:
    """The turns of a solution: at most `max_length` if time allows, and never more than 21."""
    second = _search("solved", PHASE_2_TURNS)
    deadline = Deadline(timeout)
    for found in _search("solved").run(centered(position), longest=_FEW):
        return found.path
    best, room = b"", MAX_LENGTH
    for used, variant, path in _halfway(_variants(position)):
        last = path[-1] if path else FIRST
        for state, aside in variant.starts:
            left = min(room - used, _DEEPEST_PHASE_2)
            if left < 0:
                return best
            for found in second.run(play(state, path), inf, 1, 0, left, last):
                best = variant.solution(path + found.path + aside)
                room = len(best) - 1
            if best and (len(best) <= max_length or not deadline.left):
                return best
    raise AssertionError("unreachable")
