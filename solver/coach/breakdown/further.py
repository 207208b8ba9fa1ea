"""The algorithms of COLL, ZBLL and Winter Variation in a solve."""

from typing import NamedTuple

from rubik.geometry.rotations import centered
from rubik.moves import WEIGHTS, cancel, length

from ...cases.corners import COLL
from ...cases.last_layer import OLL
from ...cases.sets import AUF_EFFECTS, CaseSet, core
from ...cases.two_look import has_top_cross
from ...cases.winter import WV
from ...cases.zbll import ZBLL
from ...methods.method import Split
from ...methods.played_cross import PAR
from ...methods.replay import Replay
from ...slots import SLOT_ROTATIONS, SLOTS, solved_slots
from .looks import turns_of_look

_PLAIN_INSERT = 4  # moves
_LONGEST = (ZBLL, 23), (COLL, 17)  # moves of an algorithm that we do not list


class Used(NamedTuple):
    """A case, and the positions between which its algorithm was turned."""

    case: str
    start: int
    end: int


def further_used(replay: Replay, split: Split) -> Used | None:
    """In a stage of OLL, which it may outlast. The usual OLL is none, whatever luck it has."""
    if split.name != OLL.stage or not split.finished:
        return None
    if OLL.is_done(state := replay.state(split.start)) or not has_top_cross(state):
        return None
    turned = turns_of_look(replay, split.start, split.end)
    is_usual = any(turned == core(codes) for codes in OLL.algorithms[str(split.case)])
    for cases, longest in _LONGEST:
        ends = (at for at in replay.crosses() if at >= split.end)
        end = next((at for at in ends if _is_done(cases, replay.state(at))), None)
        if end is None or (end == split.end and is_usual):
            continue
        known = cases.algorithms[case := cases.recognize(state).case]
        whole = turns_of_look(replay, split.start, end)
        is_short = end == split.end and length(whole, "stm") <= longest
        if is_short or whole in map(core, known):
            return Used(case, split.start, end)
    return None


def _is_done(cases: CaseSet, state: bytes) -> bool:
    return any(cases.is_done(state.translate(auf)) for _, auf in AUF_EFFECTS)


def winter_used(replay: Replay, split: Split) -> Used | None:
    """In the stage of a last pair that ends with the top oriented."""
    if (
        len(split.after) != len(SLOTS)
        or split.pairs != 1
        or not OLL.is_done(replay.state(split.end))
    ):
        return None
    for at in (at for at in (split.start, *replay.crosses()) if split.start <= at < split.end):
        state = replay.state(at)
        slot = next((slot for slot in SLOTS if slot not in solved_slots(state)), 0)
        if case := WV.case_of(centered(state.translate(SLOT_ROTATIONS[slot].table))):
            turns = core(cancel(bytes(c for c in replay.codes(at, split.end) if WEIGHTS[c // 3])))
            if _PLAIN_INSERT < length(turns) <= max(map(length, WV.algorithms[case])) + PAR:
                return Used(case, at, split.end)
    return None
