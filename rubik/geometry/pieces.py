"""Pieces, and the laws of the cube: which arrangements of them turning can reach."""

from collections.abc import Sequence

from ..errors import InputError, quote
from ..nodes import CORNERS, EDGES, FACES, NODE_AT, PLACES


def _oriented(name: str) -> bytes:
    """A node's places, starting with the usual reference for orientation: U or D, else F or B."""
    first = min(range(len(name)), key=lambda at: "UDFBLR".index(name[at]))
    return PLACES[name][first:] + PLACES[name][:first]


EDGE_PLACES = tuple(map(_oriented, EDGES))
CORNER_PLACES = tuple(map(_oriented, CORNERS))

# A piece's stickers starting from each of them, by the faces that they belong on.
READINGS = {
    "".join(FACES[place // 9] for place in stickers): stickers
    for places in EDGE_PLACES + CORNER_PLACES
    for stickers in (places[at:] + places[:at] for at in range(len(places)))
}
_SPOT = {
    place: (number, turn)
    for kind in (EDGE_PLACES, CORNER_PLACES)
    for number, places in enumerate(kind)
    for turn, place in enumerate(places)
}
_FROM = {stickers[0]: stickers for stickers in READINGS.values()}


def is_odd(order: Sequence[int]) -> bool:
    return sum(a > b for at, a in enumerate(order) for b in order[at:]) % 2 == 1


def broken_laws(position: bytes) -> list[str]:
    """Which of `flip`, `twist` and `swap` keep a position of real pieces from being solved."""
    edges, flips = zip(*(_SPOT[position[places[0]]] for places in EDGE_PLACES), strict=True)
    corners, twists = zip(*(_SPOT[position[places[0]]] for places in CORNER_PLACES), strict=True)
    laws = {"flip": sum(flips) % 2, "twist": sum(twists) % 3}
    laws["swap"] = is_odd(edges) != is_odd(corners)
    return [law for law, broken in laws.items() if broken]


def stickers_from(place: int) -> bytes:
    """The places of one node's stickers, clockwise from this one."""
    return _FROM.get(place) or bytes([place])


def main_sticker(place: int) -> int:
    """The place that stands for a node: its reference for orientation."""
    return _oriented(NODE_AT[place])[0]


def read_pieces(text: str) -> bytes:
    """The main stickers of pieces such as `DF DFL L`, letters in any order. Raises InputError."""
    nodes = {"".join(sorted(name)): places[0] for name, places in PLACES.items()}
    pieces = []
    for word in text.replace(",", " ").split():
        if (place := nodes.get("".join(sorted(word.upper())))) is None:
            raise InputError(
                f"{quote(word)} is not a piece; name an edge, a corner or a center by its faces, "
                "as in DF, DFL or L"
            )
        pieces.append(main_sticker(place))
    return bytes(dict.fromkeys(pieces))
