"""The pieces that a stage is about."""

from collections.abc import Sequence

from rubik import Cube
from rubik.nodes import PLACES

from ..cases.last_layer import SETS
from ..holds import cross_holds

Pieces = list[set[str]]  # each by the names of its colors


def stage_pieces(cube: Cube, cross: str, name: str, slots: Sequence[str]) -> Pieces | None:
    """What a stage is about."""
    colors = cross_holds(cube, cross)[0].colors
    if name in SETS:
        return [{colors[face] for face in node} for node in PLACES if "U" in node]
    pairs = [{*slot.split("-"), *more} for slot in slots for more in ((), (cross,))]
    return [{cross, colors[side]} for side in "FRBL" if name == "cross"] + pairs or None
