"""Kociemba's two phases, as two goals.

Phase 1 orients every piece and brings the middle layer's edges into it. Phase 2 finishes with U, D
and half turns. Ever longer first phases leave ever less room for the second. The cube is tried
along its three axes, inverted too, and with a last quarter turn set aside for after phase 2. So
many variants find a short solution far sooner than one does.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count, product
from math import inf
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, Rotation, centered
from rubik.geometry.stickers import PADDING, SOLVED, TURNS, inverse, play
from rubik.moves import FACE_TURNS, cancel, invert, may_follow

from ..engine.deadline import Deadline
from ..engine.search import EVERY, FIRST, Query, Search
from ..engine.tables.catalog import AXES, CROSS, PHASE_2_TURNS, QUICK_TWO_PHASE, TWO_PHASE
from ..goals import named_goals
from ..solution import MAX_LENGTH

_FEW = 9  # a cube this near to solved always gets a shortest solution
_DEEPEST_PHASE_2 = 13  # beyond this, another first phase is quicker than a deeper second
_QUICK_BYTES = 10**8  # of cache, below which the large tables are not built
_BATCH_DEPTH = 9  # deeper first phases are listed in batches, so that the search can stop early
_AXES = tuple(ROTATION[name] for name in AXES)
# R and R' differ by a turn of phase 2, so setting either aside leaves the same first phases.
_ENDS, _NO_END = [(codes_of(face), codes_of(face + "'")) for face in "RLFB"], (b"",)
_BEFORE = {end: play(SOLVED, end) for ends in (*_ENDS, _NO_END) for end in ends}


class _Searches:
    """Phase 1, phase 2, and the whole cube at once. None waits for the x-cross table."""

    def __init__(self, is_quick: bool) -> None:
        from ..engine.tables.cache import limit

        is_quick = is_quick and limit() >= _QUICK_BYTES
        tables = (*(QUICK_TWO_PHASE if is_quick else ()), *TWO_PHASE, CROSS)
        domino, solved = named_goals()["domino"], named_goals()["solved"]
        self.first, self.second, self.whole = (
            Search([query], tables)
            for query in (Query(domino), Query(solved, PHASE_2_TURNS), Query(solved))
        )

    def first_phases(self, state: bytes, depth: int, last: int = FIRST) -> Iterator[bytes]:
        if depth <= _BATCH_DEPTH:
            for found in self.first.run(state, inf, EVERY, depth, depth, last):
                yield found.path
            return
        for turn in FACE_TURNS:
            if last == FIRST or may_follow(last, turn):
                for rest in self.first_phases(state.translate(TURNS[turn]), depth - 1, turn):
                    yield bytes([turn]) + rest


_searches = cache(_Searches)


class _View(NamedTuple):
    """The cube along one axis, inverted or not."""

    axis: Rotation
    inverted: bool
    table: bytes  # its state, as a permutation

    def solution(self, turns: bytes) -> bytes:
        turns = turns.translate(self.axis.inverse.renaming)
        return cancel(invert(turns) if self.inverted else turns)


def _halfway(searches: _Searches, position: bytes) -> Iterator[tuple[_View, bytes, bytes]]:
    """First phases without end, shortest first, each with a turn that it leaves for the end."""
    views: list[_View] = []
    for axis in _AXES:
        turned = centered(position.translate(axis.table)) + PADDING
        views += _View(axis, False, turned), _View(axis, True, inverse(turned))
    variants = [*product(views, _ENDS), *product(views, [_NO_END])]
    states = [_BEFORE[ends[0]].translate(view.table) for view, ends in variants]
    bounds = searches.first.bounds(states)
    for used in count(min(bounds)):
        for bound, state, (view, ends) in zip(bounds, states, variants, strict=True):
            if bound <= (depth := used - len(ends[0])):
                for path in searches.first_phases(state, depth):
                    for end in ends:
                        yield view, path, end


def solve_two_phase(
    position: bytes,
    max_length: int = MAX_LENGTH,
    timeout: float = 0,
    is_quick: bool = False,
    tries: int = 0,
) -> bytes:
    """The turns of a solution: at most `max_length` if time allows, and never more than 21.

    `is_quick` takes the large tables, which find the same turns sooner once they are built. So many
    `tries` at a first phase are made even when the time is up, which keeps a result repeatable.
    """
    searches = _searches(is_quick)
    deadline = Deadline(timeout)
    for found in searches.whole.run(centered(position), longest=_FEW):
        return found.path
    best, room = b"", MAX_LENGTH
    for tried, (view, path, end) in enumerate(_halfway(searches, position)):
        if (left := min(room - len(path) - len(end), _DEEPEST_PHASE_2)) < 0:
            return best
        state = play(_BEFORE[end].translate(view.table), path)
        for found in searches.second.run(state, inf, 1, 0, left, path[-1] if path else FIRST):
            best = view.solution(path + found.path + end)
            room = len(best) - 1
        if best and (len(best) <= max_length or (tried >= tries and not deadline.left)):
            return best
    raise AssertionError("unreachable")
