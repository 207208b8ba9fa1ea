"""Tell a Roux or ZZ solve, which builds no cross first and so is not graded on one."""

from collections.abc import Sequence
from itertools import product

from rubik.algorithm import codes_of
from rubik.geometry.pieces import CORNER_PLACES, EDGE_PLACES
from rubik.geometry.rotations import ROTATION, centered
from rubik.geometry.stickers import SOLVED, play
from rubik.nodes import sticker

from ...slots import has_cross, has_cross_shape, has_two_layers, solved_slots
from .crosses import MOST_PAIRS, PlayedCross, cross_distance
from .replay import Replay

CFOP, ROUX, ZZ = "cfop", "roux", "zz"
_AXES = [ROTATION[name] for name in ("", "y")]  # with the cross color on the bottom
_BLOCKS = [bytes(map(sticker, f"D{s} F{s} B{s} DF{s} DB{s}".split())) for s in "LR"]
_CORNERS = bytes(places[0] for places in CORNER_PLACES)
# The blocks may stand at any angle to the middle slice.
_ANGLES = ("", "R L'", "R2 L2", "R' L")
_AT_ANGLES = [play(SOLVED, codes_of(angle)) for angle in _ANGLES]
_SOLVED_CORNERS = {
    _CORNERS.translate(play(SOLVED, codes_of(f"{auf} {angle}")).ljust(256))
    for angle in _ANGLES
    for auf in ("", "U", "U2", "U'")
}
_LINE = bytes(map(sticker, ("DF", "DB")))
_GOOD_EDGES = frozenset(places[0] for places in EDGE_PLACES)
_STEP = 3  # moves; whatever stands for no more than these was only on the way
_FEWEST_FOR_BLOCKS = 8  # moves
_LONGEST_EO, _FEWEST_AFTER_EO = 14, 12  # moves
_SHORTEST_ENDING = 6  # moves from the blocks to a solved cube; a computer finishes all at once
_ON_PURPOSE = 3  # moves by which a cross waited for the edges, or came after them


def _seen(state: bytes) -> list[bytes]:
    """A state with each of its two side axes from left to right."""
    return [centered(state.translate(axis.table)) for axis in _AXES]


def _blocks(state: bytes) -> int:
    """How many of Roux's two blocks stand in line."""
    return max(
        sum(all(seen[home] == angle[home] for home in block) for block in _BLOCKS)
        for seen in _seen(state)
        for angle in _AT_ANGLES
    )


def _has_corners(state: bytes) -> bool:
    return any(_CORNERS.translate(seen.ljust(256)) in _SOLVED_CORNERS for seen in _seen(state))


def as_roux(replay: Replay, colors: Sequence[str]) -> Replay | None:
    """On the blocks' bottom color, if both were built in turn and then the corners, with no cross.

    The replay is on the color that it would have as a CFOP solve.
    """
    opening = map(replay.state, replay.moved[: 2 * _LONGEST_EO])
    early = [state for state in opening if has_cross(state) and len(solved_slots(state)) < 2]
    if len(early) > _STEP or replay.stands(0):
        return None  # this saves looking at six colors in nearly every CFOP solve
    for at, one in product(replay.moved, map(replay.on, colors)):
        if _blocks(one.state(at)) == len(_BLOCKS):
            return one if _is_roux(one, at) else None
    return None


def _ends_at_once(replay: Replay, blocks: int) -> bool:
    return replay.ends_solved and replay.length(blocks, len(replay.turns)) < _SHORTEST_ENDING


def _is_roux(replay: Replay, blocks: int) -> bool:
    if _ends_at_once(replay, blocks):
        return False
    before = [replay.state(at) for at in (0, *replay.moved) if at < blocks]
    if len(before) < _FEWEST_FOR_BLOCKS or not any(map(_blocks, before[:-1])):
        return False
    first_block = next(at for at, state in enumerate(before) if _blocks(state))
    if sum(map(has_cross_shape, before[: first_block + 1])) > 1:
        return False
    # One who left a cross edge out puts it in before the last layer.
    for state in (replay.state(at) for at in replay.moved if at >= blocks):
        if has_two_layers(state):
            return False
        if _has_corners(state) and _blocks(state) == len(_BLOCKS):
            break
    return True


def is_zz(replay: Replay, cross: PlayedCross) -> bool:
    """Whether the edges were oriented first, on purpose, and stayed so through F2L."""
    if not (finish := cross.end):
        return False
    # Each state is seen from one hold, whatever rotations the cuber makes.
    hold = replay.hold(finish)
    states = {at: hold.state(replay.held_as(at, finish)) for at in (0, *replay.moved)}
    done = next((at for at in states if at >= finish and has_two_layers(states[at])), max(states))
    if _ends_at_once(replay, done) and not _has_early_block(replay, done):
        return False
    for axis in range(len(_AXES)):
        oriented = {}  # each state since then
        for at in reversed([at for at in states if at <= done]):
            if not _is_oriented(seen := _seen(states[at])[axis]):
                break
            oriented[at] = seen
        since = min(oriented, default=done)
        is_first = since <= finish and replay.length(0, since) <= _LONGEST_EO
        if is_first and replay.length(since, done) >= _FEWEST_AFTER_EO:
            lined = [at for at, seen in oriented.items() if _has_line(seen)]
            if _is_on_purpose(replay, cross, since, min(lined, default=finish)):
                return True
    return False


def _has_early_block(replay: Replay, done: int) -> bool:
    """Whether one block stood for as long as the other takes to build."""
    standing = sum(bool(_blocks(replay.state(at))) for at in replay.moved if at < done)
    return standing >= _FEWEST_FOR_BLOCKS


def _is_on_purpose(replay: Replay, cross: PlayedCross, oriented: int, lined: int) -> bool:
    """One cross in 64 orients the edges by luck. That costs it no moves, and ends it no later."""
    finish = cross.end or 0
    if len(cross.slots) >= MOST_PAIRS:  # blocks were built on the line
        return replay.length(lined, finish) > _STEP
    needed = {at: cross_distance(replay, at) for at in (0, *replay.moved)}
    moves = replay.length(0, oriented)
    if moves + needed[oriented] == needed[0]:
        return False
    length = replay.length(0, finish)
    if cross.slots:  # the moves that put its pair in say nothing
        length = min(length, replay.length(0, next(at for at in needed if needed[at] <= 1)) + 1)
    return (length - needed[0]) + (length - moves) - _STEP * len(cross.slots) >= _ON_PURPOSE


def _has_line(state: bytes) -> bool:
    return all(state[home] == home for home in _LINE)


def _is_oriented(state: bytes) -> bool:
    return {state[home] for home in _GOOD_EDGES} == _GOOD_EDGES
