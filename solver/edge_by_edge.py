"""The edge-by-edge cross: walk the node graph, lock what is home, cancel at the end."""

from functools import cache
from itertools import count

from rubik import Cube, Move, simplify
from rubik.cube import center_color, position_of
from rubik.geometry.stickers import TURNS
from rubik.moves import MOVE_CODES
from rubik.nodes import EDGES, NODE_AT, PLACES, sticker

from .holds import CrossHold
from .solution import Solution, Step

# The cross edges by node number, each with the home of its bottom sticker.
CROSS_EDGES = {edge: sticker("D" + name) for edge, name in enumerate(EDGES) if "D" in name}
_TURNS = [TURNS[code] for code in MOVE_CODES]


def solve_by_edges(cube: Cube, hold: CrossHold) -> Solution:
    """The cross of one color, an edge at a time."""
    state = hold.state(position_of(cube))
    steps = []
    while step := _next_step(state):
        steps.append(step)
        for move in step.path:
            state = state.translate(_TURNS[move])
    moves = simplify([move for step in steps for move in step.path])
    return Solution(hold.color, hold.rotation.name, str(moves), len(moves), False, tuple(steps))


def _next_step(state: bytes) -> Step | None:
    """The shortest path that brings one more edge home: lowest edge, then lowest move list."""
    locked = [edge for edge, home in CROSS_EDGES.items() if state[home] == home]
    if len(locked) == len(CROSS_EDGES):
        return None
    for depth in count(1):  # six always suffice
        for edge, home in CROSS_EDGES.items():
            if edge in locked:
                continue
            homes = [home, *(CROSS_EDGES[other] for other in locked)]
            places = bytes(state[one] for one in homes)
            path = _find_path(places, [_distances_to(one) for one in homes], depth, None)
            if path is not None:
                return Step(edge, EDGES.index(NODE_AT[state[home]]), path, tuple(locked))
    raise AssertionError("unreachable")


def _find_path(
    places: bytes, distances: list[dict[int, int]], left: int, last: Move | None
) -> tuple[Move, ...] | None:
    """The lowest list of `left` moves after which all these stickers are home.

    Locked edges may leave on the way; they only have to be back when the path ends.
    """
    if any(map(left.__lt__, map(dict.__getitem__, distances, places))):
        return None
    if left == 0:
        return ()
    for move in _moves_after(last):
        rest = _find_path(places.translate(_TURNS[move]), distances, left - 1, move)
        if rest is not None:
            return (move, *rest)
    return None


@cache
def _moves_after(last: Move | None) -> list[Move]:
    """The moves that can follow `last` in a lowest shortest path.

    It never undoes a move, and turns of opposite faces commute, so they come lowest first.
    """
    return [
        move
        for move in Move
        if last is None or move // 4 != last // 4 or (move >= last and move != last.inverse)
    ]


@cache
def _distances_to(home: int) -> dict[int, int]:
    """Quarter turns to `home` from each of the 24 (edge, sticker) places that the links connect."""
    import networkx

    places: networkx.DiGraph[int] = networkx.DiGraph()
    for node, source, link in Cube().graph().edges(data=True):
        if node.kind == "edge":
            for at, place in enumerate(PLACES[node.name]):
                places.add_edge(place, PLACES[source.name][(at + link["shift"]) % 2])
    # A link points to where a sticker comes from, so the way out from home is the way back.
    return dict(networkx.single_source_shortest_path_length(places, home))


def edge_colors(cube: Cube, edge: int) -> str:
    """The cross edge whose home is this node on the bottom, as `white-red`."""
    return "-".join(center_color(cube, face) for face in ("D", EDGES[edge].replace("D", "")))
