"""Each stage of a played solve, judged."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from rubik.geometry.stickers import SOLVED
from rubik.moves import spell

from ...cases.last_layer import SETS
from ...cases.sets import OwnAlgorithms
from ...cross.searches import pairs_search
from ...engine.deadline import Deadline
from ...methods.framed import Framed
from ...methods.known import CFOP, methods
from ...methods.known.cfop import CROSS, F2L
from ...methods.merges import progress
from ...methods.method import Split
from ...methods.played_cross import MOST_PAIRS, PlayedCross
from ...methods.replay import Replay
from ...slots import SLOTS, slot_name
from ..breakdown.breakdowns import Breakdown
from ..breakdown.further import Used, further_used, winter_used
from ..breakdown.stops import BEFORE, BETWEEN, WITHIN, stopped, stopped_at, stops_in, usual_gap
from .better import usual_moves
from .findings import Comparison, Finding, Verdict, judge_cross, judge_pair
from .looks import judge_last_layer
from .searched import compare

_PATIENCE = 2  # seconds for the shortest way to solve two pairs at once
_GLANCE = 4  # usual gaps; stops that come to no more than this are no fault


@dataclass(frozen=True)
class PlayedStage:
    """A stage as the cuber did it. The first four fields are those of a `Stage`."""

    name: str
    moves: str
    case: str | None
    slots: tuple[str, ...] = ()
    length: int = 0
    finished: bool = True
    optimal_length: int | None = None
    """For pairs: the fewest moves that solve them from the same place, and keep the others."""
    best: str | None = None
    better: str | None = None
    """Other moves for this stage that are clearly better, if there are any."""
    astray: int | None = None
    """The move, counted from 1, with which it went astray."""
    findings: tuple[Finding, ...] = ()
    end: float | None = None
    seconds: float | None = None
    pause: float | None = None
    stopped: float | None = None
    """The seconds of its stops, by the usual gap of this solve."""
    stops: int | None = None
    good: str | None = None
    """For Roux and ZZ: a way that a person would turn."""
    algorithm: str | None = None
    """The case of COLL, ZBLL or Winter Variation whose algorithm was turned."""
    saved: int | None = None
    """The moves that this saved over the usual ways, to the end of the solve."""


def played_stages(
    replay: Replay,
    breakdown: Breakdown,
    cross: PlayedCross,
    of_cross: Verdict,
    over: int,
    deadline: Deadline,
    own: OwnAlgorithms,
) -> tuple[PlayedStage, ...]:
    """All stages. The cross has its better way already, and took `over` moves over the optimum."""
    stages, times = [], replay.times
    pace = (gap := usual_gap(breakdown.splits)) / 1000
    parts, method = breakdown.splits, methods()[breakdown.method]
    frame = method.frame(replay) if isinstance(method, Framed) else None
    is_judged, credited = method is CFOP or frame is not None, 0  # up to this position
    for number, split in enumerate(parts):
        played, verdict = Comparison(replay, parts, number, own), Verdict()
        text, slots = replay.text(split.start, split.end), tuple(sorted(split.after - split.before))
        stage = PlayedStage(split.name, text, split.case, slots, played.count, split.finished)
        if method is CFOP and split.name == F2L.name and split.finished:
            stage = _with_optimum(stage, replay, split, deadline)
        if is_judged and (used := further_used(replay, split) or winter_used(replay, split)):
            stage = replace(stage, algorithm=used.case, saved=_saved(played, used))
            credited = used.end if used.start == split.start else 0
        if not is_judged or split.start < credited:
            verdict = played.with_waste(verdict) if is_judged else verdict
        elif split.name in SETS:
            verdict = judge_last_layer(played)
        elif isinstance(method, Framed) and frame:
            verdict, least, best, good = compare(played, method, frame)
            stage = replace(stage, optimal_length=least, best=best, good=good)
        elif split.name == CROSS.name:
            verdict = judge_cross(played, cross, of_cross, over)
        elif split.finished:
            verdict = judge_pair(played)
        verdict = played.with_cancelling(verdict) if method is CFOP else verdict
        findings, stops = list(verdict.findings), list(stops_in(split, gap))
        lost = round(stopped(split, gap), 3)
        if times:
            stage = replace(stage, end=times[split.end], seconds=split.seconds, pause=split.pause)
            stage = replace(stage, stopped=lost, stops=len(stops))
        if pace and is_judged:
            findings = [replace(found, seconds=round(found.moves * pace, 2)) for found in findings]
            if lost > _GLANCE * pace:
                place = max((BEFORE, BETWEEN, WITHIN), key=partial(stopped_at, split, gap))
                findings.append(Finding("pause", number, 0, place, round(lost, 2)))
        move = None if verdict.astray is None else replay.length(split.start, verdict.astray) + 1
        stages.append(replace(stage, better=verdict.better, astray=move, findings=tuple(findings)))
    return tuple(stages)


def _saved(played: Comparison, used: Used) -> int:
    before, after = (
        usual_moves(played.replay.state(at), progress(SOLVED), played.hands)
        for at in (used.start, used.end)
    )
    return before - after - played.replay.length(used.start, used.end)


def _with_optimum(
    stage: PlayedStage, replay: Replay, split: Split, deadline: Deadline
) -> PlayedStage:
    first = next(replay.counted_moves(split.start, split.end)).start  # after any opening rotation
    hold = replay.hold(first)
    slots = tuple(slot for slot in SLOTS if slot_name(slot, hold.colors) in split.after)
    if len(stage.slots) <= MOST_PAIRS:
        search = pairs_search((slots,), (hold.rotation.inverse,))
        with suppress(TimeoutError):
            path = search.run(replay.state(first), min(_PATIENCE, deadline.left))[0].path
            turns = spell(path.translate(hold.rotation.inverse.renaming))
            best = f"{replay.text(split.start, first)} {turns}"
            return replace(stage, optimal_length=len(path), best=best.strip())
    return stage


def costliest(stages: tuple[PlayedStage, ...]) -> tuple[Finding, ...]:
    """The three findings that cost most: in seconds, or where there are no times in moves."""
    findings = [one for stage in stages for one in stage.findings]
    return tuple(sorted(findings, key=lambda one: -(one.seconds or one.moves))[:3])
