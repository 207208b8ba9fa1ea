"""ZZ: the edges are oriented first, and stay so. Its moves are listed by CFOP's stages."""

from collections.abc import Sequence

from rubik.geometry.pieces import EDGE_PLACES
from rubik.moves import LAYERS
from rubik.nodes import sticker

from ...slots import has_two_layers
from ..blocks import AXES, FEWEST_FOR_BLOCKS, LONGEST_EO, STEP, blocks_in, ends_at_once, sideways
from ..played_cross import (
    MOST_PAIRS,
    PAR,
    PlayedCross,
    cross_distance,
    finished_cross,
    swapped_cross,
)
from ..replay import Replay
from .cfop import Cfop

_LINE = bytes(map(sticker, ("DF", "DB")))
_GOOD_EDGES = frozenset(places[0] for places in EDGE_PLACES)
_FEWEST_AFTER_EO = 12  # moves
_USUAL_EO_CROSS = 7  # moves; a shorter one needs to be more plainly meant
_ON_PURPOSE = 3  # moves by which a cross waited for the edges, or came after them


class Zz(Cfop):
    name, title, sign = "zz", "ZZ", "starts by orienting the edges"

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        cross = finished_cross(replay)
        return replay if _is_zz(replay, cross) and not swapped_cross(replay, cross) else None

    def cross(self, replay: Replay) -> PlayedCross:
        return finished_cross(replay)


def _is_zz(replay: Replay, cross: PlayedCross) -> bool:
    """Whether the edges were oriented first, on purpose, and stayed so through F2L."""
    if not (finish := cross.end) or not any(map(_is_oriented, sideways(replay.state(finish)))):
        return False
    # Each state is seen from one hold, whatever rotations the cuber makes.
    hold = replay.hold(finish)
    states = {at: hold.state(replay.held_as(at, finish)) for at in (0, *replay.moved)}
    done = next((at for at in states if at >= finish and has_two_layers(states[at])), max(states))
    if ends_at_once(replay, done) and not _has_early_block(replay, done):
        return False
    if any(LAYERS[turn.layer] == "y" and turn.quarters % 2 for turn in replay.turns[finish:done]):
        return False  # that would turn good edges into bad ones
    for axis in range(len(AXES)):
        oriented = {}  # each state since then
        for at in reversed([at for at in states if at <= done]):
            if not _is_oriented(seen := sideways(states[at])[axis]):
                break
            oriented[at] = seen
        since = min(oriented, default=done)
        is_first = since <= finish and replay.length(0, since) <= LONGEST_EO
        if is_first and replay.length(since, done) >= _FEWEST_AFTER_EO:
            lined = [at for at, seen in oriented.items() if _has_line(seen)]
            if _is_on_purpose(replay, cross, since, min(lined, default=finish)):
                return True
    return False


def _has_early_block(replay: Replay, done: int) -> bool:
    """Whether one block stood for as long as the other takes to build."""
    standing = sum(bool(blocks_in(replay.state(at))) for at in replay.moved if at < done)
    return standing >= FEWEST_FOR_BLOCKS


def _is_on_purpose(replay: Replay, cross: PlayedCross, oriented: int, lined: int) -> bool:
    """One cross in 64 orients the edges by luck. That costs it no moves, and ends it no later."""
    finish = cross.end or 0
    if len(cross.slots) >= MOST_PAIRS:  # blocks were built on the line
        return replay.length(lined, finish) > STEP
    needed = {at: cross_distance(replay, at) for at in (0, *replay.moved)}
    moves = replay.length(0, oriented)
    if moves + needed[oriented] == needed[0]:
        return False
    length = replay.length(0, finish)
    is_short = length < _USUAL_EO_CROSS + PAR * len(cross.slots)
    if cross.slots:  # the moves that put its pair in say nothing
        length = min(length, replay.length(0, next(at for at in needed if needed[at] <= 1)) + 1)
    signs = (length - needed[0]) + (length - moves) - STEP * len(cross.slots)
    return signs >= _ON_PURPOSE + is_short and not (is_short and cross.slots)


def _has_line(state: bytes) -> bool:
    return all(state[home] == home for home in _LINE)


def _is_oriented(state: bytes) -> bool:
    return {state[home] for home in _GOOD_EDGES} == _GOOD_EDGES


METHOD = Zz()
