"""The ladder of planning, and the ideas of the cross, in words."""

from rubik.nodes import place_words
from rubik.solver.cases.stages import COLD, GIVEN, KNOWN, LOOK_AHEAD, METRONOME
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.ladder import LADDER, RUNGS, Rung
from rubik.solver.coach.training.pauses import tempo
from rubik.solver.holds import cross_holds
from rubik.solver.wording import listing, plural

from .basics import hold

KINDS = {
    "plan-1": "one edge",
    "plan-2": "two edges",
    "plan-3": "three edges",
    "plan-4": "the whole cross",
    "blind": "without looking",
    "inspection": "within 15 seconds",
    "tracking": "follow the first pair",
    "plus-one": "cross and pair",
    "relative": "relative placing",
    "two-edges": "two edges in a move",
    "flipped": "a flipped edge",
    "aside": "stepping aside",
    METRONOME: "to a metronome",
    LOOK_AHEAD: "follow the next pair",
}
_TASKS = {
    "plan-4": "Plan all four edges before you turn.",
    "blind": "Plan the whole cross. Then turn it without looking.",
    "inspection": "Plan the whole cross within 15 seconds. Then turn it without looking.",
    "plus-one": "Plan the cross, and follow one pair through it. Then solve both without a pause.",
    "relative": "Put each edge in relative to the others, not at its center. Line them up later.",
    "two-edges": "Look for a move that puts one edge in and sets another up, or helps two at once.",
    "flipped": "An edge is flipped. Make it good, if you can with a move that you need anyway.",
    METRONOME: "Solve all four pairs, with one turn on each beat. Do not stop to look.",
    KNOWN: "It is the same again. Recall your moves before you start the clock.",
    GIVEN: "Rehearse these moves until they flow. Then time them once, at your usual speed.",
    "aside": "An edge that is in must step aside for a move, and then come back.",
}
_COLD = {
    "cross": "Inspect as in a solve. Then time the cross.",
    "pair": "Do not look at the cube until the clock runs. Then find and solve any one pair.",
    "oll": "Do not look at the cube until the clock runs. Then solve this stage as usual.",
}


def step_name(rung: Rung) -> str:
    return f"step {LADDER.index(rung) + 1} of {len(LADDER)}: {KINDS[rung.name]}"


def planning_title(exercise: Exercise) -> str:
    if exercise.kind in RUNGS:
        return f"Planning, {step_name(exercise.rung)}"
    if exercise.stage == "pair":
        return f"F2L: {KINDS[exercise.kind]}"
    return f"{exercise.color.capitalize()} cross: {KINDS[exercise.kind]}"


def edge_colors(exercise: Exercise) -> list[str]:
    """The side colors of the edges that are asked for."""
    colors = cross_holds(exercise.cube, exercise.color)[0].colors
    return [colors["FRBL"[edge]] for edge in exercise.edges]


def task(exercise: Exercise) -> str:
    """What to do, where the title does not say it all."""
    rung, cross = exercise.rung, exercise.color
    if exercise.kind == COLD:
        return _COLD.get(exercise.stage, _COLD["oll"])
    if rung.tracks:
        best = exercise.solution()
        what = "the cross is" if exercise.stage == "cross" else "a pair goes in with"
        held = hold(exercise.cube.apply(best.rotation))
        return (
            f"With {held}, {what} {best.moves}. Do not turn yet: where will the "
            f"{cross}-{exercise.tracked().slot} corner and its edge be afterward?"
        )
    if rung.edges < 4:
        edges = listing([f"{cross}-{color}" for color in edge_colors(exercise)])
        centers = "its center" if rung.edges == 1 else "their centers"
        return f"Plan only the {edges} {plural('edge', rung.edges)}: into the cross, at {centers}."
    return _TASKS.get(exercise.kind, "")


def tracked_line(exercise: Exercise, edge: bool = True) -> str:
    """The answer to a pair that is followed, or without the `edge` half of it."""
    pair = exercise.tracked()
    corner = f"The corner ends at the {place_words(pair.corner)} ({pair.corner})"
    return (
        f"{corner}, the edge at the {place_words(pair.edge)} ({pair.edge})."
        if edge
        else f"{corner}."
    )


def climb_line(exercise: Exercise, due: Rung) -> str:
    """Where an attempt has led, if that is to another rung."""
    if exercise.kind not in RUNGS or due == exercise.rung:
        return ""
    way = "Up" if LADDER.index(due) > LADDER.index(exercise.rung) else "Back"
    return f"{way} to {step_name(due)}."


def standing(history: History, exercise: Exercise) -> str:
    """The metronome's tempo, or the place in the check-up."""
    if exercise.kind == METRONOME:
        return f"{tempo(history)} beats a minute"
    from rubik.solver.coach.training.check_up import place_of  # it brings the analysis along

    return "{} of {}".format(*place_of(history))
