"""Roux: two blocks, the top's corners, and the last six edges."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product

from rubik.algorithm import codes_of
from rubik.geometry.pieces import CORNER_PLACES
from rubik.geometry.rotations import ROTATIONS, Rotation
from rubik.geometry.stickers import SOLVED, play
from rubik.nodes import FACES, sticker

from ...cases.corners import CMLL
from ...cases.sets import AUF_EFFECTS
from ...engine.goal import Goal, all_of, gathered, shifted
from ...roux_pieces import FIRST_BLOCK, block_hold, has_blocks, has_corners, has_first_block
from ...slots import has_cross_shape, has_two_layers, solved_slots
from ..blocks import ANGLES, FEWEST_FOR_BLOCKS, LONGEST_EO, STEP, blocks_in, ends_at_once, sideways
from ..framed import Framed, frames_on
from ..method import MethodStage, Split, in_turn
from ..replay import Replay
from ..slices import as_turned
from ..steps import Steps

_LEFT = sticker("L")
_CORNERS = bytes(places[0] for places in CORNER_PLACES)
_SOLVED_CORNERS = {
    _CORNERS.translate(play(SOLVED, codes_of(f"{auf} {angle}")).ljust(256))
    for angle in ANGLES
    for auf in ("", "U", "U2", "U'")
}


@cache
def _first_block() -> list[tuple[Goal, ...]]:
    """It is planned as a whole, in inspection."""
    return [(Goal(FIRST_BLOCK),)]


def _center_left(view: bytes) -> list[Rotation]:
    return [hold for hold in ROTATIONS if hold.table[view[_LEFT]] == _LEFT]


@cache
def _second_block() -> list[tuple[Goal, ...]]:
    """A square, and then the other pair."""
    return [(Goal("DR FR DFR"), Goal("DR BR DBR")), (Goal("DR FR DFR BR DBR"),)]


@cache
def _last_six() -> list[tuple[Goal, ...]]:
    """The edges are oriented, then those at the sides go in, and then the middle slice."""
    oriented = all_of(Goal(orient="edges"), gathered("U D"))
    sides = (shifted(Goal("UL UR UFR"), places=auf) for _, auf in AUF_EFFECTS)
    whole = Goal("UL UR UF UB DF DB UFR U")
    return [(oriented,), tuple(all_of(oriented, one) for one in sides), (whole,)]


def _stage(
    name: str, title: str, is_done: Callable[[bytes], bool], usual: float, steps: Steps
) -> MethodStage:
    return MethodStage(name, title, is_done, None, {name: None}, usual=usual, steps=steps)


class Roux(Framed):
    name, title, sign = "roux", "Roux", "starts with two blocks"
    stages = taught = (
        _stage(
            "first-block",
            "the first block",
            has_first_block,
            8.5,
            Steps("R Rw M U F B D", _first_block, _center_left),
        ),
        _stage(
            "second-block", "the second block", has_blocks, 16.9, Steps("R Rw M U", _second_block)
        ),
        MethodStage("cmll", "CMLL", has_corners, CMLL, {"cmll": "cmll"}, usual=11),
        _stage("lse", "the last six edges", SOLVED.__eq__, 15.3, Steps("M U", _last_six)),
    )

    def hold(self, position: bytes, frame: Rotation) -> Rotation:
        return block_hold(position, frame)

    def frame(self, replay: Replay) -> Rotation:
        """Of the two blocks that stand together first, the one that stood first."""

        def ends(frame: Rotation) -> list[int]:
            views = [self.view(position, frame) for position in replay.positions]
            return [
                next((at for at, view in enumerate(views) if is_done(view)), len(views))
                for is_done in (has_blocks, has_first_block)
            ]

        return min(frames_on(replay.hold(0), replay.positions[0]), key=ends)

    def split(self, replay: Replay) -> Iterator[Split]:
        view = self.views(replay, self.frame(replay))
        return in_turn(replay, self.stages, Split("", 0, 0), view)

    def length(self, replay: Replay) -> int:
        """Opposite faces that turn together are a slice, as a smart cube reports one."""
        if replay.moved and all(replay.turns[at - 1].layer < len(FACES) for at in replay.moved):
            replay = as_turned(replay, ROTATIONS[0], len(replay.turns))
        return super().length(replay)

    def counted(self, replay: Replay) -> Replay:
        if (replay := replay.whole).is_smart:
            replay = as_turned(replay, self.frame(replay), next(self.split(replay)).end)
        return replay.in_slices()

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        """Both blocks were built in turn, and then the corners, with no cross."""
        if replay.stands(0) or _is_built_on_a_cross(replay):
            return None  # this saves looking at six colors in nearly every CFOP solve
        for at, colored in product(replay.whole.moved, map(replay.whole.on, colors)):
            if blocks_in(colored.state(at)) == 2:
                return self.counted(colored) if _is_roux(colored, at) else None
        return None


def _is_built_on_a_cross(replay: Replay) -> bool:
    """Its cross stood early for a while, or two layers stood before the last corners."""
    states = {at: replay.state(at) for at in replay.crosses()}
    opening = replay.moved[: 2 * LONGEST_EO]
    early = [at for at in states if at in opening and len(solved_slots(states[at])) < 2]
    layers = next(filter(has_two_layers, states.values()), None)
    return len(early) > STEP or bool(layers and not _has_corners(layers))


def _has_corners(state: bytes) -> bool:
    return any(_CORNERS.translate(seen.ljust(256)) in _SOLVED_CORNERS for seen in sideways(state))


def _is_roux(replay: Replay, blocks: int) -> bool:
    if ends_at_once(replay, blocks):
        return False
    before = [replay.state(at) for at in (0, *replay.moved) if at < blocks]
    if len(before) < FEWEST_FOR_BLOCKS or not any(map(blocks_in, before[:-1])):
        return False
    first_block = next(at for at, state in enumerate(before) if blocks_in(state))
    if sum(map(has_cross_shape, before[: first_block + 1])) > 1:
        return False
    # One who left a cross edge out puts it in before the last layer.
    for state in (replay.state(at) for at in replay.moved if at >= blocks):
        if has_two_layers(state):
            return False
        if _has_corners(state) and blocks_in(state) == 2:
            break
    return True


METHOD = Roux()
