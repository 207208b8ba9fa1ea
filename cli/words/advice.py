"""The coach's advice, its plan and what practice has changed, in sentences and commands."""

import shlex
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from rubik.errors import printable
from rubik.solver.cases.catalog import case_set
from rubik.solver.cases.stages import stage_of
from rubik.solver.coach.analysis.advice import Advice, Diagnosis, Example, Weakness
from rubik.solver.coach.analysis.effects import NO_CHANGE, TOO_EARLY, WORKED, Change, Effect
from rubik.solver.coach.analysis.habits import (
    AUFS,
    LONG,
    MANY_LOOKS,
    ROTATIONS,
    SLIPS,
    TWO_LOOK,
    UNKNOWN,
    Habit,
)
from rubik.solver.coach.analysis.profiles import Profile
from rubik.solver.coach.analysis.reports import Analysis, PlanStep, Report
from rubik.solver.coach.analysis.stage_times import StageTime, timed_replay
from rubik.solver.coach.analysis.typical import MOVES, PAUSE, TURNING, Figures, typical
from rubik.solver.coach.history.database import History, HistoryError
from rubik.solver.coach.training.plan import Coaching, coach
from rubik.solver.coach.training.practices import CHECKING, Practice
from rubik.solver.wording import counted, listing, sentence

from .analyses import mark, stage_name
from .plans import practice_text, step_text

_CLEARLY = 0.03  # of a stage's time
_HABITS = {
    AUFS: "You waste {amount:.1f} turns of the top a solve.",
    ROTATIONS: "You rotate the cube {amount:.1f} times in it.",
    TWO_LOOK: "It takes you more than one look in {amount:.0%} of your solves.",
    MANY_LOOKS: "You repeat algorithms, for three looks or more in {amount:.0%} of your solves.",
    UNKNOWN: "You take more than one look for {cases}.",
    LONG: "You take a long way for {cases}.",
    SLIPS: "Most are lost in slips, as on {cases}.",
}
_VERDICTS = {
    WORKED: "It worked.",
    TOO_EARLY: "It is too early to tell.",
    NO_CHANGE: "Your solves are no faster for it, so the plan moves on.",
}


class Advised(NamedTuple):
    """A report whose analysis has its advice and its plan, and what those were made from."""

    report: Report
    coaching: Coaching

    @property
    def analysis(self) -> Analysis:
        return self.report.analysis


def advised(
    report: Report, goal: float | None, path: str | None = None, session: object = None
) -> Advised:
    """Commands name the export's `path`. Raises InputError, for a bad goal."""
    warnings = report.analysis.warnings
    try:
        coaching = coach(report, History(), goal)
    except HistoryError as error:  # an export can be analyzed without it
        coaching, warnings = coach(report, None, goal), (*warnings, str(error))
    source = (
        ["--from", path, *(["--session", str(session)] * (session is not None))] if path else []
    )

    def command(practice: Practice, count: int | None = None) -> str:
        options = _options(practice) + ["--cross", report.color] * (report.color != "white")
        options += source * practice.is_own + ["--count", str(count)] * bool(count)
        return printable(shlex.join(["rubik", "train", *options]))

    diagnosis, advice = coaching.diagnosis, []
    for one, practice in zip(diagnosis.weaknesses, coaching.remedies, strict=True):
        stage, kind, case, seconds = one.gain
        text = f"{finding(one, diagnosis)} {practice_text(practice)}"
        shown = one.habit and _example(report, one.habit)
        advice.append(Advice(stage, kind, round(seconds, 2), text, command(practice), case, shown))
    plan = (
        PlanStep(
            step_text(one, one.weakness and finding(one.weakness, diagnosis), coaching),
            one.minutes,
            command(one.practice, one.count_of_exercises),
        )
        for one in coaching.plan
    )
    recent = _recent(diagnosis)
    analysis = replace(
        report.analysis,
        warnings=warnings,
        stages=report.stage_times.stages() or recent,
        advice=tuple(advice),
        plan=tuple(plan),
        average=diagnosis.average and round(diagnosis.average, 2),
        goal=diagnosis.goal,
        basis=diagnosis.profile.source if diagnosis.profile else None,
        recent=recent,
        effects=tuple(replace(one, text=_effect(one)) for one in coaching.effects),
    )
    return Advised(report._replace(analysis=analysis), coaching)


def _options(practice: Practice) -> list[str]:
    if practice.stage == CHECKING:
        return ["--check-up"]
    if practice.ladder is not None:
        return ["--ladder", *[str(practice.ladder)] * bool(practice.ladder)]
    stage = practice.stage if practice.stage != "cross" else None
    named = {"--stage": stage, "--cases": practice.cases, "--kind": practice.kind}
    named["--tempo"] = str(practice.tempo) if practice.tempo else None
    return [word for name, value in named.items() if value for word in (name, value)]


