"""CFOP: the cross, four pairs, OLL and PLL."""

from collections.abc import Iterator, Sequence

from ...cases.last_layer import OLL, PLL
from ...cases.pairs import Pairs
from ...cases.trapped import named_case
from ...slots import SLOTS, has_cross, has_two_layers, slot_name, solved_slots
from ..method import Method, MethodStage, Split, in_turn
from ..played_cross import PlayedCross, built_cross
from ..replay import Replay


def _is_oriented(state: bytes) -> bool:
    return has_two_layers(state) and OLL.is_done(state)


CROSS = MethodStage("cross", "the cross", has_cross, None, {"cross": None})
F2L = MethodStage(
    "f2l",
    "F2L",
    has_two_layers,
    Pairs(),
    {"pair": "f2l", "first-pair": None, "advanced-f2l": "advanced-f2l"},
    4,
)
_OF_OLL = ("oll", "two-look-oll", "coll", "wv", "zbll", "own")
LAST_LAYER = (
    MethodStage("oll", "OLL", _is_oriented, OLL, {n: n for n in _OF_OLL}),
    MethodStage("pll", "PLL", PLL.is_done, PLL, {n: n for n in ("pll", "two-look-pll")}),
)


class Cfop(Method):
    name, title, sign = "cfop", "CFOP", "starts with a cross"
    stages = (CROSS, F2L, *LAST_LAYER)

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        return replay

    def cross(self, replay: Replay) -> PlayedCross:
        return built_cross(replay)

    def split(self, replay: Replay, cross: PlayedCross | None = None) -> Iterator[Split]:
        """A drill gives its own `cross`. Each pair is a stage, and so are two at once."""
        cross = cross or self.cross(replay)
        end = len(replay.turns) if cross.end is None else cross.end
        opening = Split(CROSS.name, 0, end, after=frozenset(cross.slots), finished=end == cross.end)
        *_, last = layers = [opening, *(_pairs(replay, cross, opening) if opening.finished else ())]
        yield from layers
        if last.finished and len(last.after) == len(SLOTS) and replay.stands(last.end):
            yield from in_turn(replay, LAST_LAYER, last)


def _pairs(replay: Replay, cross: PlayedCross, opening: Split) -> Iterator[Split]:
    start, done = opening.end, opening.after
    last, standing = max([start, *replay.moved]), replay.crosses()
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
            yield from (
                [Split(F2L.name, start, last, None, done, done, False)] if start < last else []
            )
            return
        after = replay.pairs(end)
        case, slot = _pair_case(replay, start, after - done)
        yield Split(F2L.name, start, end, case, done, after, slot=slot)
        start, done = end, after


def _pair_case(replay: Replay, at: int, pairs: frozenset[str]) -> tuple[str | None, int | None]:
    """The case that the one pair of a stage showed at its start, and its slot."""
    if len(pairs) != 1 or not has_cross(state := replay.state(at)):
        return None, None
    colors = replay.hold(at).colors
    slot = next(slot for slot in SLOTS if slot_name(slot, colors) in pairs)
    return named_case(state, slot), None if replay.is_smart else slot


METHOD = Cfop()
