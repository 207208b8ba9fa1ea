"""Layer by layer, as beginners learn it, with the last layer's steps in any order."""

from collections.abc import Sequence

from rubik.geometry.stickers import SOLVED
from rubik.moves import LAYERS

from ...slots import PAIR_STICKERS, has_cross, has_two_layers, slot_name, solved_slots
from ..method import Method, MethodStage
from ..replay import Replay

# The fewest moves after the first layer, by the edges that are in by luck. CFOP takes fewer.
_FEWEST_AFTER = (30, 45, 70)
_TWISTING = 12  # turns of the bottom, for two corners
_FEWEST_FOR_EDGES = 14  # moves, in a solve that is not finished


def _has_first_layer(state: bytes) -> bool:
    return has_cross(state) and all(state[corner] == corner for corner, _ in PAIR_STICKERS)


def _pairs_at_once(replay: Replay, end: int) -> int:
    """Of the pairs that stand at a position, those whose edges came after the cross."""
    start, done = replay.crosses()[0], replay.pairs(end)
    state, colors = replay.state(start), replay.hold(start).colors
    later = (slot for slot, (_, edge) in enumerate(PAIR_STICKERS) if state[edge] != edge)
    return sum(slot_name(slot, colors) in done for slot in later)


def _twists_corners(replay: Replay) -> bool:
    """Whether the last layer turns the bottom as often as only R' D' R D, repeated, does."""
    done = next((at for at in replay.crosses() if has_two_layers(replay.state(at))), None)
    later = () if done is None else [at for at in replay.moved if at > done]
    if len(later) < _TWISTING * 3:
        return False
    faces = ((replay.turns[at - 1].layer, replay.hold(at - 1).rotation.source("D")) for at in later)
    return sum(LAYERS[layer] == bottom for layer, bottom in faces) >= _TWISTING


class Layers(Method):
    name, title, sign = "layers", "layer-by-layer", "finishes the first layer before the second"
    stages = (
        MethodStage("cross", "the cross", has_cross, None, {}),
        MethodStage("first-layer", "the first layer", _has_first_layer, None, {}),
        MethodStage("middle-layer", "the middle layer", has_two_layers, None, {}),
        MethodStage("last-layer", "the last layer", SOLVED.__eq__, None, {}),
    )

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        """The corners went in without their edges."""
        first = next((at for at in replay.crosses() if _has_first_layer(replay.state(at))), None)
        if first is None or _has_first_layer(replay.state(0)):
            return None
        edges, after = (
            len(solved_slots(replay.state(first))),
            replay.length(first, len(replay.turns)),
        )
        if _twists_corners(replay):
            return replay
        if _pairs_at_once(replay, first) > 1:
            return None
        if replay.ends_solved:
            return replay if edges < len(_FEWEST_AFTER) and after >= _FEWEST_AFTER[edges] else None
        return replay if edges < 2 and after >= _FEWEST_FOR_EDGES else None


METHOD = Layers()
