"""What the Practice screen asks for: a sitting's next exercise, and what came of an attempt."""

from random import Random

from rubik.solver.coach.drills.drill import Drill
from rubik.solver.coach.drills.kinds import drill_for
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.drills.records import HINTS, Exercise, Reply
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.errors import check_choice
from rubik.solver.methods.known import drill_stages, set_of
from rubik.starts import Start

from ...actions.payloads import Payload
from ...words.history import damage_line
from .course import step_in
from .fields import Fields

_CROSSES = ("cross", "x-cross", "xx-cross")  # by their pairs
_A_SITTING = 20  # exercises of a drill that the cuber chose
EXERCISE = (*Exercise._fields, "hints", "sitting")


def _chosen(fields: Fields) -> Practice:
    goal, level = fields.text("goal", "cross"), fields.whole("level", 100) or None
    check_choice("the goal", goal, ("ladder", *_CROSSES, *drill_stages()[1:], "f2l"))
    kind = fields.text("idea", "") or fields.text("how", "")
    slot, cases = fields.text("slot", "") or None, fields.text("cases", "").strip() or None
    if fields.text("course", "") == "check-up":
        return Practice(check_up=True)
    if step := step_in(fields):
        return step.practice
    if goal == "ladder":
        return Practice(ladder=level or 0)
    if goal in _CROSSES:
        return Practice(kind=kind, moves=level, pairs=_CROSSES.index(goal), slot=slot)
    return Practice.named(goal, kind, cases, slot=slot, moves=level)


def _in_chooser(sitting: Sitting) -> Payload:
    """The choices that come nearest to its step, unless they are the ones that it began with."""
    if (step := sitting.steps[0]).is_chosen:
        return {}
    goal = set_of(step.stage) if step.has_cases else step.stage
    goal = "ladder" if step.ladder is not None else goal
    return {"goal": goal, "colors": sitting.cross, "cases": step.cases, "how": step.kind}


def sitting_in(fields: Fields) -> Sitting:
    """That of the address, or else a new one of the drill that was chosen."""
    if text := fields.text("sitting", ""):
        return Sitting.read(text)
    step = _chosen(fields)
    step = step if step.course or step.check_up else step._replace(left=_A_SITTING, is_chosen=True)
    return Sitting((step,), fields.text("cross", "white"))


def post_drill(request: object) -> Payload:
    """The next exercise, in the fields of its address."""
    names = ("goal", "cross", "slot", "level", "cases", "idea", "how", "course", "sitting")
    sitting, history = sitting_in(fields := Fields(request, *names)), History()
    history.open()
    chooser = _in_chooser(sitting) if fields.text("sitting", "") else {}
    exercise, sitting = sitting.draw(history, Random())
    address = exercise._asdict() | {"sitting": sitting.text()}
    return {"exercise": address, "chooser": chooser, "warning": damage_line(history)}


def drill_in(fields: Fields) -> Drill:
    """Its exercise came back through the address, where anything may have been typed."""
    scramble = str(Start.from_scramble(fields.text("scramble")).scramble)
    stage, repeats = fields.text("stage", "cross"), fields.whole("repeats", 10**15) or None
    check_choice("the stage", stage, drill_stages())
    source = "export" if fields.text("source", "") == "export" else "missed" if repeats else "new"
    color, kind, played = (
        fields.text("color", "white"),
        fields.text("kind", ""),
        fields.text("played", ""),
    )
    case, slot, pairs = (
        fields.text("case", "") or None,
        fields.text("slot", "") or None,
        fields.whole("pairs", 2),
    )
    exercise = Exercise(scramble, color, stage, kind, case, slot, pairs, source, repeats, played)
    drill = drill_for(exercise, History())
    drill.check()
    return drill


def post_reached(request: object) -> Payload:
    """How many of a smart cube's `turns` did what an exercise asks; null if they have not yet."""
    fields = Fields(request, *EXERCISE, "turns")
    return {"turns": drill_in(fields).reached(fields.text("turns"))}


def post_attempt(request: object) -> Payload:
    """Store an attempt, once for each `key`. With no `solution`, it was made on a real cube.

    A smart cube gives its `turns`, and `millis` is then the time before the first.
    """
    fields = Fields(request, *EXERCISE, "millis", "solution", "key", "missed", "turns")
    given = fields.optional("solution"), fields.seconds(), fields.whole("hints", HINTS)
    reply = Reply(
        *given, not fields.flag("missed"), fields.text("turns", ""), fields.text("key", "")[:40]
    )
    outcome, remark, rest = (sitting := sitting_in(fields)).finish(drill_in(fields), reply)
    step, onward, end = sitting.steps[0], "Next drill", ""
    if not rest.steps:
        remark, onward, end = f"{remark} {rest.summary}".strip(), "Done for today", "progress"
        if step.course and not step.left:
            onward, end, rest = "On with the course", "course", rest._replace(steps=(step,))
        elif step.is_chosen:
            onward, rest = "Done", Sitting((step._replace(left=_A_SITTING),), rest.cross)
    elif len(rest.steps) < len(sitting.steps):
        onward = "Next step"
    return {
        "solution": outcome.attempt.solution,
        "result": outcome.verdict,
        "detail": f"{outcome.detail} {remark}".strip(),
        "passed": outcome.attempt.passed,
        "sitting": rest.text() if fields.text("sitting", "") else "",
        "onward": "" if step.check_up else onward,
        "end": end,
    }
