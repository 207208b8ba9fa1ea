"""The advice, the plan and what practice has changed, in sentences."""

from statistics import median

from ...cases.catalog import SET_TITLES, case_title
from ...methods.known import framed_with, set_of, stage_of
from ...wording import counted, listing, sentence
from ..analysis.diagnosis import Diagnosis, Weakness
from ..analysis.effects import NO_CHANGE, TOO_EARLY, WORKED, Change, Effect
from ..analysis.habits import (
    AUFS,
    FINDING,
    LONG,
    MANY_LOOKS,
    PLAN,
    RECALL,
    RECOGNITION,
    ROTATIONS,
    SLIPS,
    TRAPPED,
    TWO_LOOK,
    UNKNOWN,
    UNSURE,
)
from ..analysis.profiles import CHECK_UP, Profile
from ..analysis.typical import MOVES, PAUSE, THIN, TURNING, Figures, typical
from ..analysis.without_norms import OwnStage
from ..drills.options import ALL, Practice
from ..history.attempts import LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE
from .course import STEPS
from .plan import CHECK, DEAR_CROSSES, DUE, SPEED, UNEVEN, Coaching, Planned
from .remedies import HARD_PAIRS, case_list

_CLEARLY = 0.03  # of a stage's time
_HABITS = {
    AUFS: "You waste {amount:.1f} turns of the top a solve.",
    ROTATIONS: "You rotate the cube {amount:.1f} times in it.",
    TRAPPED: "Most are lost where a piece is in another slot.",
    PLAN: "Your plan runs out before the cross is done.",
    FINDING: "{amount:.1f} s of that is before a pair, while you look for it.",
    UNSURE: "{amount:.1f} s of that is within a pair, unsure of its case, most on {cases}.",
    RECOGNITION: "{amount:.1f} s of that is before the algorithm, to recognize the case.",
    RECALL: "{amount:.1f} s of that is within the algorithm, to recall it, most on {cases}.",
    TWO_LOOK: "It takes you more than one look in {amount:.0%} of your solves.",
    MANY_LOOKS: "You repeat algorithms, for three looks or more in {amount:.0%} of your solves.",
    UNKNOWN: "You take more than one look for {cases}.",
    LONG: "You take a long way for {cases}.",
    SLIPS: "Most are lost in slips, as on {cases}.",
}
_VERDICTS = {
    WORKED: "It worked.",
    TOO_EARLY: "It is too early to tell: that needs {}.",
    NO_CHANGE: "Your solves are no faster for it, so the plan moves on.",
}
_PAIRS = {
    METRONOME: "Turn F2L to a metronome, without a stop.",
    LOOK_AHEAD: "Follow the next pair while you insert one.",
}
_OF_TIMES = {
    DEAR_CROSSES: "Your solves are slower where the cross is long.",
    UNEVEN: "Your slowest solves cost you much, and a rare case is the usual cause.",
}
_CHECK_UP = "Take the check-up: it times each stage alone, and tells looking from turning."


def practice_text(practice: Practice) -> str:
    """What to do."""
    stage, kind = practice.stage, practice.kind
    if practice.course:
        return f"Go on with the course: {STEPS[practice.course].in_a_sentence}."
    if stage == "cross":
        if practice.ladder:
            return "Plan whole crosses, and turn them without looking."
        return "Plan the cross with one pair." if practice.pairs else "Plan crosses at your level."
    if framed_with(stage):
        return f"Drill {stage_of(stage).title}, and compare your way with ours."
    if stage == "pair" and kind in _PAIRS:
        return _PAIRS[kind]
    if stage == "pair" and not (kind or practice.cases):
        return "Find and solve pairs" + (
            ", first where you stopped longest." if practice.positions else "."
        )
    if practice.cases == HARD_PAIRS:
        return "Learn short ways for the harder F2L cases."
    if practice.cases not in (None, ALL):
        these = "these" if "," in str(practice.cases) else "it"
        return f"Learn the usual way for {these}." if kind == LEARN else f"Drill {these}."
    cases = f"{SET_TITLES[str(set_of(stage))].replace('Two', 'two')} cases"
    verbs = {LEARN: "Learn {}.", RECOGNIZE: "Name {} from two sides."}
    return verbs.get(kind, "Time {} from memory.").format(cases)


def step_text(step: Planned, coaching: Coaching) -> str:
    """What to do, after why."""
    practice, profile = step.practice, coaching.diagnosis.profile
    if step.reason == CHECK and coaching.checked:
        return "Finish your check-up."
    if step.reason == CHECK:
        is_again = profile and profile.source == CHECK_UP
        return "Take the check-up again, to see what has changed." if is_again else _CHECK_UP
    if step.reason == DUE:
        name = SET_TITLES[str(set_of(practice.stage))]
        count = counted(len(str(practice.cases).split(",")), "case")
        return f"{name}: repeat {count} before you forget."
    why = finding(step.weakness, coaching.diagnosis, practice) if step.weakness else ""
    if step.reason == SPEED:
        stage = stage_of(practice.stage)
        usual = typical(coaching.diagnosis.average or 1)[stage.name].seconds
        about = round(usual, None if usual >= 5 else 1)
        why = f"At your speed, {stage.title} usually takes about {about} s."
    why = _own_figure(step.own) if step.own else _OF_TIMES.get(step.reason, why)
    return f"{why} {practice_text(practice)}".strip()


