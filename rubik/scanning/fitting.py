"""Which piece is at each place of 54 samples. Whole pieces are matched, and no single sticker.

A reading gives each place the number of the face whose color it has.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from ..geometry.pieces import CORNER_PLACES, EDGE_PLACES, is_odd
from .assignment import Option, cheapest, within
from .shades import Rgb, distances_to, evened, middle

Reading = bytes
Distances = list[list[float]]  # from each sample to each color
_ROUNDS = 5
_MOST_WAYS = 3000  # for the corners or for the edges
_RIVALS = 40  # of those, the cheapest
_ODD_CENTER = 20  # the most that a center costs: it may have a logo
_CENTERS = range(4, 54, 9)
# For the edges and for the corners: their places, and each piece's colors in each of its turns.
_KINDS = [
    (
        places,
        [[[home // 9 for home in one[at:] + one[:at]] for at in range(len(one))] for one in places],
    )
    for places in (EDGE_PLACES, CORNER_PLACES)
]


class Fit(NamedTuple):
    cost: float
    reading: Reading
    colors: list[Rgb]
    distances: Distances


def _costs(distances: Distances, kind: int) -> list[list[list[float]]]:
    """For each place, each piece and each of its turns."""
    places, pieces = _KINDS[kind]
    rows = ([distances[at] for at in place] for place in places)
    if kind:
        return [[[p[a] + q[b] + r[c] for a, b, c in one] for one in pieces] for p, q, r in rows]
    return [[[p[a] + q[b] for a, b in one] for one in pieces] for p, q in rows]


def _reading(*kinds: Sequence[tuple[int, ...]]) -> Reading:
    """From the piece and its turn at each place."""
    faces = bytearray(at // 9 for at in range(54))
    for (places, pieces), chosen in zip(_KINDS, kinds, strict=True):
        for place, (piece, turn) in zip(places, chosen, strict=True):
            for at, face in zip(place, pieces[piece][turn], strict=True):
                faces[at] = face
    return bytes(faces)


def _assigned(distances: Distances) -> Reading:
    kinds = []
    for costs in (_costs(distances, kind) for kind in range(len(_KINDS))):
        columns = cheapest([list(map(min, row)) for row in costs]).columns
        turns = (row[piece] for row, piece in zip(costs, columns, strict=True))
        kinds.append(
            [(piece, one.index(min(one))) for piece, one in zip(columns, turns, strict=True)]
        )
    return _reading(*kinds)


def _settled(samples: Sequence[Rgb], colors: list[Rgb], seen: set[Reading]) -> Iterator[Fit]:
    """Match the pieces, learn the colors and the light from that, and again; while that is new."""
    lit, distances = samples, distances_to(samples, colors)
    for _ in range(_ROUNDS):
        if (reading := _assigned(distances)) in seen:
            return
        seen.add(reading)
        groups = [
            [at for at in range(54) if reading[at] == face and at % 9 != 4] for face in range(6)
        ]
        for _ in range(2):
            colors = [middle(lit[at] for at in group) for group in groups]
            lit = evened(samples, [colors[face] for face in reading])
        colors = [middle(lit[at] for at in group) for group in groups]
        distances = distances_to(lit, colors)
        cost = sum(distances[at][face] for face, group in enumerate(groups) for at in group)
        cost += sum(min(_ODD_CENTER, distances[at][at // 9]) for at in _CENTERS)
        yield Fit(cost, reading, colors, distances)


def first_colors(samples: Sequence[Rgb]) -> Iterator[list[Rgb]]:
    """The centers; then with each taken for a logo, and with the two most alike exchanged."""
    centers = [samples[at] for at in _CENTERS]
    yield centers
    distances = distances_to(samples, centers)
    for face in range(6):
        strange = sorted(
            range(54), key=lambda at: -min(distances[at][:face] + distances[at][face + 1 :])
        )
        yield [*centers[:face], middle(samples[at] for at in strange[:7]), *centers[face + 1 :]]
    one, other = min(combinations(range(6), 2), key=lambda two: distances[_CENTERS[two[0]]][two[1]])
    yield [centers[{one: other, other: one}.get(face, face)] for face in range(6)]


def best_fit(samples: Sequence[Rgb]) -> Fit:
    """Every piece is there once, but it need not be a cube that can be solved."""
    seen = set[Reading]()
    fits = (fit for colors in first_colors(samples) for fit in _settled(samples, colors, seen))
    return min(fits, key=lambda one: one.cost)


def legal_readings(distances: Distances, most: float) -> Iterator[tuple[float, Reading]]:
    """Cubes that can be solved, each with what it costs over the best match: at most so much."""
    kinds = []
    for kind, (places, _) in enumerate(_KINDS):
        costs = _costs(distances, kind)
        _, rows, columns = cheapest([list(map(min, row)) for row in costs])
        options: list[list[Option]] = [
            sorted(
                (cost - price - columns[piece], piece, turn)
                for piece, turns in enumerate(row)
                for turn, cost in enumerate(turns)
            )
            for row, price in zip(costs, rows, strict=True)
        ]
        ways = sorted(
            (cost, is_odd([one[1] for one in chosen]), [one[1:] for one in chosen])
            for cost, chosen in islice(within(options, most), _MOST_WAYS)
            if not sum(one[2] for one in chosen) % len(places[0])
        )
        kinds.append(ways[:_RIVALS])
    for edges_cost, is_swapped, edges in kinds[0]:
        for cost, parity, corners in kinds[1]:
            if parity == is_swapped and edges_cost + cost <= most:
                yield edges_cost + cost, _reading(edges, corners)
