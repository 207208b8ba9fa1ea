"""Taking a real cube face by face, and what to look at again, in a beginner's words.

A painting is 54 color letters, with BLANK where none has been given yet.
"""

import re
from collections import Counter
from typing import NamedTuple

from rubik import StateError
from rubik.geometry.colors import BY_LETTER
from rubik.geometry.stickers import CENTER_PLACES
from rubik.nodes import BORDERS, FACE_WORDS, FACES, PLACES, sticker
from rubik.reading.legality import LawError, legal_position, spot_name
from rubik.reading.repairs import pieces_shown
from rubik.reading.suspects import suspects
from rubik.solver.wording import listing

BLANK = "_"
# The order in which the faces are asked for, and how to get to each.
TOUR = {
    "F": "Start here.",
    "R": "Turn the whole cube to the left.",
    "B": "Turn it to the left again.",
    "L": "Turn it to the left once more.",
    "U": "Go back to the front, and tip the top toward you.",
    "D": "Go back to the front, and tip the top away.",
}
_MOST_SHOWN = 6
_IMPOSSIBLE = "No real cube looks like this."
_REASSEMBLED = (
    f"{_IMPOSSIBLE} Every piece is there, but one is the wrong way round or two have changed "
    "places. Compare each face with your cube. If all is right, the cube was taken apart or a "
    "corner was twisted by hand, and no turning can solve it: put it together solved."
)


class Doubt(NamedTuple):
    """What is wrong, and the stickers to look at."""

    text: str
    places: list[int]


def is_painting(text: str) -> bool:
    """Whether a text has a painting's size and letters."""
    return bool(re.fullmatch("[WYGBRO_]{54}", text))


def has_six_centers(painting: str) -> bool:
    """Whether the centers are given, each in another color."""
    return len(set(painting[CENTER_PLACES]) - {BLANK}) == len(FACES)


def facing(painting: str, face: str) -> str:
    """How to hold the cube to read one face."""
    own, top = (BY_LETTER[painting[sticker(one)]] for one in (face, BORDERS[face][0]))
    return f"the {own} center toward you and the {top} center on top"


def doubt(painting: str) -> Doubt | None:
    """What cannot be right in a painting, as far as it goes."""
    if not has_six_centers(painting):
        return Doubt("The six centers must have six colors.", list(range(54))[CENTER_PLACES])
    if BLANK in painting:
        return _doubt_so_far(painting)
    try:
        legal_position(painting)
    except LawError:
        return Doubt(_REASSEMBLED, [])
    except StateError:
        return _impossible(painting)
    return None


def _doubt_so_far(painting: str) -> Doubt | None:
    for name, piece in pieces_shown(painting, painting[CENTER_PLACES]).items():
        letters = [painting[place] for place in PLACES[name]]
        if not piece and BLANK not in letters:
            spots = [f"{spot_name(place)} ({BY_LETTER[painting[place]]})" for place in PLACES[name]]
            lines = ["These are one piece, and no piece looks like that. Look again at:", *spots]
            return Doubt("\n  ".join(lines), list(PLACES[name]))
    for letter, count in Counter(painting.replace(BLANK, "")).items():
        if count > 9:
            places = [place for place in range(54) if painting[place] == letter]
            return Doubt(f"That makes {count} {BY_LETTER[letter]} stickers; a cube has 9.", places)
    return None


def _impossible(painting: str) -> Doubt:
    found = suspects(painting)
    if found.repairs:
        changes = Counter(change for repair in found.repairs for change in repair.items())
        lines = [
            f"{spot_name(place)}: {BY_LETTER[right]}, not {BY_LETTER[painting[place]]}?"
            for (place, right), _ in changes.most_common(_MOST_SHOWN)
        ]
    elif found.turned:
        lines = [
            f"{FACE_WORDS[face]} face: read sideways or upside down? "
            f"Have {BY_LETTER[painting[sticker(BORDERS[face][0])]]} on top."
            for face in found.turned
        ]
    else:
        faces = listing([FACE_WORDS[face] for face in found.doubtful or FACES])
        lines = [f"{faces}: most of the impossible pieces are there."]
    return Doubt("\n  ".join([f"{_IMPOSSIBLE} Look again at:", *lines]), found.places)
