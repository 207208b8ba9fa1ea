"""What to practice: each weakness that the data can carry, with its evidence and its drill.

A stage is held to the cuber's own pace in the other stages. Medians and caps keep one slow case, or
one botched solve, from counting against a whole stage.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from rubik.moves import length

from ...cases.last_layer import SETS
from ...solution import SKIP
from ..averages import mean_with_margin
from ..review.crosses import PAR
from .stage_times import NAMES, StageTimes, TimedStage

# Of a solve's time, for Max Park: F2L ends at 60%, PLL takes 21.5%, and the cross about an eighth.
TOP_SHARES = {"cross": 0.125, "f2l": 0.475, "oll": 0.185, "pll": 0.215}
FEWEST_SOLVES, _FEWEST_OF_A_CASE = 5, 3
_WORTH = 0.02  # of a solve's time; a smaller gain in a whole stage is not worth a drill
_GLANCE = (1, 4)  # a pause of between so many turns' time is allowed, by the cuber's other pauses
_PER_PAIR, _WITH_CROSS = 8.5, 4  # moves allowed for a pair, and for one within an x-cross
_SLOWER = {"cross": 1.6, "f2l": 1.6, "oll": 1.25, "pll": 1.25}  # turning allowed, by own pace
_TOP_PAIR = 7  # moves that top solvers take for one
_SLOW_CASE = 1.3
_BEYOND_CHANCE = 3  # standard errors; of 57 cases, some are two from the mean by luck
_CLEAR_SHARE = 0.03


@dataclass(frozen=True)
class Advice:
    """One thing to practice. `seconds` is the estimated gain for a solve."""

    stage: str
    kind: str
    seconds: float
    text: str
    command: str
    case: str | None = None


class Weakness(NamedTuple):
    """What advice is made from: the cuber's `own` figure, and the one that it is held to."""

    stage: str
    kind: str
    seconds: float
    share: float  # the stage's, of a solve's time
    own: float | None = None  # None where there are only splits
    due: float = 0
    case: str | None = None
    solves: int = 0  # of the case


def weaknesses(times: StageTimes) -> list[Weakness]:
    """The greatest gain first."""
    has_moves = not times.uses_phases and times.timed >= FEWEST_SOLVES
    found = _Coach(times).weaknesses() if has_moves else _from_phases(times.phases)
    return sorted(found, key=lambda one: -one.seconds)


def _from_phases(phases: Sequence[Sequence[float]]) -> Iterator[Weakness]:
    if len(phases) < FEWEST_SOLVES or not (total := fmean(map(sum, phases))):
        return
    for at, stage in enumerate(NAMES):
        top, share = TOP_SHARES[stage], fmean(one[at] for one in phases) / total
        gain, margin = mean_with_margin(
            [one[at] - (sum(one) - one[at]) * top / (1 - top) for one in phases]
        )
        if gain and gain > (margin or 0) and share > top + _CLEAR_SHARE:
            yield Weakness(stage, "turning", round(gain, 2), share)


def _standard(stage: str, case: str | None) -> int:
    return length(SETS[stage].algorithms[str(case)][0])


