"""Every coordinate and table. All are described with the cross on the bottom."""

from .coordinates import Coordinate
from .distances import Table

_TWO_EDGES = Coordinate("two-edges", "DF DR", 24 * 22)
_CROSS_EDGES = [(_TWO_EDGES, ""), (_TWO_EDGES, "y2")]

CROSS = Table("cross", _CROSS_EDGES, (1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102))
