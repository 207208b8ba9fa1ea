"""Pieces, named by their colors."""

from rubik import Cube
from rubik.nodes import EDGES


def edge_colors(cube: Cube, edge: int) -> str:
    """The cross edge whose home is this node on the bottom, as `white-red`."""
    return "-".join(cube._center_color(face) for face in ("D", EDGES[edge].replace("D", "")))
