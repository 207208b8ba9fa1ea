"""Each move in words and as an arrow, for someone who knows no notation."""

from rubik.moves import LAYERS, Turn

_UP, _DOWN = ("↑", "up, away from you"), ("↓", "down, toward you")
_LEFT, _RIGHT = ("←", "to the left"), ("→", "to the right")
_WITH, _AGAINST = ("↻", "clockwise"), ("↺", "counterclockwise")
_OPPOSITE = {_UP: _DOWN, _LEFT: _RIGHT, _WITH: _AGAINST}
_OPPOSITE |= {other: one for one, other in _OPPOSITE.items()}
# What turns, and which way its clockwise turn goes as seen from the front.
_TURNS = {
    "R": ("right side", _UP),
    "L": ("left side", _DOWN),
    "U": ("top", _LEFT),
    "D": ("bottom", _RIGHT),
    "F": ("front", _WITH),
    "B": ("back", _AGAINST),
    "Rw": ("right two layers", _UP),
    "Lw": ("left two layers", _DOWN),
    "Uw": ("top two layers", _LEFT),
    "Dw": ("bottom two layers", _RIGHT),
    "Fw": ("front two layers", _WITH),
    "Bw": ("back two layers", _AGAINST),
    "M": ("middle column", _DOWN),
    "E": ("middle row", _RIGHT),
    "S": ("layer behind the front", _WITH),
    "x": ("whole cube", _UP),
    "y": ("whole cube", _LEFT),
    "z": ("whole cube", _WITH),
}
DIRECTIONS = "Arrows and directions are as you see them on the front, the side that faces you."


def _way(turn: Turn) -> tuple[str, str]:
    way = _TURNS[LAYERS[turn.layer]][1]
    return _OPPOSITE[way] if turn.quarters % 4 == 3 else way


def arrow(turn: Turn) -> str:
    """One arrow for a quarter turn, and two for a half turn."""
    return _way(turn)[0] * (2 if turn.quarters % 4 == 2 else 1)


def turn_words(turn: Turn) -> str:
    """Such as `right side up, away from you` or `top to the left, twice`."""
    what, way = _TURNS[LAYERS[turn.layer]][0], _way(turn)[1]
    seen = ", as seen from the front" if what.startswith("back") else ""
    if turn.quarters % 4 == 2:
        return f"{what} {way.partition(',')[0]}, twice"
    return f"{what} {way}{seen}" if turn.quarters % 4 else f"{what} all the way round"
