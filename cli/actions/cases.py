"""Pictures of cases, for the terminal and the page."""

from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import CENTER_PLACES, SOLVED, inverse
from rubik.nodes import PLACES
from rubik.solver.cases.catalog import case_set, painted, picture
from rubik.solver.cases.pairs import Pairs
from rubik.solver.cases.sets import CaseSet, Colors, effect_of
from rubik.solver.cases.stages import RECOGNIZE
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.slots import SLOT_ROTATIONS

TOP, CORNER = "top", "corner"  # seen from above, or with the top, the front and the right


class Picture(NamedTuple):
    """A letter for each sticker, and how it is seen."""

    colors: str
    view: str


def case_picture(cases: CaseSet, letters: str) -> Picture:
    """A pair's is seen from its slot."""
    if not isinstance(cases, Pairs):
        return Picture(letters, TOP)
    return Picture("".join(letters[at] for at in SLOT_ROTATIONS[cases.slot].origins), CORNER)


def exercise_picture(exercise: Exercise) -> Picture:
    """A case that is to be named shows the sides that one sees in a solve."""
    cases, state, colors = exercise.cases, exercise.state(), exercise.hold.colors
    if exercise.kind == RECOGNIZE and not isinstance(cases, Pairs):
        return Picture(painted(SOLVED, state, colors), CORNER)
    return case_picture(cases, picture(cases, str(exercise.case), state, colors))


def solved_by(name: str, moves: str, colors: Colors) -> Picture:
    """What some moves solve: a case of a set, or the front edge of the `cross`."""
    state = inverse(effect_of(codes_of(moves)))[:54]
    if name == "cross":
        return Picture(painted(PLACES["FD"] + SOLVED[CENTER_PLACES], state, colors), CORNER)
    cases = case_set(name)
    return case_picture(cases, picture(cases, cases.recognize(state).case, state, colors))