def _recent(diagnosis: Diagnosis) -> tuple[StageTime, ...]:
    if not (profile := diagnosis.profile):
        return ()
    return tuple(
        StageTime(
            stage,
            None,
            profile.solves,
            round(one.seconds, 2),
            round(one.pause, 2) if one.moves else None,
            round(one.moves, 1) if one.moves else None,
            round(1 / one.pace, 1) if one.pace else None,
            one.margin and round(one.margin, 2),
            round(sum(gain.seconds for gain, _ in diagnosis.weaknesses if gain.stage == stage), 2),
        )
        for stage, one in profile.stages.items()
    )


def _example(report: Report, habit: Habit) -> Example | None:
    step = habit.worst
    solve = report.solves[step.place].solve
    if not (replay := timed_replay(solve.cube, solve.moves)):
        return None
    turns = replay.upright().turns[-len(replay.turns) :]  # without the rotation that this adds
    moves = " ".join(str(one).partition("@")[0] for one in turns[step.start : step.end])
    return Example(solve.session, solve.number, solve.scramble, step.seconds, moves)


def example_line(advice: Advice) -> str:
    """Without its moves."""
    if not (example := advice.example):
        return ""
    what = "a pair" if advice.stage == "f2l" else stage_of(advice.stage).title
    return f"In solve {example.number}, {what} took {example.seconds:.2f} s"


def finding(weakness: Weakness, diagnosis: Diagnosis) -> str:
    """The cuber's own figure, what it is held to, and the habit behind it."""
    (stage, kind, case, _), habit = weakness
    profile, goal = diagnosis.profile, diagnosis.goal
    if not (profile and goal):
        return ""
    said = _slow_case(profile, stage, case) if case else _figure(profile, stage, kind, goal)
    if not habit or not habit.name or (habit.name in (LONG, SLIPS, UNKNOWN) and not habit.cases):
        return said
    cases = listing([case_set(stage).title(one) for one in habit.cases]) if habit.cases else ""
    return f"{said} {_HABITS[habit.name].format(amount=habit.amount, cases=cases)}"


def _slow_case(profile: Profile, stage: str, case: str) -> str:
    one = next(one for one in profile.cases if (one.stage, one.case) == (stage, case))
    return (
        f"{case_set(stage).title(case)} takes you {one.seconds:.2f} s, in "
        f"{counted(one.times, 'attempt')}; at the pace of your other cases it would take "
        f"{one.usual:.2f} s."
    )


def _figure(profile: Profile, stage: str, kind: str, goal: float) -> str:
    """It is held to a typical solve at the goal, or else to what the cuber does better."""
    own, aim, name = profile.stages[stage], typical(goal)[stage], stage_of(stage).title
    whose = f"in a typical {mark(goal)} s solve"
    if own.over(aim).get(kind, 0) <= _CLEARLY * own.seconds:
        pace = median(one.pace for other, one in profile.stages.items() if other != stage)
        elsewhere = Figures(pace * own.moves + own.wait, own.wait, own.moves)
        aims = {whose: aim} | (
            {"in your other stages": elsewhere} if kind == TURNING and pace else {}
        )
        aims |= {"in your better solves": profile.better[stage]} if profile.better else {}
        whose, aim = max(aims.items(), key=lambda one: own.over(one[1]).get(kind, 0))
    if not own.moves:
        said, due = f"{sentence(name)} takes you {own.seconds:.1f} s", f"{aim.seconds:.1f} s"
    elif kind == PAUSE:
        pause = max(own.pause, own.wait)
        said = f"You pause for {pause:.1f} of {name}'s {own.seconds:.1f} s"
        due = f"{aim.wait + (pause - own.wait) * aim.pace / (own.pace or 1):.1f} s"
    elif kind == MOVES:
        said, due = f"You take {own.moves:.1f} moves for {name}", f"{aim.moves:.1f}"
    else:
        said = f"You make {1 / (own.pace or 1):.1f} moves a second in {name}"
        due = f"{1 / (aim.pace or 1):.1f}"
    is_behind = own.over(aim).get(kind, 0) > 0
    return f"{said}, against {due} {whose}." if is_behind else f"{said}."


def _change(change: Change) -> str:
    return f"{change.before:.2f} to {change.after:.2f} s (± {change.margin:.2f})"


def _effect(one: Effect) -> str:
    real = "in solves" if one.is_split else "whole solves"
    parts = [
        f"{where} {_change(it)}"
        for where, it in (("in drills", one.drills), (real, one.solves))
        if it
    ]
    figures = f": {'; '.join(parts)}" if parts else ""
    return f"{stage_name(one.stage)}, {one.attempts:,} drills{figures}. {_VERDICTS[one.verdict]}"
