"""A drill with all its options, and the exercises that it gives."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from rubik import InputError
from rubik.geometry.colors import read_colors

from ...cases.stages import AGAINST_PAUSES, RECOGNIZE
from ...scrambles import Drill, StageDrill
from ..history.database import History
from ..history.settings import own_algorithms
from .exercises import Exercise
from .pauses import pause_exercise, set_tempo
from .planning import idea_exercise, ladder_exercise
from .schedule import next_exercise, next_stage_exercise

CHECKING = "check-up"  # as a practice's stage
_A_BREAK = timedelta(minutes=15)


class Practice(NamedTuple):
    """The options of `rubik train`. `ladder` is a step, or 0 for the one that is due."""

    stage: str = "cross"
    kind: str | None = None
    cases: str | None = None
    ladder: int | None = None
    idea: str | None = None
    moves: int | None = None
    pairs: int = 0
    slot: str | None = None
    tempo: int | None = None  # for the metronome to start at
    is_own: bool = False  # from the positions of the cuber's own solves
    course: str = ""  # the step of the course that it is

    def of_cases(self, history: History, cross: str) -> StageDrill:
        own = own_algorithms(history)
        return StageDrill(self.stage, cross, self.cases, self.slot, self.kind, own)


def exercise_for(history: History, practice: Practice, cross: str, rng: Random) -> Exercise:
    """The next one, by what the history has. Raises InputError."""
    if practice.stage == CHECKING:
        from .check_up import check_up_exercise  # another drill does not wait for the analysis

        return check_up_exercise(history, cross, rng)
    if practice.ladder is not None:
        return ladder_exercise(history, cross, practice.ladder or None, rng)
    if practice.idea:
        return idea_exercise(history, cross, practice.idea, practice.moves, rng)
    if practice.stage == "cross":
        drill = Drill(cross, practice.pairs, practice.slot)
        return next_exercise(history, drill, practice.moves, rng)
    if practice.kind in AGAINST_PAUSES:
        if practice.stage != "pair" or (practice.cases, practice.slot) != (None, None):
            raise InputError(f"{practice.kind} is a drill of the stage pair, with no cases or slot")
        return pause_exercise(practice.kind, _color_in_hand(history, cross), rng)
    if practice.kind != RECOGNIZE:
        cross = _color_in_hand(history, cross)
    return next_stage_exercise(history, practice.of_cases(history, cross), rng)


def _color_in_hand(history: History, cross: str) -> str:
    """A drill may start from the layers that the last one left, so a sitting keeps its color."""
    for last in history.attempts(1):
        since = datetime.now(UTC) - datetime.fromisoformat(last.time).astimezone()
        if since < _A_BREAK and last.color in read_colors(cross):
            return last.color
    return cross


def exercises_for(
    history: History, practice: Practice, cross: str, rng: Random
) -> Iterator[Exercise]:
    """Without end, but for a check-up."""
    if practice.tempo is not None:
        set_tempo(history, practice.tempo)
    yield exercise_for(history, practice, cross, rng)
    while practice.stage != CHECKING or _is_checking(history):
        yield exercise_for(history, practice, cross, rng)


def _is_checking(history: History) -> bool:
    from .check_up import begun

    return bool(begun(history))
