"""The node graph: the one description of the cube. Everything else is derived from its links."""

from __future__ import annotations

from typing import Protocol

from .moves import Move

# A node's name lists the faces of its stickers, in order.
CORNERS = ("ULB", "UBR", "UFL", "URF", "DBL", "DRB", "DLF", "DFR")
EDGES = ("UB", "UL", "UR", "UF", "LB", "LF", "LD", "FR", "FD", "RB", "RD", "BD")
CENTERS = ("U", "L", "F", "R", "B", "D")

# The way that edges and corners travel on a clockwise turn.
_CYCLES = {
    Move.R: ((2, 9, 10, 7), (1, 5, 7, 3)),
    Move.L: ((1, 5, 6, 4), (0, 2, 6, 4)),
    Move.F: ((3, 7, 8, 5), (2, 3, 7, 6)),
    Move.B: ((0, 4, 11, 9), (0, 4, 5, 1)),
    Move.U: ((0, 2, 3, 1), (0, 1, 3, 2)),
    Move.D: ((6, 8, 10, 11), (4, 6, 7, 5)),
}


def _links() -> dict[str, dict[Move, tuple[str, int]]]:
    links: dict[str, dict[Move, tuple[str, int]]] = {n: {} for n in CORNERS + EDGES + CENTERS}
    for move, cycles in _CYCLES.items():
        face, inverse = move.face, move.inverse
        for names, cycle in zip((EDGES, CORNERS), cycles, strict=True):
            for at in range(4):
                source, target = names[cycle[at - 1]], names[cycle[at]]
                # The sticker on the turning face stays on it, and that fixes the others.
                shift = source.index(face) - target.index(face)
                links[target][move] = (source, shift % len(source))
                links[source][inverse] = (target, -shift % len(source))
    return links


# LINKS[name][move] is (source, shift): sticker i takes the color of the source's sticker i + shift.
LINKS = _links()

# The sticker string runs U R F D L B, each face row by row. These faces lie above, below, left
# and right of each face on the net.
FACES = "URFDLB"
BORDERS = {"U": "BFLR", "R": "UDFB", "F": "UDLR", "D": "FBLR", "L": "UDBF", "B": "UDRL"}
FACE_WORDS = {"U": "top", "R": "right", "F": "front", "D": "bottom", "L": "left", "B": "back"}


def place_words(name: str) -> str:
    """A node as one looks for it: `top front right` for URF."""
    return " ".join(FACE_WORDS[face] for face in "UDFBRL" if face in name)


def _place(name: str, face: str) -> int:
    above, below, left, right = (border in name for border in BORDERS[face])
    return FACES.index(face) * 9 + (1 - above + below) * 3 + (1 - left + right)


# Where each node's stickers stand in the sticker string.
PLACES = {name: bytes(_place(name, face) for face in name) for name in LINKS}
NODE_AT = {place: name for name, places in PLACES.items() for place in places}


def sticker(faces: str) -> int:
    """The place of a sticker, named by its own face and then its node's others: `sticker("DF")`."""
    return _place(faces, faces[0])


class _Cube(Protocol):
    @property
    def colors(self) -> str: ...
    @property
    def edges(self) -> tuple[Node, ...]: ...
    @property
    def corners(self) -> tuple[Node, ...]: ...


class Node:
    """A place on one cube: a corner, an edge or a center. It never moves; its colors change."""

    __slots__ = ("_cube", "kind", "name", "number")

    def __init__(self, cube: _Cube, name: str) -> None:
        self._cube = cube
        self.name = name
        self.kind = ("center", "edge", "corner")[len(name) - 1]
        self.number = (CENTERS, EDGES, CORNERS)[len(name) - 1].index(name)

    @property
    def colors(self) -> tuple[str, ...]:
        """The colors now here, one for each letter of `name`."""
        colors = self._cube.colors
        return tuple(colors[place] for place in PLACES[self.name])

    @property
    def neighbors(self) -> dict[Move, Node]:
        """For each move that reaches this node, the node whose colors it takes."""
        nodes = {node.name: node for node in self._cube.edges + self._cube.corners}
        return {move: nodes[source] for move, (source, _) in sorted(LINKS[self.name].items())}

    def __repr__(self) -> str:
        return f"<{self.kind} {self.number} {self.name}: {''.join(self.colors)}>"
