"""Each stage of a played solve, judged."""

from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import median

from rubik import Algorithm
from rubik.moves import spell

from ..engine.deadline import Deadline
from ..hands.model import Hands
from ..pair_searches import pairs_search
from ..slots import SLOTS, slot_name
from .crosses import MOST_PAIRS, Built
from .findings import Finding, Verdict, judge_last_layer, judge_pair
from .replay import Replay
from .splits import Split, splits, timing

_PATIENCE = 2  # seconds for the shortest way to solve two pairs at once
_GLANCE = 3  # turns' worth of time; a pause that is no longer than this is no fault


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
    """A way that is clearly easier for hands, if there is one."""
    astray: int | None = None
    """The move, counted from 1, with which it went astray."""
    findings: tuple[Finding, ...] = ()
    end: float | None = None
    seconds: float | None = None
    pause: float | None = None


def played_stages(
    replay: Replay,
    cross: Built,
    better: str | None,
    astray: int | None,
    hands: Hands,
    deadline: Deadline,
) -> tuple[PlayedStage, ...]:
    """All stages. `better` and the position `astray` are those of the cross."""
    color, stages, times = cross.color, [], replay.times
    pace = median([times[at] - times[at - 1] for at in replay.moved]) if times else None
    for number, split in enumerate(splits(replay, cross)):
        count, slots = (
            replay.length(split.start, split.end),
            tuple(sorted(split.after - split.before)),
        )
        stage = PlayedStage(
            split.name,
            replay.text(split.start, split.end),
            split.case,
            slots,
            count,
            split.finished,
        )
        verdict = Verdict()
        if split.name == "cross":
            saved = count - len(Algorithm(better)) if better and split.finished else None
            verdict = Verdict(
                better, astray, () if saved is None else (Finding("long", 0, max(1, saved)),)
            )
        elif split.name != "f2l":
            verdict = judge_last_layer(replay, color, split, number)
        elif split.finished:
            stage, verdict = (
                _with_optimum(stage, replay, color, split, deadline),
                judge_pair(replay, color, split, number, hands),
            )
        findings = list(verdict.findings)
        if (timed := timing(replay, color, split)) and pace is not None:
            stage = replace(stage, end=timed.end, seconds=timed.seconds, pause=timed.pause)
            findings = [replace(one, seconds=round(one.moves * pace, 2)) for one in findings]
            if number and (lost := timed.pause - (timed.lead + _GLANCE) * pace) > pace:
                findings.append(Finding("pause", number, 0, None, round(lost, 2)))
        move = None if verdict.astray is None else replay.length(split.start, verdict.astray) + 1
        stages.append(replace(stage, better=verdict.better, astray=move, findings=tuple(findings)))
    return tuple(stages)


def _with_optimum(
    stage: PlayedStage, replay: Replay, color: str, split: Split, deadline: Deadline
) -> PlayedStage:
    first = next(replay.counted_moves(split.start, split.end)).start  # after any opening rotation
    hold = replay.hold(first, color)
    slots = tuple(slot for slot in SLOTS if slot_name(slot, hold.colors) in split.after)
    if len(stage.slots) <= MOST_PAIRS:
        search = pairs_search((slots,), (hold.rotation.inverse,))
        with suppress(TimeoutError):
            path = search.run(replay.state(first, color), min(_PATIENCE, deadline.left))[0].path
            turns = spell(path.translate(hold.rotation.inverse.renaming))
            best = f"{replay.text(split.start, first)} {turns}"
            return replace(stage, optimal_length=len(path), best=best.strip())
    return stage


def costliest(stages: tuple[PlayedStage, ...]) -> tuple[Finding, ...]:
    """The three findings that cost most: in seconds, or where there are no times in moves."""
    findings = [one for stage in stages for one in stage.findings]
    return tuple(sorted(findings, key=lambda one: -(one.seconds or one.moves))[:3])
