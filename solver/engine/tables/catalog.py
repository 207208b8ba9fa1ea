"""Every coordinate and table. All are described with the cross on the bottom."""

from rubik.algorithm import codes_of

from .coordinates import Coordinate
from .distances import Table
from .stored import Stored

_TWO_EDGES = Coordinate("two-edges", "DF DR", 24 * 22)
_CROSS_EDGES = [(_TWO_EDGES, ""), (_TWO_EDGES, "y2")]

CROSS = Table("cross", _CROSS_EDGES, (1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102))
_TWO_CORNERS = Coordinate("two-corners", "DFR DRB", 24 * 21)
BOTTOM_CORNERS = Table(
    "bottom-corners",
    [(_TWO_CORNERS, ""), (_TWO_CORNERS, "y2")],
    (1, 15, 198, 2030, 15396, 61768, 53528, 3144),
)
XCROSS = Table(
    "x-cross",
    [*_CROSS_EDGES, (Coordinate("pair", "DFR FR", 24 * 24), "")],
    (1, 15, 172, 1950, 21535, 220368, 1989591, 13431990, 40963892, 16325184, 36022),
)

# Phase 1 of two-phase. An orientation is the set of places of the pieces' reference stickers.
_TOP_CORNERS = "ULB UBR UFL URF"
_TOP_EDGES, _BOTTOM_EDGES, _MIDDLE_EDGES = "UB UL UR UF", "DB DL DR DF", "FR FL BR BL"
_CORNERS, _EDGES = f"{_TOP_CORNERS} DBL DRB DLF DFR", f"{_TOP_EDGES} {_BOTTOM_EDGES}"
_TWIST = Coordinate("twist", _CORNERS, 3**7, ordered=False)
_FLIP = Coordinate("flip", f"{_EDGES} {_MIDDLE_EDGES}", 2**11, ordered=False)
_SLICE = Coordinate("slice", f"{_MIDDLE_EDGES} RF LF RB LB", 495, ordered=False)

# Phase 2. The split is the set of places of the top layer's edges.
PHASE_2_TURNS = bytes(sorted(codes_of("U U2 U' D D2 D' R2 L2 F2 B2")))
_CORNER_ORDER = Coordinate("corner-order", _CORNERS, 40320, turns=PHASE_2_TURNS)
_SLICE_ORDER = Coordinate("slice-order", _MIDDLE_EDGES, 24, turns=PHASE_2_TURNS)
_TOP_CORNER_ORDER = Coordinate("top-corners", _TOP_CORNERS, 1680, turns=PHASE_2_TURNS)
_TOP_EDGE_ORDER = Coordinate("top-edges", _TOP_EDGES, 1680, turns=PHASE_2_TURNS)
_EDGE_SPLIT = Coordinate("edge-split", _TOP_EDGES, 70, ordered=False, turns=PHASE_2_TURNS)


def _product(first: Coordinate, second: Coordinate, counts: str) -> Table:
    histogram = [int(count) for count in counts.split()]
    return Table(f"{first.name}+{second.name}", [(first, ""), (second, "")], histogram)


TWIST_FLIP = _product(_TWIST, _FLIP, "1 4 46 504 5662 61008 549711 2422226 1431344 8470")
TWIST_SLICE = _product(_TWIST, _SLICE, "1 4 50 586 6184 54066 296322 582492 142520 340")
CORNERS_SLICE = _product(
    _CORNER_ORDER,
    _SLICE_ORDER,
    "1 10 67 404 2023 8504 28545 69734 127540 179700 189120 199200 116112 44416 2304",
)
CORNERS_SPLIT = _product(
    _CORNER_ORDER,
    _EDGE_SPLIT,
    "1 10 67 400 1957 8982 37457 124486 297632 518128 658752 684336 417024 71472 1696",
)
TOP_LAYER = _product(
    _TOP_EDGE_ORDER,
    _TOP_CORNER_ORDER,
    "1 7 46 226 1241 6217 29061 124401 449154 1092087 1002951 116773 235",
)
TWO_PHASE = (BOTTOM_CORNERS, TWIST_FLIP, TWIST_SLICE, CORNERS_SLICE, CORNERS_SPLIT, TOP_LAYER)


def cached() -> list[Stored]:
    """Everything that is kept in the cache folder, each after what it is built from."""
    tables = (CROSS, XCROSS, *TWO_PHASE)
    items = [item for table in tables for item in (*(c for c, _ in table.factors), table)]
    return [item for item in dict.fromkeys(items) if item.slow]
