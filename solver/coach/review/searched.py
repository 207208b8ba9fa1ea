"""A stage of Roux or ZZ, held to what people take for it."""

from typing import NamedTuple

from rubik.geometry.rotations import Rotation
from rubik.moves import length, spell

from ...cases.corners import CMLL
from ...methods.framed import Framed
from ...methods.played_cross import PAR
from ...roux_pieces import TOP_CORNERS, has_blocks, has_corners
from ...slots import solved_slots
from ...solution import SKIP
from .findings import Comparison, Verdict

_LONG = 1.35  # of the moves that people take, or of our way where that is longer


class Compared(NamedTuple):
    """With the shortest way, and one that a person would turn."""

    verdict: Verdict
    optimal_length: int | None
    best: str | None
    good: str | None


def compare(played: Comparison, method: Framed, frame: Rotation) -> Compared:
    """Moves that also built a pair, or left the next stage nothing to do, are not blamed."""
    split, stage = played.split, method.stage(played.split.name)
    if split.finished and not played.count:
        return Compared(Verdict(), None, None, None)
    position, end = played.replay.positions[split.start], played.replay.positions[split.end]
    ways = [way for way, _ in method.ways(stage, position, [frame], played.own)]
    lengths = [length(way.turns, "stm") for way in ways]
    has_more = any(later.case == SKIP for later in played.later[:1]) or (
        stage.name.startswith("eo") and solved_slots(method.view(end, frame))
    )
    usual = max(stage.usual, *lengths) + PAR if stage.cases else max(stage.usual, lengths[0])
    good, verdict = spell(ways[0].codes), Verdict()
    is_twice = stage.cases is CMLL and _took_two_looks(played, method, frame)
    most = usual + PAR if is_twice else _LONG * usual
    if split.finished and played.count > most and not has_more:
        kind, detail = ("two-look", "2") if is_twice else ("long", None)
        verdict = played.verdict(kind, played.count - lengths[0], good, None, detail)
    if not (best := method.shortest(stage, position, frame)):
        return Compared(verdict, None, None, good)
    if split.finished and played.count < len(best.turns):  # with turns that the search lacks
        return Compared(verdict, None, None, good)
    return Compared(verdict, len(best.turns), spell(best.codes), good)


def _took_two_looks(played: Comparison, method: Framed, frame: Rotation) -> bool:
    """Whether the corners were oriented on the way, with an algorithm still to come."""
    split, replay = played.split, played.replay
    views = (method.view(replay.positions[at], frame) for at in range(split.start, split.end))
    oriented = [
        max(view[home] for home in TOP_CORNERS) < 9
        for view in views
        if has_blocks(view) and not has_corners(view)
    ]
    return any(oriented[1:]) and not oriented[0]
