"""Tell a Roux or ZZ solve, which builds no cross first and so is not graded on one."""

from collections.abc import Sequence

from rubik.algorithm import codes_of
from rubik.geometry.pieces import EDGE_PLACES
from rubik.geometry.rotations import ROTATION, centered
from rubik.geometry.stickers import SOLVED, play
from rubik.nodes import sticker

from ..slots import SLOTS, has_cross, solved_slots
from .replay import Replay

CFOP, ROUX, ZZ = "cfop", "roux", "zz"
_AXES = [ROTATION[name] for name in ("", "y")]  # with the cross color on the bottom
_BLOCKS = [bytes(map(sticker, f"D{s} F{s} B{s} DF{s} DB{s}".split())) for s in "LR"]
# The blocks may stand at any angle to the middle slice.
_ANGLES = [play(SOLVED, codes_of(turns)) for turns in ("", "R L'", "R2 L2", "R' L")]
_LINE = bytes(map(sticker, ("DF", "DB")))
_GOOD_EDGES = frozenset(places[0] for places in EDGE_PLACES)
_STEP = 3  # moves; whatever stands for fewer before the next thing was only on the way
_FEWEST_FOR_BLOCKS = 8  # moves


def _seen(state: bytes) -> list[bytes]:
    """A state with each of its two side axes from left to right."""
    return [centered(state.translate(axis.table)) for axis in _AXES]


def _blocks(state: bytes) -> int:
    """How many of Roux's two blocks stand in line."""
    return max(
        sum(all(seen[home] == angle[home] for home in block) for block in _BLOCKS)
        for seen in _seen(state)
        for angle in _ANGLES
    )


def roux_color(replay: Replay, colors: Sequence[str], cross: str) -> str | None:
    """The blocks' bottom color, if both were built in turn with no cross beneath them.

    `cross` is the color that the solve would have as a CFOP one.
    """
    for at in replay.moved:
        state = replay.state(at, cross)
        if has_cross(state) and len(solved_slots(state)) < 2:
            return None  # this saves looking at six colors in nearly every CFOP solve
        for color in colors:
            if _blocks(replay.state(at, color)) == len(_BLOCKS):
                before = [replay.state(one, color) for one in (0, *replay.moved) if one <= at]
                in_turn = any(map(_blocks, before[:-_STEP]))
                is_roux = in_turn and len(before) > _FEWEST_FOR_BLOCKS
                return color if is_roux and not any(map(has_cross, before)) else None
    return None


def is_zz(replay: Replay, color: str, finish: int, is_long: bool) -> bool:
    """Whether the edges were oriented by the time of the cross, and stayed so through F2L.

    One cross in 64 does that by luck, so it must also be long, or come well after its line.
    """
    # Each state is seen from one hold, whatever rotations the cuber makes.
    first = replay.hold(finish, color)
    states = {at: first.state(replay.held_as(at, finish)) for at in replay.moved}
    done = next(
        (at for at, state in states.items() if at >= finish and _has_f2l(state)), max(states)
    )
    if len(solved_slots(states[done])) == 0:
        return False
    for axis in range(len(_AXES)):
        lined = [
            at for at, state in states.items() if at <= finish and _has_line(_seen(state)[axis])
        ]
        if not lined or solved_slots(states[lined[0]]):
            continue
        if is_long or replay.length(lined[0], finish) >= _STEP:
            later = (state for at, state in states.items() if lined[0] <= at <= done)
            if all(_is_oriented(_seen(state)[axis]) for state in later):
                return True
    return False


def _has_f2l(state: bytes) -> bool:
    return has_cross(state) and len(solved_slots(state)) == len(SLOTS)


def _is_oriented(state: bytes) -> bool:
    return {state[home] for home in _GOOD_EDGES} == _GOOD_EDGES


def _has_line(state: bytes) -> bool:
    return all(state[home] == home for home in _LINE) and _is_oriented(state)
