"""An analysis with its advice and its plan."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..analysis.diagnosis import Advice, Diagnosis, Example, Lately, diagnose
from ..analysis.habits import Habit
from ..analysis.profiles import CHECK_UP, TIMED
from ..analysis.reports import Analysis, PlanStep, Report
from ..analysis.stage_times import StageTime
from ..analysis.without_norms import own_stages
from ..breakdown.breakdowns import timed_replay
from ..drills.options import Practice, train_command
from ..history.attempts import CHECKS
from ..history.database import History, HistoryError
from .plan import Coaching, coach
from .positions import positions
from .sentences import effect_text, finding, practice_text, step_text
from .sitting import Sitting

_POSITIONS = 10  # of the cuber's own, before new ones


class Advised(NamedTuple):
    """A report whose analysis has its advice and its plan, and what those were made from."""

    report: Report
    coaching: Coaching

    @property
    def analysis(self) -> Analysis:
        return self.report.analysis

    @property
    def check_up(self) -> Analysis:
        """Its stages are the latest check-up's, also where advice rests on something else."""
        if self.analysis.basis == CHECK_UP:
            return self.analysis
        alone = diagnose(Lately(), History().attempts(kind=list(CHECKS)), None)
        return replace(self.analysis, basis=CHECK_UP, recent=_recent(alone))

    def sitting(self, *steps: Practice) -> Sitting:
        """Of these steps, or of the plan. That ends with a check-up, which makes a new plan."""
        taken = []
        for step in steps or [self.coaching.plan[at].rest for at in self.steps_left]:
            own = islice(positions(self.report, step.stage), _POSITIONS) if step.positions else ()
            taken.append(step._replace(positions=",".join(own)))
            if step.check_up:
                break
        return Sitting(tuple(taken), self.report.color)

    @property
    def steps_left(self) -> list[int]:
        """The places in the plan of those that are not done today; once all are, of all."""
        plan = self.coaching.plan
        return [at for at, step in enumerate(plan) if not step.is_done] or list(range(len(plan)))


def advised(
    report: Report, goal: float | None, path: str | None = None, session: object = None
) -> Advised:
    """Commands name the export's `path`. Raises InputError, for a bad goal."""
    warnings = report.analysis.warnings
    try:
        coaching = coach(report, History(), goal)
    except HistoryError as error:  # an export can be analyzed without it
        coaching, warnings = coach(report, None, goal), (*warnings, str(error))

    def options(practice: Practice) -> dict[str, str | int | bool]:
        source = (path or True) if practice.positions else None
        more = {"cross": report.color != "white" and report.color, "from": source}
        more |= {"session": source and session is not None and str(session)}
        named = practice.options | more | {"count": practice.left}
        return {name: value for name, value in named.items() if value}

    diagnosis, advice = coaching.diagnosis, []
    for weakness, practice in zip(diagnosis.weaknesses, coaching.remedies, strict=True):
        stage, kind, case, seconds = weakness.gain
        text, command = (
            f"{finding(weakness, diagnosis, practice)} {practice_text(practice)}",
            train_command(options(practice)),
        )
        example = weakness.habit and _example(report, weakness.habit)
        advice.append(Advice(stage, kind, round(seconds, 2), text, command, case, example))
    plan = (
        PlanStep(
            step_text(step, coaching),
            step.minutes,
            train_command(given := options(step.practice)),
            given,
            step.done,
        )
        for step in coaching.plan
    )
    own = tuple(stage.time for stage in own_stages(report))
    recent = own or _recent(diagnosis)
    analysis = replace(
        report.analysis,
        warnings=warnings,
        stages=report.analysis.stages or recent,
        advice=tuple(advice),
        plan=tuple(plan),
        average=diagnosis.average and round(diagnosis.average, 2),
        goal=diagnosis.goal,
        basis=TIMED if own else diagnosis.profile and diagnosis.profile.source,
        recent=recent,
        effects=tuple(replace(effect, text=effect_text(effect)) for effect in coaching.effects),
    )
    return Advised(report._replace(analysis=analysis), coaching)


def _recent(diagnosis: Diagnosis) -> tuple[StageTime, ...]:
    if not (profile := diagnosis.profile):
        return ()
    stages = []
    for name, own in profile.stages.items():
        gain = sum(gain.seconds for gain, _ in diagnosis.weaknesses if gain.stage == name)
        time = StageTime(name, None, profile.solves, round(own.seconds, 2), gain=round(gain, 2))
        time = replace(time, margin=own.margin and round(own.margin, 2))
        if own.moves:
            time = replace(time, moves=round(own.moves, 1), tps=round(own.speed, 1) or None)
            time = replace(time, pause=round(own.pause, 2), stopped=round(own.stopped, 2))
        stages.append(replace(time, stops=round(own.stops, 1)) if profile.source == TIMED else time)
    return tuple(stages)


def _example(report: Report, habit: Habit) -> Example | None:
    split, solve = habit.worst, report.solves[habit.place].solve
    if not (played := timed_replay(solve)):
        return None
    turns = (
        played[1].upright().turns[-len(played[1].turns) :]
    )  # without the rotation that this adds
    moves = " ".join(map(str, turns[split.start : split.end]))
    return Example(solve.session, solve.number, solve.scramble, split.seconds, moves)
