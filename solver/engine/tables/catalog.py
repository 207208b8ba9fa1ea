"""The built-in tables. All are described with the cross on the bottom."""

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION
from rubik.moves import FACE_TURNS, mirror
from rubik.nodes import sticker

from .coordinates import Coordinate
from .table import Factor, Table

PHASE_2_TURNS = bytes(sorted(codes_of("U U2 U' D D2 D' R2 L2 F2 B2")))
# The mirror through the front-right slot.
_DIAGONAL = (FACE_TURNS, mirror(FACE_TURNS).translate(ROTATION["y'"].renaming))
_AROUND = ("", "y", "y2", "y'")
AXES = ("", "x y", "z' y'")  # the rotations that make each axis the upright one


def _factor(stickers: str, ordered: bool = True, turns: bytes = FACE_TURNS) -> Factor:
    return Factor(Coordinate(bytes(map(sticker, stickers.split())), ordered, turns))


def _with_opposite(factor: Factor) -> list[Factor]:
    return [factor, factor.after(ROTATION["y2"])]


def _with_mirrors(*rotations: str) -> list[bytes]:
    renamings = [FACE_TURNS.translate(ROTATION[name].renaming) for name in rotations]
    return [*renamings, *map(mirror, renamings)]


def _counts(text: str) -> list[int]:
    return [int(count) for count in text.split()]


_TOP_CORNERS = "ULB UBR UFL URF"
_TOP_EDGES, _BOTTOM_EDGES, _MIDDLE_EDGES = "UB UL UR UF", "DB DL DR DF", "FR FL BR BL"
_CORNERS, _EDGES = f"{_TOP_CORNERS} DBL DRB DLF DFR", f"{_TOP_EDGES} {_BOTTOM_EDGES}"
_CROSS = _with_opposite(_factor("DF DR"))
# An orientation is the set of places of the pieces' reference stickers.
_TWIST = _factor(_CORNERS, ordered=False)
_FLIP = _factor(f"{_EDGES} {_MIDDLE_EDGES}", ordered=False)
_SLICE = _factor(f"{_MIDDLE_EDGES} RF LF RB LB", ordered=False)
_CORNER_ORDER = _factor(_CORNERS, turns=PHASE_2_TURNS)

CROSS = Table(
    "cross", _CROSS, _counts("1 15 158 1394 9809 46381 97254 34966 102"), ("", "x2", "x", "x'")
)
XCROSS = Table(
    "x-cross",
    [*_CROSS, _factor("DFR FR")],
    _counts("1 15 172 1950 21535 220368 1989591 13431990 40963892 16325184 36022"),
    _AROUND,
    _DIAGONAL,
)
# What crosses need: pseudo ones have a corner and an edge of different slots, and some have EO.
CROSSES = (
    XCROSS,
    Table(
        "cross+corner",
        [*_CROSS, _factor("DFR")],
        _counts("1 15 172 1772 16916 140974 855311 2405740 1133346 7673"),
        _AROUND,
        _DIAGONAL,
    ),
    Table(
        "cross+edge",
        [*_CROSS, _factor("FR")],
        _counts("1 15 172 1884 18535 145327 769160 1696301 409533 352"),
        _AROUND,
        _DIAGONAL,
    ),
    CROSS,
    Table(
        "eo-line", [_factor("DF DB"), _FLIP], _counts("1 9 91 851 6831 41703 130239 88683 1927 1")
    ),
    Table(
        "eo-sides", [_factor("DR DL"), _FLIP], _counts("1 11 98 817 7800 49197 132388 78264 1760")
    ),
)
TWO_PHASE = (
    Table(
        "bottom-corners",
        _with_opposite(_factor("DFR DRB")),
        _counts("1 15 198 2030 15396 61768 53528 3144"),
        ("", "x2"),
        is_kept=True,  # every whole solve reads it
    ),
    # After y the goal is the same but other edges count as flipped: a second bound for nothing.
    Table(
        "twist+flip",
        [_TWIST, _FLIP],
        _counts("1 4 46 504 5662 61008 549711 2422226 1431344 8470"),
        ("", "y"),
    ),
    Table(
        "twist+slice", [_TWIST, _SLICE], _counts("1 4 50 586 6184 54066 296322 582492 142520 340")
    ),
    Table(
        "corner-order+slice-order",
        [_CORNER_ORDER, _factor(_MIDDLE_EDGES, turns=PHASE_2_TURNS)],
        _counts("1 10 67 404 2023 8504 28545 69734 127540 179700 189120 199200 116112 44416 2304"),
    ),
    # The split is the set of places of the top layer's edges.
    Table(
        "corner-order+edge-split",
        [_CORNER_ORDER, _factor(_TOP_EDGES, ordered=False, turns=PHASE_2_TURNS)],
        _counts("1 10 67 400 1957 8982 37457 124486 297632 518128 658752 684336 417024 71472 1696"),
    ),
    Table(
        "top-edges+top-corners",
        [_factor(_TOP_EDGES, turns=PHASE_2_TURNS), _factor(_TOP_CORNERS, turns=PHASE_2_TURNS)],
        _counts("1 7 46 226 1241 6217 29061 124401 449154 1092087 1002951 116773 235"),
        ("", "x2"),
    ),
)
BUILT_IN = (*CROSSES, *TWO_PHASE)

# Larger tables for the same two phases. They change no answer, and only the two-phase method waits
# for them. A reduced table has three coordinates, so a center stands in where two are enough.
_CENTER = _factor("U", turns=PHASE_2_TURNS)
QUICK_TWO_PHASE = (
    Table(
        "flip+slice+twist",
        [_FLIP, _SLICE, _TWIST],
        _counts(
            "1 4 50 592 7156 87236 1043817 12070278 124946368 821605960 1199128738 58202444 476"
        ),
        AXES,
        _with_mirrors(*_AROUND, "z2", "x2", "z2 y", "z2 y'"),
    ),
    Table(
        "corner-order+top-edges",
        [_CORNER_ORDER, _CENTER, _factor(_TOP_EDGES, turns=PHASE_2_TURNS)],
        _counts(
            "1 10 67 412 2199 11232 54426 243210 989299 3501821 9450953 16459915 19120927 "
            "14864232 2998016"
        ),
        ("", "x2"),
        _with_mirrors(*_AROUND),
    ),
    Table(
        "edge-order+top-corners",
        [_factor(_EDGES, turns=PHASE_2_TURNS), _CENTER, _factor(_TOP_CORNERS, turns=PHASE_2_TURNS)],
        _counts(
            "1 10 67 420 2335 12144 59408 276606 1217589 4930282 16391840 30740178 13804776 "
            "301800 144"
        ),
        ("", "x2"),
        _with_mirrors(*_AROUND),
    ),
)
