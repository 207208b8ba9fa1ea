"""The cube: one position, seen through its nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from .algorithm import Moves, codes_of
from .drawing.net import text_net
from .geometry.colors import STANDARD, color_names
from .geometry.rotations import centered, facelets
from .geometry.stickers import SOLVED, painted, play, play_plain
from .nodes import CENTERS, CORNERS, EDGES, FACES, LINKS, Node, sticker

if TYPE_CHECKING:
    import networkx

_FACELETS = "".join(face * 9 for face in FACES).encode()


@lru_cache(maxsize=256)
def _painter(scheme: str) -> dict[int, int]:
    return str.maketrans(FACES, scheme)


class Cube:
    """A 3x3x3 cube. A new one is solved, with white on top and green in front."""

    __slots__ = ("_nodes", "_position", "_scheme")

    def __init__(self) -> None:
        self._position = SOLVED
        self._scheme = STANDARD  # the symbols of the stickers at home on U R F D L B
        self._nodes: dict[str, Node] | None = None

    @classmethod
    def from_scramble(cls, text: Moves) -> Cube:
        """A solved cube after these moves. Raises NotationError."""
        return cls().apply(text)

    @classmethod
    def from_state(cls, text: str) -> Cube:
        """The cube with these 54 stickers, in a row (U R F D L B) or as a net.

        Raises StateError, with the reason, if no real cube looks like that.
        """
        from .reading.states import read_state

        return _placed(cls(), *read_state(text))

    @staticmethod
    def from_samples(colors: Iterable[Sequence[float]]) -> Cube:
        """The cube that fits 54 RGB triples best: faces U R F D L B, each row by row.

        Its `colors` name the colors that were found, and its `doubts` the stickers that are not
        sure. Raises StateError, with `suspects`, if the samples are no cube that can be solved.
        """
        from .scanning.samples import checked_samples, read_samples

        return scanned_cube(*read_samples(checked_samples(colors))[:3])

    @classmethod
    def random(cls, seed: int | None = None) -> Cube:
        """A uniform choice among all legal cubes."""
        from .geometry import chance

        position = chance.any_position() if seed is None else chance.seeded_position(seed)
        return _placed(cls(), position, STANDARD)

    def apply(self, moves: Moves) -> Cube:
        """Turn this cube, by notation, a list of moves or a solution, and return it.

        Raises NotationError, and then leaves the cube as it was.
        """
        self._position = play_plain(self._position, moves) or play(self._position, codes_of(moves))
        return self

    def copy(self) -> Cube:
        """An independent cube in the same state."""
        return _placed(type(self)(), self._position, self._scheme)

    def is_solved(self) -> bool:
        """Whether each face shows one color, in any hold."""
        return centered(self._position) == SOLVED

    @property
    def colors(self) -> str:
        """The 54 stickers' colors: faces U R F D L B, each row by row."""
        return painted(self._position, _FACELETS).translate(_painter(self._scheme))

    @property
    def facelets(self) -> str:
        """The 54 stickers, each named by the face whose center has its color."""
        return facelets(self._position)

    @property
    def doubts(self) -> tuple[int, ...]:
        """Of a cube from samples: the indexes of the samples that are worth a second look."""
        return ()

    def _node_map(self) -> dict[str, Node]:
        if self._nodes is None:
            self._nodes = {name: Node(self, name) for name in LINKS}
        return self._nodes

    @property
    def corners(self) -> tuple[Node, ...]:
        """The eight corners: ULB UBR UFL URF DBL DRB DLF DFR."""
        return tuple(self._node_map()[name] for name in CORNERS)

    @property
    def edges(self) -> tuple[Node, ...]:
        """The twelve edges: UB UL UR UF LB LF LD FR FD RB RD BD."""
        return tuple(self._node_map()[name] for name in EDGES)

    @property
    def centers(self) -> tuple[Node, ...]:
        """The six centers: U L F R B D."""
        return tuple(self._node_map()[name] for name in CENTERS)

    coins = corners
    aretes = edges
    milieux = centers

    def graph(self) -> networkx.MultiDiGraph[Node]:
        """The 26 nodes, each with a link to `node.neighbors[move]` for every move that reaches it.

        A link is keyed by its move and carries `move` and `shift`: sticker i takes the color of
        the neighbor's sticker i + shift.
        """
        import networkx

        nodes = self._node_map()
        graph: networkx.MultiDiGraph[Node] = networkx.MultiDiGraph()
        graph.add_nodes_from(nodes.values())
        for name, links in LINKS.items():
            for move, (source, shift) in links.items():
                graph.add_edge(nodes[name], nodes[source], key=move, move=move, shift=shift)
        return graph

    def svg(self, view: str = "net", gray: str | Iterable[str] | None = None) -> str:
        """An SVG image of the `net`, the `top` layer from above, or the three sides at a `corner`.

        The view `left` has the left side in place of the right.
        `gray` lists the pieces (`UF UFR`, wherever they now are) and the colors to draw gray.
        """
        from .drawing.svg import draw, grayed

        names = color_map(self)
        places = grayed(
            gray if isinstance(gray, str) else " ".join(gray or ()),
            self._position,
            [names[symbol] for symbol in self.colors],
        )
        return draw(self.colors, names, view, places)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __eq__(self, other: object) -> bool:
        return self.colors == other.colors if isinstance(other, Cube) else NotImplemented

    def __getstate__(self) -> tuple[bytes, str]:
        return self._position, self._scheme

    def __setstate__(self, state: tuple[bytes, str]) -> None:
        self._position, self._scheme = state
        self._nodes = None

    def __str__(self) -> str:
        return text_net(self.colors)

    def __repr__(self) -> str:
        return f"Cube.from_state({self.colors!r})"


# What the rest of the project needs of a cube. None of it is promised to users.

position_of: Callable[[Cube], bytes] = attrgetter("_position")
scheme_of: Callable[[Cube], str] = attrgetter("_scheme")
Contents = tuple[bytes, str]  # both, as `cube_at` takes them
contents_of: Callable[[Cube], Contents] = attrgetter("_position", "_scheme")


def _placed(cube: Cube, position: bytes, scheme: str) -> Cube:
    cube._position, cube._scheme = position, scheme
    return cube


def cube_at(position: bytes, scheme: str = STANDARD) -> Cube:
    """The cube in a position, with these symbols for the stickers at home on U R F D L B."""
    cube = object.__new__(Cube)
    cube._position, cube._scheme, cube._nodes = position, scheme, None
    return cube


class _Scanned(Cube):
    found_doubts: tuple[int, ...] = ()

    @property
    def doubts(self) -> tuple[int, ...]:
        return self.found_doubts


def scanned_cube(position: bytes, scheme: str, doubts: tuple[int, ...]) -> Cube:
    cube = _Scanned()
    cube.found_doubts = doubts
    return _placed(cube, position, scheme)


def color_map(cube: Cube) -> dict[str, str]:
    """The color's name for each symbol in `cube.colors`."""
    return dict(zip(cube._scheme, color_names(cube._scheme), strict=True))


def center_color(cube: Cube, face: str) -> str:
    """The name of the color in the middle of a face."""
    return color_map(cube)[cube.colors[sticker(face)]]
