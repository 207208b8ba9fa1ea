"""The likeliest slips behind an impossible cube: a face order, a sticker, a face read turned."""

from collections import Counter
from itertools import combinations, permutations

from ..errors import StateError
from ..geometry.stickers import TURNS
from ..moves import CODES
from ..nodes import BORDERS, FACES
from .legality import FACE_WORDS, LawError, legal_position, sticker_name

_ORDERS = ("ULFRBD", "UFRBLD", "URFLBD", "UDFBLR", "UDFBRL", "UDLRFB", "FRBLUD", "FBUDLR", "FRUBLD")
_MOST_SHOWN = 6

Repair = dict[int, str]  # the right symbol for each wrong place


def explain(symbols: str, error: StateError) -> StateError:
    """`error`, with advice on what to look at again where a small slip would explain it."""
    if isinstance(error, LawError):
        return StateError(str(error))
    for order in _ORDERS:
        if _is_legal("".join(symbols[order.index(face) * 9 :][:9] for face in FACES)):
            return StateError(
                f"{error}.\nThe stickers make a legal cube in the face order {' '.join(order)}; "
                f"give the faces in the order {' '.join(FACES)}."
            )
    repairs = _repairs(symbols, 1) or _repairs(symbols, 2)
    if not repairs:
        return _turned_face(symbols, error)
    lines = [
        " and ".join(f"{sticker_name(p)}: {new}, not {symbols[p]}?" for p, new in repair.items())
        for repair in repairs[:_MOST_SHOWN]
    ]
    if len(repairs) > _MOST_SHOWN:
        lines.append(f"{len(repairs) - _MOST_SHOWN} other pairs of stickers")
    advice = "\n  or ".join(lines).replace("? and ", "?\n    and ")
    suspects = sorted({place for repair in repairs for place in repair})
    return StateError(f"{error}.\nLook again at:\n  {advice}", suspects)


def _turned_face(symbols: str, error: StateError) -> StateError:
    """`error`, with the face that was read sideways or upside down, if that explains it."""
    for face in FACES:
        start = FACES.index(face) * 9
        for code in range(CODES[face], CODES[face] + 3):
            turned = "".join(symbols[place] for place in TURNS[code][start : start + 9])
            if _is_legal(symbols[:start] + turned + symbols[start + 9 :]):
                return StateError(
                    f"{error}.\nLook again at the {FACE_WORDS[face]} face: it seems to be turned. "
                    f"Read it with the {FACE_WORDS[BORDERS[face][0]]} face along its upper edge.",
                    range(start, start + 9),
                )
    return error


def _is_legal(symbols: str) -> bool:
    try:
        legal_position(symbols)
    except StateError:
        return False
    return True


def _repairs(symbols: str, size: int) -> list[Repair]:
    """Every way to make the cube legal by changing exactly `size` stickers."""
    counts = Counter(symbols)
    due = Counter({symbol: 9 for symbol, _ in counts.most_common(6)})
    surplus, lacking = counts - due, due - counts
    if len(due) < 6 or surplus.total() > size:
        return []
    repairs = []
    for places in combinations(range(54), size):
        removed = Counter(symbols[place] for place in places)
        if not surplus <= removed:
            continue
        for new in sorted(set(permutations((lacking + (removed - surplus)).elements()))):
            repair = dict(zip(places, new, strict=True))
            if all(symbols[place] != repair[place] for place in places) and _is_legal(
                "".join([repair.get(place, old) for place, old in enumerate(symbols)])
            ):
                repairs.append(repair)
    return repairs