def _own_figure(own: OwnStage) -> str:
    stage, time, better = own[:3]
    if own.by_moves > own.by_stops:
        return (
            f"You take {time.moves:.1f} moves for {stage.title}, against {stage.usual:.1f} in "
            "published solves."
        )
    is_better = better and own.by_stops >= 0.1
    against = (
        f", against {better.stopped:.1f} s in your better solves" if better and is_better else ""
    )
    return f"You stop for {time.stopped:.1f} of the {time.seconds:.1f} s of {stage.title}{against}."


def finding(weakness: Weakness, diagnosis: Diagnosis, practice: Practice) -> str:
    """The cuber's own figure, what it is held to, and the habit behind it.

    It names no cases but those that the `practice` drills.
    """
    (stage, kind, case, _), habit = weakness
    profile, goal = diagnosis.profile, diagnosis.goal
    if not (profile and goal):
        return ""
    said = _slow_case(profile, stage, case) if case else _figure(profile, stage, kind, goal)
    if not habit or not habit.name:
        return said
    is_drilled = (
        habit.cases
        and practice.has_cases
        and practice.cases == case_list(practice.stage, habit.cases)
        and not practice.course
    )
    if "{cases}" in _HABITS[habit.name] and not is_drilled:
        return said
    cases = listing([case_title(stage, name) for name in habit.cases]) if is_drilled else ""
    amount = (
        min(habit.amount, profile.stages[stage].stopped)
        if kind == PAUSE and habit.name != ROTATIONS
        else habit.amount
    )
    return f"{said} {_HABITS[habit.name].format(amount=amount, cases=cases)}"


def _slow_case(profile: Profile, stage: str, case: str) -> str:
    one = next(one for one in profile.cases if (one.stage, one.case) == (stage, case))
    return (
        f"{case_title(stage, case)} takes you {one.seconds:.2f} s, in "
        f"{counted(one.times, 'attempt')}; at the pace of your other cases it would take "
        f"{one.usual:.2f} s."
    )


def _figure(profile: Profile, stage: str, kind: str, goal: float) -> str:
    """It is held to a typical solve at the goal, or else to what the cuber does better."""
    own, aim, name = profile.stages[stage], typical(goal)[stage], stage_of(stage).title
    usual = whose = f"in a typical {goal:g} s solve"
    if own.over(aim).get(kind, 0) <= _CLEARLY * own.seconds:
        pace = median(figures.pace for other, figures in profile.stages.items() if other != stage)
        elsewhere = Figures(pace * own.moves + own.wait, own.wait, own.moves, stopped=own.wait)
        aims = {whose: aim} | (
            {"in your other stages": elsewhere} if kind == TURNING and pace else {}
        )
        aims |= {"in your better solves": profile.better[stage]} if profile.better else {}
        whose, aim = max(aims.items(), key=lambda named: own.over(named[1]).get(kind, 0))
    if not own.moves:
        said, more, less = (
            f"{sentence(name)} takes you {own.seconds:.1f} s",
            own.seconds,
            aim.seconds,
        )
        due = f"{less:.1f} s"
    elif kind == PAUSE:
        said, more, less = (
            f"You stop for {own.stopped:.1f} of {name}'s {own.seconds:.1f} s",
            own.stopped,
            aim.stopped,
        )
        due = f"{less:.1f} s"
    elif kind == MOVES:
        said, more, less = f"You take {own.moves:.1f} moves for {name}", own.moves, aim.moves
        due = f"{less:.1f}"
    else:
        said, more, less = (
            f"You make {own.speed:.1f} moves a second in {name}",
            aim.speed,
            own.speed,
        )
        due = f"{more:.1f}"
    about = "about " if whose == usual and goal > THIN else ""
    return (
        f"{said}, against {about}{due} {whose}." if round(more, 1) > round(less, 1) else f"{said}."
    )


def _change(change: Change) -> str:
    return f"{change.before:.2f} to {change.after:.2f} s (± {change.margin:.2f})"


def effect_text(one: Effect) -> str:
    real = "in solves" if one.is_split else "whole solves"
    parts = [
        f"{where} {_change(it)}"
        for where, it in (("in drills", one.drills), (real, one.solves))
        if it
    ]
    figures = f": {'; '.join(parts)}" if parts else ""
    verdict = _VERDICTS[one.verdict].format(one.needs)
    return f"{stage_of(one.stage).heading}, {one.attempts:,} drills{figures}. {verdict}"
