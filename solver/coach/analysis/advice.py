"""What to practice: each weakness that the data can carry, with its evidence and its drill.

A stage is held to the cuber's own pace in the other stages. Medians and caps keep one slow case, or
one botched solve, from counting against a whole stage.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from rubik.moves import length

from ...cases.last_layer import algorithms
from ...solution import SKIP
from ..review.crosses import PAR
from . import estimates
from .stage_times import STAGES, StageTimes, TimedStage

# Of a solve's time, for Max Park: F2L ends at 60%, PLL takes 21.5%, and the cross about an eighth.
TOP_SHARES = {"cross": 0.125, "f2l": 0.475, "oll": 0.185, "pll": 0.215}
FEWEST_SOLVES, _FEWEST_OF_A_CASE = 5, 3
_WORTH = 0.02  # of a solve's time; a smaller gain in a whole stage is not worth a drill
_GLANCE = (1, 4)  # a pause of between so many turns' time is allowed, by the cuber's other pauses
_PER_PAIR, _WITH_CROSS = 8.5, 4  # moves allowed for a pair, and for one within an x-cross
_SLOWER = {"cross": 1.6, "f2l": 1.6, "oll": 1.25, "pll": 1.25}  # turning allowed, by own pace
_SLOW_CASE = 1.3
_BEYOND_CHANCE = 3  # standard errors; of 57 cases, some are two from the mean by luck
_CLEAR_SHARE = 0.03
_NAMES = {"cross": "the cross", "f2l": "a pair", "oll": "OLL", "pll": "PLL"}
_DRILLS = {"cross": "", "f2l": " --stage pair", "oll": " --stage oll", "pll": " --stage pll"}


@dataclass(frozen=True)
class Advice:
    """One thing to practice. `seconds` is the estimated gain for a solve."""

    stage: str
    kind: str
    seconds: float
    text: str
    command: str
    case: str | None = None


def advise(times: StageTimes, color: str, source: str) -> tuple[Advice, ...]:
    """The greatest gain first. `source` is the options that name the export, if it has a name."""
    train = "rubik train" + ("" if color == "white" else f" --cross {color}")
    if times.uses_phases or times.timed < FEWEST_SOLVES:
        advice = list(_from_phases(times.phases, train))
    else:
        advice = list(_Coach(times, train, source).advice())
    return tuple(sorted(advice, key=lambda one: -one.seconds))


def _share(stage: str, share: float) -> str:
    name = "The cross" if stage == "cross" else stage.upper()
    return f"{name} takes {share:.0%} of your time, and {TOP_SHARES[stage]:.0%} of a top solver's."


def _from_phases(phases: Sequence[Sequence[float]], train: str) -> Iterator[Advice]:
    if len(phases) < FEWEST_SOLVES or not (total := fmean(map(sum, phases))):
        return
    for at, stage in enumerate(STAGES):
        top, share = TOP_SHARES[stage], fmean(one[at] for one in phases) / total
        gain, margin = estimates.mean(
            [one[at] - (sum(one) - one[at]) * top / (1 - top) for one in phases]
        )
        if gain and gain > (margin or 0) and share > top + _CLEAR_SHARE:
            text = f"{_share(stage, share)} Splits cannot tell pauses from moves or turning."
            yield Advice(stage, "turning", round(gain, 2), text, train + _DRILLS[stage])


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
    def __init__(self, times: StageTimes, train: str, source: str) -> None:
        self.times, self.train, self.source, self.solves = times, train, source, times.timed
        self.steps = {
            stage: [one for one in times.steps[stage] if one.case != SKIP] for stage in STAGES
        }
        self.seconds = {
            stage: sum(one.seconds for one in times.steps[stage]) / self.solves for stage in STAGES
        }
        self.total = sum(self.seconds.values())
        self.gaps = {stage: _gap(self.steps[stage]) for stage in STAGES}
        self.known = [stage for stage in STAGES if len(self.steps[stage]) >= FEWEST_SOLVES]

    def advice(self) -> Iterator[Advice]:
        for stage in self.known:
            often, found = len(self.steps[stage]) / self.solves, []
            for kind, find in (
                ("pause", self.pause),
                ("moves", self.moves),
                ("turning", self.turning),
            ):
                losses, text = find(stage)
                mean, margin = estimates.mean(losses)
                gain = _capped_mean(losses) * often
                if gain > _WORTH * self.total and (mean or 0) > (margin or 0):
                    command = self.train + _DRILLS[stage] + (self.source if kind == "pause" else "")
                    found.append(Advice(stage, kind, round(gain, 2), text, command))
            for at, one in enumerate(sorted(found, key=lambda one: -one.seconds)):
                share = _share(stage, self.seconds[stage] / self.total)
                yield one if at else replace(one, text=f"{one.text} {share}")
            if stage in ("oll", "pll"):
                yield from self.cases(stage)

    def pace(self, stage: str) -> float:
        """The seconds for a turn in the other stages."""
        return median([gap for other, gap in self.gaps.items() if other != stage and gap] or [0.0])

    def waits(self, stage: str) -> list[float]:
        """Each pause, without the turns that were made in it."""
        return [one.pause - one.lead * self.gaps[stage] for one in self.steps[stage]]

    def pause(self, stage: str) -> tuple[list[float], str]:
        if stage == "cross":  # the clock starts with it
            return [], ""
        others = [
            median(self.waits(other)) for other in self.known if other not in ("cross", stage)
        ]
        least, most = (turns * self.pace(stage) for turns in _GLANCE)
        allowed, waits = max(least, min([most, *others])), self.waits(stage)
        text = f"You wait {fmean(waits):.2f} s before {_NAMES[stage]}; "
        text += f"at your pace {allowed:.2f} s would do."
        return [wait - allowed for wait in waits], text

    def moves(self, stage: str) -> tuple[list[float], str]:
        steps = self.steps[stage]
        if stage == "cross":
            due = [one.least + PAR + _WITH_CROSS * one.pairs for one in steps]
            least = fmean(one.least for one in steps)
            beside = f"the optimum is {least:.1f}, and top solvers take {PAR} more"
        elif stage == "f2l":
            due, beside = (
                [round(_PER_PAIR * max(1, one.pairs)) for one in steps],
                "top solvers take about 7",
            )
        else:
            due = [length(algorithms()[str(one.case)][0]) + PAR + 1 for one in steps]
            beside = f"one look with its AUFs takes about {fmean(due) - PAR:.0f}"
        text = (
            f"You take {fmean(one.moves for one in steps):.1f} moves for {_NAMES[stage]}; {beside}."
        )
        return [
            (one.moves - most) * self.gaps[stage] for one, most in zip(steps, due, strict=True)
        ], text

    def turning(self, stage: str) -> tuple[list[float], str]:
        pace, gap = self.pace(stage), self.gaps[stage]
        if not (pace and gap):
            return [], ""
        text = f"You make {1 / gap:.1f} turns a second within {_NAMES[stage]}, "
        text += f"and {1 / pace:.1f} elsewhere."
        allowed = pace * _SLOWER[stage]
        return [
            one.seconds - one.pause - (one.turns - one.lead) * allowed for one in self.steps[stage]
        ], text

    def cases(self, stage: str) -> Iterator[Advice]:
        # A case that is solved at greater length than the cuber's others is slow too.
        extra = median(
            one.turns - length(algorithms()[str(one.case)][0]) for one in self.steps[stage]
        )
        for case, steps in self.times.by_case(stage).items():
            turns = min(
                fmean(one.turns for one in steps),
                1.5 * length(algorithms()[case][0]) + max(0, extra) + PAR,
            )
            others = [one for one in self.steps[stage] if one.case != case]
            if not (made := sum(one.turns - one.lead for one in others)):
                continue
            gap = sum(one.seconds - one.pause for one in others) / made
            spare = [one.seconds - one.turns * gap for one in others]
            usual = max(0.0, fmean(spare)) + turns * gap
            variance = max(0.0, fmean([one * one for one in spare]) - fmean(spare) ** 2)
            chance = _BEYOND_CHANCE * (variance / len(steps)) ** 0.5
            mean, margin = estimates.mean([one.seconds for one in steps])
            if (
                len(steps) >= _FEWEST_OF_A_CASE
                and mean
                and mean > max(usual * _SLOW_CASE, usual + (margin or 0), usual + chance)
            ):
                name = case if stage == "oll" else f"PLL {case}"
                text = (
                    f"{name} takes you {mean:.2f} s, in {len(steps)} solves; at the pace of "
                    f"your other {stage.upper()}s it would take {usual:.2f} s."
                )
                command = f"{self.train}{_DRILLS[stage]} --cases {case.removeprefix('OLL ')}"
                yield Advice(
                    stage,
                    "case",
                    round((mean - usual) * len(steps) / self.solves, 3),
                    text,
                    command,
                    case,
                )
