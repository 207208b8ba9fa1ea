"""ZZ: the edges are oriented first, so that F2L needs only R, U and L."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from rubik.geometry.pieces import EDGE_PLACES
from rubik.geometry.rotations import Rotation, rotation_of
from rubik.moves import LAYERS
from rubik.nodes import sticker

from ...engine.goal import Goal, all_of
from ...goals import cross_goal
from ...slots import SLOTS, has_cross, has_two_layers, solved_slots
from ..blocks import AXES, FEWEST_FOR_BLOCKS, LONGEST_EO, STEP, blocks_in, ends_at_once, sideways
from ..framed import Framed, frames_on
from ..method import MethodStage, Split, in_turn
from ..played_cross import (
    MOST_PAIRS,
    PAR,
    PlayedCross,
    cross_distance,
    finished_cross,
    swapped_cross,
)
from ..replay import Replay
from ..steps import Steps
from .cfop import LAST_LAYER

_LINE = bytes(map(sticker, ("DF", "DB")))
_GOOD_EDGES = frozenset(places[0] for places in EDGE_PLACES)
_FEWEST_AFTER_EO = 12  # moves
_USUAL_EO_CROSS = 7  # moves; a shorter one needs to be more plainly meant
_LINE_TO_CROSS = 5  # moves
_ON_PURPOSE = 3  # moves by which a cross waited for the edges, or came after them


def _has_line(state: bytes) -> bool:
    return all(state[home] == home for home in _LINE)


def _is_oriented(state: bytes) -> bool:
    return {state[home] for home in _GOOD_EDGES} == _GOOD_EDGES


def _has_eo_line(view: bytes) -> bool:
    return _has_line(view) and _is_oriented(view)


def _has_eo_cross(view: bytes) -> bool:
    return has_cross(view) and _is_oriented(view)


@cache
def _eo_cross() -> list[tuple[Goal, ...]]:
    return [(all_of(cross_goal(), Goal(orient="edges")),)]


@cache
def _eo_line() -> list[tuple[Goal, ...]]:
    return [(Goal("DF DB D F", orient="edges"),)]


@cache
def _pairs() -> list[tuple[Goal, ...]]:
    """One more at each step."""
    return [tuple(map(cross_goal, combinations(SLOTS, count + 1))) for count in SLOTS]


def _with_regrips(turns: bytes) -> int:
    """People work on one side at a time, and do not turn both sides in a row."""
    layers = "".join(LAYERS[code // 3] for code in turns)
    sides = layers.replace("U", "")
    return len(turns) + sum(sides.count(two) + 2 * layers.count(two) for two in ("RL", "LR"))


_FACES = "R L F B U D"
EO_CROSS = MethodStage(
    "eo-cross",
    "EOCross",
    _has_eo_cross,
    None,
    {"eo-cross": None},
    usual=8.9,
    steps=Steps(_FACES, _eo_cross),
)
EO_LINE = MethodStage(
    "eo-line",
    "EOLine",
    _has_eo_line,
    None,
    {"eo-line": None},
    usual=7,
    steps=Steps(_FACES, _eo_line),
)
F2L = MethodStage(
    "f2l",
    "F2L",
    has_two_layers,
    None,
    {"zz-f2l": None},
    usual=30,
    steps=Steps("R U L", _pairs, has_shortest=False, cost=_with_regrips, extra=2),
)


class Zz(Framed):
    name, title, sign = "zz", "ZZ", "starts by orienting the edges"
    stages = (EO_CROSS, EO_LINE, F2L, *LAST_LAYER)
    taught = (EO_CROSS, F2L, *LAST_LAYER)

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        cross = finished_cross(replay)
        is_zz = _is_zz(replay, cross) and not swapped_cross(replay, cross)
        return self.counted(replay) if is_zz else None

    def hold(self, position: bytes, frame: Rotation) -> Rotation:
        return rotation_of(position).inverse.then(frame)

    def frame(self, replay: Replay) -> Rotation:
        """That in which the edges were oriented longest, and which was held most nearly."""

        def misfit(frame: Rotation) -> tuple[bool, int, int]:
            view = self.views(replay, frame)
            turned = sum(bool(self.hold(one, frame).name) for one in replay.positions)
            has_line = any(_has_eo_line(view(at)) for at in replay.moved)
            return not has_line, -sum(_is_oriented(view(at)) for at in replay.moved), turned

        return min(frames_on(replay.hold(0), replay.positions[0]), key=misfit)

    def next_stage(self, view: bytes) -> MethodStage | None:
        """F2L may start from a line."""
        stage = super().next_stage(view)
        return F2L if stage is EO_CROSS and _has_eo_line(view) else stage

    def split(self, replay: Replay) -> Iterator[Split]:
        """It began with EOCross if the cross came soon after the line, and before any block."""
        view, start = self.views(replay, self.frame(replay)), Split("", 0, 0)
        line, cross = (next(in_turn(replay, [one], start, view)) for one in (EO_LINE, EO_CROSS))
        is_soon = replay.length(line.end, cross.end) <= _LINE_TO_CROSS
        is_soon &= cross.finished == line.finished
        is_cross = is_soon and len(solved_slots(view(cross.end))) < MOST_PAIRS
        return in_turn(replay, [EO_CROSS if is_cross else EO_LINE, F2L, *LAST_LAYER], start, view)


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


METHOD = Zz()
