"""The steps of today's practice, in words."""

import shlex

from rubik.errors import printable
from rubik.solver.cases.stages import LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE
from rubik.solver.coach.analysis.profiles import CHECK_UP
from rubik.solver.coach.training.plan import CHECK, DUE, Coaching, Planned
from rubik.solver.coach.training.practices import Practice
from rubik.solver.coach.training.remedies import HARD_PAIRS
from rubik.solver.wording import counted

from .cases import SET_TITLES
from .course import TITLES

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
        return f"Go on with the course: {TITLES[practice.course].replace('The', 'the')}."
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
    if practice.cases not in (None, "all"):
        these = "these" if "," in str(practice.cases) else "it"
        return f"Learn the usual way for {these}." if kind == LEARN else f"Drill {these}."
    cases = f"{SET_TITLES['f2l' if stage == 'pair' else stage].replace('Two', 'two')} cases"
    verbs: dict[str | None, str] = {LEARN: "Learn {}.", RECOGNIZE: "Name {} from two sides."}
    return verbs.get(kind, "Time {} from memory.").format(cases)


def step_text(step: Planned, finding: str | None, coaching: Coaching) -> str:
    """What to do, after why."""
    practice, profile = step.practice, coaching.diagnosis.profile
    if step.reason == CHECK and coaching.checked:
        return "Finish your check-up."
    if step.reason == CHECK:
        is_again = profile and profile.source == CHECK_UP
        return "Take the check-up again, to see what has changed." if is_again else _CHECK_UP
    if step.reason == DUE:
        name = SET_TITLES["f2l" if practice.stage == "pair" else practice.stage]
        count = counted(len(str(practice.cases).split(",")), "case")
        return f"{name}: repeat {count} before you forget."
    return f"{finding or ''} {practice_text(practice)}".strip()


def plan_command(
    path: str | None, cross: str | None, session: str | None, goal: float | None
) -> str:
    given = {"--from": path, "--session": session, "--goal": f"{goal:g}" if goal else None}
    given["--cross"] = None if cross == "white" else cross
    words = [word for name, value in given.items() if value for word in (name, printable(value))]
    return shlex.join(["rubik", "train", "--plan", *words])