def _capped_mean(losses: Sequence[float]) -> float:
    """With the worst quarter counted as no worse than the next."""
    cap = sorted(losses)[(len(losses) - 1) * 3 // 4] if losses else 0.0
    return fmean([min(loss, cap) for loss in losses] or [0.0])


def _gap(steps: Sequence[TimedStage]) -> float:
    """The usual seconds for a turn, outside the pause."""
    gaps = [
        (one.seconds - one.pause) / (one.turns - one.lead) for one in steps if one.turns > one.lead
    ]
    return median(gaps) if gaps else 0.0


class _Coach:
    def __init__(self, times: StageTimes) -> None:
        self.times, self.solves = times, times.timed
        self.steps = {
            stage: [one for one in times.steps[stage] if one.case != SKIP] for stage in NAMES
        }
        self.seconds = {
            stage: sum(one.seconds for one in times.steps[stage]) / self.solves for stage in NAMES
        }
        self.total = sum(self.seconds.values())
        self.gaps = {stage: _gap(self.steps[stage]) for stage in NAMES}
        self.known = [stage for stage in NAMES if len(self.steps[stage]) >= FEWEST_SOLVES]

    def weaknesses(self) -> Iterator[Weakness]:
        kinds = {"pause": self.pause, "moves": self.moves, "turning": self.turning}
        for stage in self.known:
            often, share = len(self.steps[stage]) / self.solves, self.seconds[stage] / self.total
            for kind, find in kinds.items():
                losses, own, due = find(stage)
                mean, margin = mean_with_margin(losses)
                gain = _capped_mean(losses) * often
                if gain > _WORTH * self.total and (mean or 0) > (margin or 0):
                    yield Weakness(stage, kind, round(gain, 2), share, own, due)
            if stage in SETS:
                yield from self.cases(stage, share)

    def pace(self, stage: str) -> float:
        """The seconds for a turn in the other stages."""
        return median([gap for other, gap in self.gaps.items() if other != stage and gap] or [0.0])

    def waits(self, stage: str) -> list[float]:
        """Each pause, without the turns that were made in it."""
        return [one.pause - one.lead * self.gaps[stage] for one in self.steps[stage]]

    def pause(self, stage: str) -> tuple[list[float], float, float]:
        if stage == "cross":  # the clock starts with it
            return [], 0, 0
        others = [
            median(self.waits(other)) for other in self.known if other not in ("cross", stage)
        ]
        least, most = (turns * self.pace(stage) for turns in _GLANCE)
        allowed, waits = max(least, min([most, *others])), self.waits(stage)
        return [wait - allowed for wait in waits], fmean(waits), allowed

    def moves(self, stage: str) -> tuple[list[float], float, float]:
        steps = self.steps[stage]
        if stage == "cross":
            due = [one.least + PAR + _WITH_CROSS * one.pairs for one in steps]
            usual = fmean(one.least for one in steps)
        elif stage in SETS:
            due = [_standard(stage, one.case) + PAR + 1 for one in steps]
            usual = fmean(due) - PAR
        else:
            due, usual = [round(_PER_PAIR * max(1, one.pairs)) for one in steps], _TOP_PAIR
        extra = (one.moves - most for one, most in zip(steps, due, strict=True))
        return [n * self.gaps[stage] for n in extra], fmean(one.moves for one in steps), usual

    def turning(self, stage: str) -> tuple[list[float], float, float]:
        pace, gap = self.pace(stage), self.gaps[stage]
        if not (pace and gap):
            return [], 0, 0
        allowed, steps = pace * _SLOWER[stage], self.steps[stage]
        losses = [one.seconds - one.pause - (one.turns - one.lead) * allowed for one in steps]
        return losses, 1 / gap, 1 / pace

    def cases(self, stage: str, share: float) -> Iterator[Weakness]:
        # A case that is solved at greater length than the cuber's others is slow too.
        extra = median(one.turns - _standard(stage, one.case) for one in self.steps[stage])
        for case, steps in self.times.by_case(stage).items():
            turns = min(
                fmean(one.turns for one in steps),
                1.5 * _standard(stage, case) + max(0, extra) + PAR,
            )
            others = [one for one in self.steps[stage] if one.case != case]
            if not (made := sum(one.turns - one.lead for one in others)):
                continue
            gap = sum(one.seconds - one.pause for one in others) / made
            spare = [one.seconds - one.turns * gap for one in others]
            usual = max(0.0, fmean(spare)) + turns * gap
            variance = max(0.0, fmean([one * one for one in spare]) - fmean(spare) ** 2)
            chance = _BEYOND_CHANCE * (variance / len(steps)) ** 0.5
            mean, margin = mean_with_margin([one.seconds for one in steps])
            if (
                len(steps) >= _FEWEST_OF_A_CASE
                and mean
                and mean > max(usual * _SLOW_CASE, usual + (margin or 0), usual + chance)
            ):
                gain = round((mean - usual) * len(steps) / self.solves, 3)
                yield Weakness(stage, "case", gain, share, mean, usual, case, len(steps))
