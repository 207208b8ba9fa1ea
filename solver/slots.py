"""The four F2L slots, and the goals that are made of the cross and their pairs.

A slot is a number 0-3, for a cube whose cross is on the bottom.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from rubik import InputError
from rubik.errors import quote
from rubik.geometry.colors import COLORS, read_color
from rubik.geometry.rotations import ROTATION
from rubik.nodes import sticker

from .engine import kernel
from .engine.tables.catalog import CROSS, XCROSS
from .engine.tables.coordinates import ALL_TURNS
from .engine.tables.distances import make_goal
from .errors import listed
from .hands.comfort import COST_ROWS

SLOTS = range(4)
# The rotation that brings each slot to the front right, where the x-cross table has it.
SLOT_ROTATIONS = tuple(ROTATION[name] for name in ("", "y", "y2", "y'"))
CROSS_STICKERS = bytes(sticker("D" + side) for side in "FRBL")
PAIR_STICKERS = tuple(
    bytes(rotation.origins[sticker(name)] for name in ("DFR", "FR")) for rotation in SLOT_ROTATIONS
)


@cache
def goal_for(
    slots: tuple[int, ...] = (), turns: bytes = ALL_TURNS, costs: tuple[bytes, ...] = COST_ROWS
) -> kernel.Goal:
    """The cross and these slots' pairs. The first slot is checked first: put the hardest there."""
    bounds = [(XCROSS, SLOT_ROTATIONS[slot]) for slot in slots] or [(CROSS, SLOT_ROTATIONS[0])]
    return make_goal(bounds, turns, costs)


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


def cross_name(pairs: int) -> str:
    """`cross`, `x-cross`, `xx-cross` and so on."""
    return f"{'x' * pairs}-cross".lstrip("-")
