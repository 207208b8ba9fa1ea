"""Six faces that may have been shown in another order, or turned."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, permutations

from ..errors import StateError
from ..geometry.pieces import CORNER_PLACES, EDGE_PLACES, READINGS
from ..nodes import FACES
from .assignment import cheapest
from .fitting import first_colors
from .samples import Scan, read_samples
from .shades import Rgb, distances_to, evened, middle, turned

Face = Sequence[Rgb]
Arrangement = list[tuple[int, int]]  # for U R F D L B: the face that was shown, and its turns
_FRONT, _BOTTOM = FACES.index("F"), FACES.index("D")
_MISFITS = (0, 2, 4)  # pieces that single stickers may have read wrongly
_MOST_TRIED = 12
_CLEARLY = 1.15  # times the cost
_REAL = {tuple(map(FACES.index, faces)): min(places) for faces, places in READINGS.items()}
# The pieces that each face completes, once the faces before it are there.
_COMPLETED = [
    [one for one in EDGE_PLACES + CORNER_PLACES if max(one) // 9 == face] for face in range(6)
]


def read_faces(faces: Sequence[Face]) -> tuple[Scan, bool]:
    """Also whether they had to be rearranged. The first stays on top. Raises StateError."""
    try:
        given = read_samples([color for face in faces for color in face])
    except StateError as error:
        if not (found := _rearranged(faces)):
            raise
        if len(found) > 1:
            raise StateError(
                "the faces are out of order or turned, and more than one cube fits them",
                error.suspects,
            ) from None
        return found[0], True
    found = _rearranged(faces) if given.doubts else []
    is_better = len(found) == 1 and found[0].cost * _CLEARLY < given.cost
    return (found[0], True) if is_better else (given, False)


def _rearranged(faces: Sequence[Face]) -> list[Scan]:
    """The cubes that fit about as well as the best."""
    labels, scans = _labels([color for face in faces for color in face]), dict[bytes, Scan]()
    for misfits in _MISFITS:
        for one in islice(_arrangements(labels, misfits), _MOST_TRIED):
            with suppress(StateError):
                scan = read_samples([color for at, by in one for color in turned(faces[at], by)])
                scans.setdefault(scan.position, scan)
        if scans:
            break
    least = min((one.cost for one in scans.values()), default=0)
    return [one for one in scans.values() if one.cost <= least * _CLEARLY]


def _labels(samples: Sequence[Rgb]) -> list[int]:
    """For each sticker, the face whose center has its color: eight of each, by color alone."""
    places, found = [at for at in range(54) if at % 9 != 4], []
    for colors in first_colors(samples):
        lit, labels = samples, [at // 9 for at in range(54)]
        for _ in range(3):
            distances = distances_to(lit, colors)
            costs = [[one for one in distances[at] for _ in range(8)] for at in places]
            for at, column in zip(places, cheapest(costs).columns, strict=True):
                labels[at] = column // 8
            colors = [middle(lit[at] for at in places if labels[at] == one) for one in range(6)]
            lit = evened(samples, [colors[one] for one in labels])
        found.append((sum(row[one] for row, one in zip(distances, labels, strict=True)), labels))
    return min(found)[1]


def _arrangements(labels: Sequence[int], misfits: int) -> Iterator[Arrangement]:
    """Those that show real pieces, each once, in all but so many places."""
    for order in ((0, *rest) for rest in permutations(range(1, 6))):
        if order[_FRONT] == (_FRONT if order[_BOTTOM] != _FRONT else 1):  # one of four alike
            faces = [[order.index(one) for one in labels[9 * at : 9 * at + 9]] for at in order]
            ways = [{tuple(turned(face, by)): by for by in (3, 2, 1, 0)} for face in faces]
            for turns in _turns(ways, (), frozenset(), misfits):
                yield list(zip(order, turns, strict=True))


def _turns(
    ways: Sequence[dict[tuple[int, ...], int]],
    stickers: tuple[int, ...],
    seen: frozenset[int],
    misfits: int,
) -> Iterator[tuple[int, ...]]:
    if (face := len(stickers) // 9) == len(ways):
        yield ()
        return
    for own, by in ways[face].items():
        more = stickers + own
        shown = (_REAL.get(tuple([more[at] for at in one])) for one in _COMPLETED[face])
        new = {piece for piece in shown if piece is not None} - seen
        if (left := misfits - len(_COMPLETED[face]) + len(new)) >= 0:
            yield from ((by, *rest) for rest in _turns(ways, more, seen | new, left))
