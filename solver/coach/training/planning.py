"""Drills of planning: the rung of the ladder that is due, or a cross that uses one idea."""

from random import Random

from rubik import Cube, InputError

from ...cross.explanation import explanation_of
from ...cross.ideas import IDEAS
from ...errors import check_choice, whole_number
from ...holds import cross_holds
from ...scrambles import Drill
from ..history.database import History
from .exercises import Exercise
from .ladder import LADDER, Rung
from .schedule import RUN, level_after, step_after

_FEWEST = 3  # moves of a cross that can show any idea
_TRIES = 400  # scrambles of one length


def rung_due(history: History) -> Rung:
    """The ladder follows results as a level does, from the rung that was drilled last."""
    past = history.attempts(RUN, stage="cross", kind=[rung.name for rung in LADDER])
    if not past:
        return LADDER[0]
    number = next(at for at, rung in enumerate(LADDER) if rung.name == past[-1].kind)
    step = step_after(past, lambda one: one.kind)
    return LADDER[max(0, min(len(LADDER) - 1, number + step))]


def _one_color(cross: str, rng: Random) -> Drill:
    return Drill(rng.choice(cross_holds(Cube(), cross)).color)


def ladder_exercise(history: History, cross: str, step: int | None, rng: Random) -> Exercise:
    """On a step, counted from 1, or else on the one that is due. Raises InputError."""
    if step is None:
        rung = rung_due(history)
    else:
        rung = LADDER[whole_number("the step of the ladder", step, 1, len(LADDER)) - 1]
    drill = _one_color(cross, rng)
    scramble = drill.scramble(rng.choice(rung.lengths), rng).scramble
    return Exercise(str(scramble), drill.cross, kind=rung.name)


def idea_exercise(
    history: History, cross: str, idea: str, moves: int | None, rng: Random
) -> Exercise:
    """A cross of `moves` or of the cuber's level, whose best way has an idea. Raises InputError."""
    check_choice("the idea", idea, list(IDEAS))
    drill = _one_color(cross, rng)
    level = max(_FEWEST, level_after(history.attempts(RUN, kind=idea), drill.most))
    if moves is not None:
        whole_number("the moves of a cross that shows an idea", moves, _FEWEST, drill.most)
    for length in range(level, _FEWEST - 1, -1) if moves is None else (moves,):
        for _ in range(_TRIES):
            exercise = Exercise(str(drill.scramble(length, rng).scramble), drill.cross, kind=idea)
            if IDEAS[idea](explanation_of(exercise.cube, exercise.solution()).followed):
                return exercise
    raise InputError(f"crosses of {length} moves seldom show this idea; choose another length")
