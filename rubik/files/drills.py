"""Tell the scramble of a drill by the steps that it leaves solved."""

from collections import defaultdict
from functools import cache
from itertools import chain

from ..geometry.pieces import EDGE_PLACES
from ..geometry.rotations import ROTATIONS, centered
from ..geometry.stickers import SOLVED, TURNS
from ..nodes import CORNERS, EDGES, NODE_AT, sticker

SURELY, PERHAPS = 2, 1  # a random cube is PERHAPS about once in 10,000, and never SURELY

_CROSS, _LEFT_BLOCK = "DF DR DB DL", "DL FL BL DFL DBL"
_STEPS = {
    f"{_CROSS} FL BL DFL DBL": SURELY,
    f"{_LEFT_BLOCK} DR FR BR DFR DBR": SURELY,
    " ".join(CORNERS): SURELY,
    " ".join(EDGES): SURELY,
    _CROSS: PERHAPS,
    "DBL DB DL BL": PERHAPS,
}
_GOOD_EDGES = bytes(places[0] for places in EDGE_PLACES)


@cache
def _patterns() -> dict[tuple[int, int], set[tuple[int, int, int]]]:
    """A mask over a position's bytes, their value there, and what a match says.

    They are kept by one sticker's home and place, so that few need to be tried.
    """
    patterns = defaultdict(set)
    # Roux's blocks may stand at any angle to the middle slice.
    angles = [SOLVED, *(TURNS[code].translate(TURNS[5 - code])[:54] for code in range(3))]
    for names, certainty in (*_STEPS.items(), (_LEFT_BLOCK, PERHAPS)):
        homes = [sticker(name) for name in names.split()]
        for angle in angles if names.startswith(_LEFT_BLOCK) else angles[:1]:
            for rotation in ROTATIONS:
                turned = [(rotation.table[home], rotation.table[angle[home]]) for home in homes]
                mask = sum(0xFF << 8 * home for home, _ in turned)
                value = sum(place << 8 * home for home, place in turned)
                patterns[min(turned)].add((mask, value, certainty))
    return dict(patterns)


@cache
def _lines() -> list[tuple[bytes, frozenset[int]]]:
    """ZZ's first step in each hold: the line's two stickers, and the places of oriented edges."""
    line = bytes(map(sticker, ("DF", "DB")))
    return [
        (line.translate(rotation.table), frozenset(_GOOD_EDGES.translate(rotation.table)))
        for rotation in ROTATIONS
        if rotation.source("F") in "FRU"
    ]


@cache
def _dominoes() -> list[frozenset[int]]:
    """The stickers of two opposite faces, which U, D and half turns keep on those faces."""
    return [frozenset(at for at in SOLVED if at // 9 % 3 == axis) for axis in range(3)]


def drill_certainty(position: bytes) -> int:
    """SURELY, PERHAPS, or 0 for a cube that has no step of a solve behind it."""
    state = centered(position)
    number = int.from_bytes(state, "little")
    likely = chain.from_iterable(filter(None, map(_patterns().get, enumerate(state))))
    if matches := [certainty for mask, value, certainty in likely if number & mask == value]:
        return max(matches)
    if any(faces.issuperset(map(state.__getitem__, faces)) for faces in _dominoes()):
        return SURELY
    for (front, back), good in _lines():
        if state[front] == front and state[back] == back and {state[at] for at in good} == good:
            return PERHAPS
    return 0


def keeps_two_layers(position: bytes) -> bool:
    """Whether all but the top layer is solved."""
    state = centered(position)
    return all(state[at] == at for at, name in NODE_AT.items() if "U" not in name)
