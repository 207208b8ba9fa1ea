"""The four F2L slots, their names, and which of them a state has solved.

A slot is a number 0-3, for a cube whose cross is on the bottom.
"""

from collections.abc import Mapping, Sequence

from rubik import InputError
from rubik.errors import quote
from rubik.geometry.colors import COLORS, read_color
from rubik.geometry.rotations import ROTATION
from rubik.geometry.stickers import PADDING
from rubik.nodes import sticker

from .errors import listed
from .wording import listing, plural

SLOTS = (0, 1, 2, 3)
SLOT_PLACES = ("FR", "BR", "BL", "FL")
# The rotation that brings each slot to the front right, where the x-cross table has it.
SLOT_ROTATIONS = tuple(ROTATION[name] for name in ("", "y", "y2", "y'"))
CROSS_STICKERS = bytes(sticker("D" + side) for side in "FRBL")
PAIR_STICKERS = tuple(
    bytes(rotation.origins[sticker(name)] for name in ("DFR", "FR")) for rotation in SLOT_ROTATIONS
)


def has_cross(state: bytes) -> bool:
    """Whether the cross stands."""
    return CROSS_STICKERS.translate(state + PADDING) == CROSS_STICKERS


def has_cross_shape(state: bytes) -> bool:
    """Whether the cross's edges show its color on the bottom, in whatever order."""
    return not CROSS_STICKERS.translate(state + PADDING).translate(None, CROSS_STICKERS)


def has_two_layers(state: bytes) -> bool:
    """Whether the cross and all four pairs stand."""
    return has_cross(state) and solved_slots(state) == SLOTS


def solved_slots(state: bytes) -> tuple[int, ...]:
    """The slots whose pairs are home."""
    pairs = enumerate(PAIR_STICKERS)
    return tuple([slot for slot, (a, b) in pairs if state[a] == a and state[b] == b])


def slot_name(slot: int, colors: Mapping[str, str]) -> str:
    """A slot by its side colors, as `green-red`. `colors` gives each face's."""
    return "-".join(
        sorted((colors[SLOT_ROTATIONS[slot].source(face)] for face in "FR"), key=COLORS.index)
    )


def read_slots(slots: str | Sequence[str]) -> tuple[str, ...]:
    """Slot names, spelled as `slot_name` spells them. Raises InputError."""
    names = []
    for text in listed("slots", slots).split(","):
        if text.count("-") != 1:
            raise InputError(f"{quote(text)} is not a slot; give its side colors, as in green-red")
        names.append("-".join(sorted(map(read_color, text.split("-")), key=COLORS.index)))
    return tuple(dict.fromkeys(names))


def cross_name(pairs: int, eo: bool = False, pseudo: bool = False) -> str:
    """`cross`, `x-cross`, `pseudo-EO-xx-cross` and so on."""
    return "-".join(
        filter(None, ["pseudo" if pseudo else "", "EO" if eo else "", "x" * pairs, "cross"])
    )


def cross_title(
    color: str | None, slots: Sequence[str], eo: bool = False, pseudo: bool = False
) -> str:
    """Such as `white cross` or `white x-cross, green-red slot`."""
    if len(slots) == len(SLOTS):
        return f"{color} {cross_name(0, eo, pseudo)} with all four pairs"
    where = f", {listing(slots)} {plural('slot', len(slots))}" if slots else ""
    return f"{color} {cross_name(len(slots), eo, pseudo)}{where}"
