"""The likeliest slips behind an impossible cube: a face order, stickers, faces read turned."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import StateError
from ..geometry.stickers import CENTER_PLACES
from ..nodes import BORDERS, FACE_WORDS, FACES
from .legality import LawError, sticker_name
from .repairs import Repair, is_legal, pieces_shown, recolorings, turned_faces

_ORDERS = ("ULFRBD", "UFRBLD", "URFLBD", "UDFBLR", "UDFBRL", "UDLRFB", "FRBLUD", "FBUDLR", "FRUBLD")
_MOST_SHOWN = 6


class Suspects(NamedTuple):
    """What would explain an impossible cube. At most one field has anything in it."""

    repairs: Sequence[Repair] = ()
    turned: str = ""  # faces that were read sideways or upside down
    doubtful: str = ""  # failing those, the faces that the most impossible pieces touch

    @property
    def places(self) -> list[int]:
        """The stickers to look at again."""
        faces = self.turned + self.doubtful
        wrong = {place for repair in self.repairs for place in repair}
        return [place for place in range(54) if place in wrong or FACES[place // 9] in faces]


def suspects(symbols: str) -> Suspects:
    """The smallest slip that explains why these 54 stickers are no cube."""
    if repairs := recolorings(symbols, 1) or recolorings(symbols, 2):
        return Suspects(repairs)
    if turned := turned_faces(symbols):
        return Suspects(turned=turned)
    if repairs := recolorings(symbols, 3) or recolorings(symbols, 4):
        return Suspects(repairs)
    if len(set(symbols[CENTER_PLACES])) < len(FACES):
        return Suspects()
    shown = pieces_shown(symbols, symbols[CENTER_PLACES])
    times = Counter(shown.values())
    blame = Counter(
        face for name, one in shown.items() if not one or times[one] > 1 for face in name
    )
    worst = [face for face, count in blame.most_common(3) if count >= max(blame.values()) - 1]
    return Suspects(doubtful="".join(worst))


def explain(symbols: str, error: StateError) -> StateError:
    """`error`, with advice on what to look at again."""
    if isinstance(error, LawError):
        return StateError(str(error))
    for order in _ORDERS:
        if is_legal("".join(symbols[order.index(face) * 9 :][:9] for face in FACES)):
            return StateError(
                f"{error}.\nThe stickers make a legal cube in the face order {' '.join(order)}; "
                f"give the faces in the order {' '.join(FACES)}."
            )
    found = suspects(symbols)
    lines = [
        f"Look again at the {FACE_WORDS[face]} face: it seems to be turned. "
        f"Read it with the {FACE_WORDS[BORDERS[face][0]]} face along its upper edge."
        for face in found.turned
    ]
    if found.doubtful:
        faces = ", ".join(FACE_WORDS[face] for face in found.doubtful)
        lines.append(f"Look again where most of the impossible pieces are: {faces}.")
    if found.repairs:
        lines.append(f"Look again at:\n  {_alternatives(symbols, found.repairs)}")
    return StateError("\n".join([f"{error}.", *lines]), found.places) if lines else error


def _alternatives(symbols: str, repairs: Sequence[Repair]) -> str:
    lines = [
        "\n    and ".join(
            f"{sticker_name(place)}: {new}, not {symbols[place]}?" for place, new in repair.items()
        )
        for repair in repairs[:_MOST_SHOWN]
    ]
    if len(repairs) > _MOST_SHOWN:
        lines.append(f"{len(repairs) - _MOST_SHOWN} other sets of stickers")
    return "\n  or ".join(lines)
