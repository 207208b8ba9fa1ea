"""The likeliest slips behind an impossible cube: another face order, or a mistyped sticker."""

from collections import Counter
from itertools import combinations, permutations

from .errors import StateError
from .legality import LawError, position_of, sticker_name
from .nodes import FACES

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
        return error
    lines = [
        " and ".join(f"{sticker_name(p)}: {new}, not {symbols[p]}?" for p, new in repair.items())
        for repair in repairs[:_MOST_SHOWN]
    ]
    if len(repairs) > _MOST_SHOWN:
        lines.append(f"{len(repairs) - _MOST_SHOWN} other pairs of stickers")
    advice = "\n  or ".join(lines).replace("? and ", "?\n    and ")
    suspects = sorted({place for repair in repairs for place in repair})
    return StateError(f"{error}.\nLook again at:\n  {advice}", suspects)


def _is_legal(symbols: str) -> bool:
    try:
        position_of(symbols)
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
