"""From 54 symbols to a position, or to the reason that no cube looks like that."""

from collections import Counter
from collections.abc import Sequence

from ..errors import StateError
from ..geometry.pieces import READINGS, broken_laws
from ..geometry.stickers import CENTER_PLACES, SOLVED
from ..nodes import CORNERS, EDGES, FACE_WORDS, FACES, NODE_AT, PLACES
from .text import describe

_SPOTS = (
    *("top left", "top middle", "top right"),
    *("middle left", "center", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
_LAWS = {
    "flip": "one edge is flipped in its place",
    "twist": "one corner is twisted in its place",
    "swap": "two pieces are swapped",
}


class LawError(StateError):
    """Every piece is real, but the cube was put together wrongly. That has no single place."""

    laws: Sequence[str] = ()

    @property
    def broken(self) -> str:
        return " and ".join(_LAWS[law] for law in self.laws)


def spot_name(place: int) -> str:
    """A place, for someone who is looking at the cube."""
    return f"{FACE_WORDS[FACES[place // 9]]} face, {_SPOTS[place % 9]}"


def sticker_name(place: int) -> str:
    """A place, for someone who is looking at the typed stickers too."""
    return f"{spot_name(place)} (sticker {place + 1})"


def legal_position(symbols: str) -> bytes:
    """The position that 54 symbols show, named by their centers. Raises StateError."""
    _check_symbols(symbols)
    seen = _pieces(symbols)
    for name, faces in seen.items():
        if faces not in READINGS:
            raise StateError(_impossible(name, seen, symbols), PLACES[name])
    position = bytearray(SOLVED)
    found: dict[str, str] = {}
    for name, faces in seen.items():
        other = found.setdefault(NODE_AT[READINGS[faces][0]], name)
        if other != name:
            raise StateError(
                f"the {_piece(name, symbols)} appears twice, at {_spot(other)} and {_spot(name)}",
                PLACES[other] + PLACES[name],
            )
        for home, place in zip(READINGS[faces], PLACES[name], strict=True):
            position[home] = place
    if broken := broken_laws(bytes(position)):
        error = LawError(
            f"{' and '.join(_LAWS[law] for law in broken)}, which no turning can mend. "
            "If the stickers are typed right, the cube was put together wrongly"
        )
        error.laws = broken
        raise error
    return bytes(position)


def real_pieces(symbols: str) -> int:
    """How many different pieces of a real cube these 54 symbols show."""
    if len(set(symbols[CENTER_PLACES])) < len(FACES):
        return 0
    return len({frozenset(faces) for faces in _pieces(symbols).values() if faces in READINGS})


def _pieces(symbols: str) -> dict[str, str]:
    """Each edge's and corner's stickers, named by the centers."""
    facelets = symbols.translate(str.maketrans(symbols[CENTER_PLACES], FACES))
    return {name: "".join([facelets[place] for place in PLACES[name]]) for name in EDGES + CORNERS}


def _check_symbols(symbols: str) -> None:
    counts = Counter(symbols)
    if len(counts) > 6:
        odd = counts.most_common()[-1][0]
        place = symbols.index(odd)
        problem = f"{describe(odd)} is a seventh symbol, at {sticker_name(place)}; a cube has six"
        raise StateError(problem, [place])
    if wrong := [f"{count} of {describe(s)}" for s, count in counts.items() if count != 9]:
        raise StateError(f"each of six colors must count 9, but there are {' and '.join(wrong)}")
    centers = symbols[CENTER_PLACES]
    for symbol in centers:
        places = [place for place in SOLVED[CENTER_PLACES] if symbols[place] == symbol]
        if len(places) > 1:
            faces = " and ".join(FACE_WORDS[FACES[place // 9]] for place in places)
            raise StateError(f"the {faces} centers show the same color, {symbol}", places)


def _spot(name: str) -> str:
    return "-".join(FACE_WORDS[face] for face in sorted(name, key="UDFBLR".index))


def _piece(name: str, symbols: str) -> str:
    colors = "-".join(symbols[place] for place in PLACES[name])
    return f"{colors} {'edge' if len(name) == 2 else 'corner'}"


def _impossible(name: str, seen: dict[str, str], symbols: str) -> str:
    if all(seen[corner][::-1] in READINGS for corner in CORNERS):
        return "every corner is mirrored: two opposite centers are exchanged, or faces reversed"
    piece = f"the {_piece(name, symbols)} at {_spot(name)} ({name})"
    if seen[name][::-1] in READINGS:
        return f"{piece} is mirrored: its colors run the wrong way around"
    reason = "one color twice" if len(set(seen[name])) < len(name) else "opposite colors"
    return f"{piece} cannot exist: it has {reason}"
