"""Pictures of cases, for the terminal and the page."""

from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import CENTER_PLACES, SOLVED, inverse
from rubik.nodes import PLACES

from ..slots import SLOT_PLACES, SLOT_ROTATIONS
from .catalog import SET_NAMES, case_set, painted
from .pairs import Pairs, pair_homes
from .sets import CaseSet, Colors, effect_of
from .trapped import Trapped

# Seen from above; or with the top, the front and the right; or with the left in place of the right.
TOP, CORNER, LEFT = "top", "corner", "left"
_BELOW_AT_LEFT = slice(39, 45)


class Picture(NamedTuple):
    """A letter for each sticker, and how it is seen."""

    colors: str
    view: str


def case_picture(cases: CaseSet, letters: str) -> Picture:
    """A pair's has its slot at the front right, and shows the side where a piece is trapped."""
    if not isinstance(cases, Pairs):
        return Picture(letters, TOP)
    seen = "".join(letters[at] for at in SLOT_ROTATIONS[cases.slot].origins)
    is_at_left = isinstance(cases, Trapped) and len(set(seen[_BELOW_AT_LEFT])) > 1
    return Picture(seen, LEFT if is_at_left else CORNER)


def about(name: str, moves: str) -> tuple[bytes, bytes]:
    """What some moves solve, and its stickers: a set's case, a slot's pair, or the front edge."""
    state = inverse(effect_of(codes_of(moves)))[:54]
    if name == "cross":
        return state, PLACES["FD"] + SOLVED[CENTER_PLACES]
    if name in SLOT_PLACES:
        return state, pair_homes(SLOT_PLACES.index(name)) + SOLVED[CENTER_PLACES]
    cases = case_set(name)
    return state, cases.shown(cases.recognize(state).case)


def solved_by(name: str, moves: str, colors: Colors) -> Picture:
    """A picture of what they are `about`."""
    state, homes = about(name, moves)
    letters = painted(homes, state, colors)
    return case_picture(case_set(name), letters) if name in SET_NAMES else Picture(letters, CORNER)
