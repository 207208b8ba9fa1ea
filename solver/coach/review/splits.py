"""Where each stage of a played solve ends, and how long it took."""

from collections.abc import Iterator
from typing import NamedTuple

from rubik.geometry.stickers import SOLVED
from rubik.moves import LAYERS, WEIGHTS

from ...cases.last_layer import OLL, PLL
from ...cases.pairs import pair_case
from ...slots import SLOTS, has_cross, slot_name, solved_slots
from .crosses import PlayedCross
from .replay import Replay


class Split(NamedTuple):
    """A stage between two positions, with the pairs that stand before and after it."""

    name: str
    start: int
    end: int
    case: str | None = None
    before: frozenset[str] = frozenset()
    after: frozenset[str] = frozenset()
    finished: bool = True


class Timing(NamedTuple):
    """A stage's seconds. The `pause` lasts up to its first move other than U or a rotation."""

    end: float
    seconds: float
    pause: float
    lead: int  # the turns within the pause, that first move included
    turns: int


def standing_pairs(replay: Replay, at: int) -> frozenset[str]:
    colors = replay.hold(at).colors
    return frozenset([slot_name(slot, colors) for slot in solved_slots(replay.state(at))])


def progress(state: bytes) -> int:
    """0 without the cross; then one more for it, for each pair, for OLL and for PLL."""
    if not has_cross(state):
        return 0
    pairs = len(solved_slots(state))
    return 1 + pairs + (pairs == len(SLOTS) and OLL.is_done(state)) + (state == SOLVED)


def splits(replay: Replay, cross: PlayedCross) -> Iterator[Split]:
    """The cross and each stage after it. Moves that reach nothing more are an unfinished stage."""
    done = frozenset(cross.slots)
    start = len(replay.turns) if cross.end is None else cross.end
    yield Split("cross", 0, start, None, frozenset(), done, cross.end is not None)
    if cross.end is None:
        return
    last = max([start, *replay.moved])
    standing = replay.crosses()
    counts = {
        at: len(solved_slots(replay.state(at))) for at in (*cross.swapped, *standing) if at > start
    }
    while len(done) < len(SLOTS) or not replay.stands(start):
        if len(done) < len(SLOTS):
            ends = (at for at, count in counts.items() if count > len(done))
        else:  # only the cross is left to line up or to mend
            ends = (at for at in standing if counts.get(at) == len(SLOTS))
        end = next((at for at in ends if at > start), None)
        if end is None:
            yield from [Split("f2l", start, last, None, done, done, False)] if start < last else []
            return
        after = standing_pairs(replay, end)
        yield Split("f2l", start, end, _pair_case(replay, start, after - done), done, after)
        start, done = end, after

    layers = [start, *(at for at, count in counts.items() if at > start and count == len(SLOTS))]
    for cases in (OLL, PLL):
        ends = (at for at in layers if at >= start and cases.is_done(replay.state(at)))
        name, case = cases.stage.name, cases.recognize(replay.state(start)).case
        end = next(ends, None)
        if end is not None or start < last:
            yield Split(
                name, start, last if end is None else end, case, done, done, end is not None
            )
        if end is None:
            return
        start = end


def _pair_case(replay: Replay, at: int, pairs: frozenset[str]) -> str | None:
    """The case that the one pair of a stage showed at its start."""
    if len(pairs) != 1 or not has_cross(state := replay.state(at)):
        return None
    colors = replay.hold(at).colors
    return pair_case(state, next(slot for slot in SLOTS if slot_name(slot, colors) in pairs))


def is_setup(replay: Replay, at: int) -> bool:
    """Whether the turn that leads to a position is a rotation, or turns only the last layer."""
    layer = replay.turns[at - 1].layer
    return not WEIGHTS[layer] or LAYERS[layer] == replay.hold(at - 1).rotation.source("U")


def timing(replay: Replay, split: Split) -> Timing | None:
    """None if the moves have no times."""
    if not (times := replay.times):
        return None
    start, end = split.start, split.end
    if split.name == "cross" and replay.moved:
        start = min(end, replay.moved[0] - 1)  # the rotations of inspection are no turns of it
    first = next((at for at in range(start + 1, end + 1) if not is_setup(replay, at)), end)
    seconds, pause = (round(times[at] - times[split.start], 3) for at in (end, first))
    return Timing(times[end], seconds, pause, first - start, end - start)
