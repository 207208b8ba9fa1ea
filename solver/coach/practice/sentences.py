"""The advice, the plan and what practice has changed, in sentences."""

from statistics import median

from ...cases.catalog import SET_TITLES, case_set
from ...methods.known import set_of, stage_of
from ...wording import counted, listing, sentence
from ..analysis.diagnosis import Diagnosis, Weakness
from ..analysis.effects import NO_CHANGE, TOO_EARLY, WORKED, Change, Effect
from ..analysis.habits import AUFS, LONG, MANY_LOOKS, ROTATIONS, SLIPS, TWO_LOOK, UNKNOWN
from ..analysis.profiles import CHECK_UP, Profile
from ..analysis.typical import MOVES, PAUSE, TURNING, Figures, typical
from ..drills.options import ALL, Practice
from ..history.attempts import LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE
from .course import STEPS
from .plan import CHECK, DUE, Coaching, Planned
from .remedies import HARD_PAIRS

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
_PAIRS = {
    METRONOME: "Turn F2L to a metronome, without a stop.",
    LOOK_AHEAD: "Follow the next pair while you insert one.",
    RECOGNIZE: "Name F2L cases, to see them without turning the top.",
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
        return "Plan crosses at your level."
    if stage == "pair" and kind in _PAIRS:
        return _PAIRS[kind]
    if stage == "pair" and not (kind or practice.cases):
        return "Find and solve pairs."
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
    why = finding(step.weakness, coaching.diagnosis) if step.weakness else ""
    return f"{why} {practice_text(practice)}".strip()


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
    whose = f"in a typical {goal:g} s solve"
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


def effect_text(one: Effect) -> str:
    real = "in solves" if one.is_split else "whole solves"
    parts = [
        f"{where} {_change(it)}"
        for where, it in (("in drills", one.drills), (real, one.solves))
        if it
    ]
    figures = f": {'; '.join(parts)}" if parts else ""
    return (
        f"{stage_of(one.stage).heading}, {one.attempts:,} drills{figures}. {_VERDICTS[one.verdict]}"
    )
