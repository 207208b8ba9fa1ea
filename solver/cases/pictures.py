"""Pictures of cases, for the terminal and the page."""

from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import CENTER_PLACES, SOLVED, inverse
from rubik.nodes import PLACES

from ..slots import SLOT_ROTATIONS
from .catalog import case_set, painted, picture
from .pairs import Pairs
from .sets import CaseSet, Colors, effect_of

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


def solved_by(name: str, moves: str, colors: Colors) -> Picture:
    """What some moves solve: a case of a set, or the front edge of the `cross`."""
    state = inverse(effect_of(codes_of(moves)))[:54]
    if name == "cross":
        return Picture(painted(PLACES["FD"] + SOLVED[CENTER_PLACES], state, colors), CORNER)
    cases = case_set(name)
    return case_picture(cases, picture(cases, cases.recognize(state).case, state, colors))
