"""Roux: two blocks, the corners, and the last six edges. Its moves are listed by CFOP's stages."""

from collections.abc import Sequence
from itertools import product

from rubik.algorithm import codes_of
from rubik.geometry.pieces import CORNER_PLACES
from rubik.geometry.stickers import SOLVED, play

from ...slots import has_cross_shape, has_two_layers, solved_slots
from ..blocks import ANGLES, FEWEST_FOR_BLOCKS, LONGEST_EO, STEP, blocks_in, ends_at_once, sideways
from ..played_cross import PlayedCross, finished_cross
from ..replay import Replay
from .cfop import Cfop

_CORNERS = bytes(places[0] for places in CORNER_PLACES)
_SOLVED_CORNERS = {
    _CORNERS.translate(play(SOLVED, codes_of(f"{auf} {angle}")).ljust(256))
    for angle in ANGLES
    for auf in ("", "U", "U2", "U'")
}


class Roux(Cfop):
    name, title, sign = "roux", "Roux", "starts with two blocks"
    is_judged = False

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        """Both blocks were built in turn, and then the corners, with no cross."""
        if replay.stands(0) or _is_built_on_a_cross(replay):
            return None  # this saves looking at six colors in nearly every CFOP solve
        for at, colored in product(replay.whole.moved, map(replay.whole.on, colors)):
            if blocks_in(colored.state(at)) == 2:
                return colored if _is_roux(colored, at) else None
        return None

    def cross(self, replay: Replay) -> PlayedCross:
        return finished_cross(replay)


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
