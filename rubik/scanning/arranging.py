"""Six faces that may have been shown in another order, or turned."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, permutations, product

from ..drawing.svg import PAINTS
from ..errors import StateError
from ..geometry.pieces import CORNER_PLACES, EDGE_PLACES, READINGS
from ..nodes import FACES
from ..reading.legality import LawError, legal_position
from .assignment import cheapest
from .fitting import first_colors
from .samples import Scan, read_samples
from .shades import (
    USUAL_SCHEMES,
    Rgb,
    distances_to,
    evened,
    is_same_face,
    middle,
    scheme_of,
    turned,
)

Face = Sequence[Rgb]
Arrangement = list[tuple[int, int]]  # for U R F D L B: the face that was shown, and its turns
_FRONT, _BOTTOM = FACES.index("F"), FACES.index("D")
# The first face stays on top. Of four orders that differ only by a spin, one is enough.
_ORDERS = [
    one
    for one in permutations(range(6))
    if one[0] == 0 and one[_FRONT] == (_FRONT if one[_BOTTOM] != _FRONT else 1)
]
_MISFITS = (0, 2, 4)  # pieces that single stickers may have read wrongly
_MIRROR = (2, 1, 0, 5, 4, 3, 8, 7, 6)
_MOST_TRIED = 16
_CLEARLY = 1.15  # times the cost
_REAL = {tuple(map(FACES.index, faces)): min(places) for faces, places in READINGS.items()}
# The pieces that each face completes, once the faces before it are there.
_COMPLETED = [
    [one for one in EDGE_PLACES + CORNER_PLACES if max(one) // 9 == face] for face in range(6)
]


def read_faces(faces: Sequence[Face]) -> tuple[Scan, bool]:
    """Also whether they had to be rearranged. The first stays on top. Raises StateError."""
    scan, is_rearranged = _read(faces)
    # The cheapest cube is always a legal one, even where a face was shown twice.
    if scan.doubts and (two := _alike(faces)):
        raise StateError("two faces look the same", [9 * face + 4 for face in two])
    return scan, is_rearranged


def turnable(colors: str) -> dict[int, list[int]]:
    """The faces that make another real cube if turned, each with the stickers that would differ."""
    found: dict[int, list[int]] = {}
    for face, quarters in product(range(len(FACES)), (1, 2, 3)):
        start, end = 9 * face, 9 * face + 9
        other = colors[:start] + "".join(turned(colors[start:end], quarters)) + colors[end:]
        if places := [at for at in range(start, end) if other[at] != colors[at]]:
            with suppress(StateError):
                legal_position(other)
                found.setdefault(face, places)
    return found


def _read(faces: Sequence[Face]) -> tuple[Scan, bool]:
    try:
        given = read_samples([color for face in faces for color in face])
    except LawError:  # every piece is real, so the faces are as they should be
        raise
    except StateError as error:
        found, broken = _rearranged(faces)
        if found and found[0].scheme not in USUAL_SCHEMES:  # a front camera may have mirrored them
            mirrored = [[face[at] for at in _MIRROR] for face in faces]
            found = [
                one for one in _rearranged(mirrored)[0] if one.scheme in USUAL_SCHEMES
            ] or found
        if len(found) > 1:
            raise StateError(
                "the faces are out of order or turned, and more than one cube fits them",
                error.suspects,
            ) from None
        if not found:
            raise (broken or error) from None
        return found[0], True
    is_usual = given.scheme in USUAL_SCHEMES
    found = _rearranged(faces)[0] if given.doubts or not is_usual else []
    if not is_usual and found and found[0].scheme in USUAL_SCHEMES:  # the wrong order is likelier
        if len(found) > 1:
            return given._replace(doubts=tuple(sorted({*given.doubts, *range(4, 54, 9)}))), False
        return found[0], True
    is_better = len(found) == 1 and found[0].cost * _CLEARLY < given.cost
    return (found[0], True) if is_better else (given, False)


def repeated(faces: Sequence[Face], error: StateError) -> tuple[int, int] | None:
    """Two faces that look the same, if that can be why they were refused."""
    if isinstance(error, LawError) or len(error.suspects) == 9 * len(faces):  # gray ones all do
        return None
    return _alike(faces)


def _alike(faces: Sequence[Face]) -> tuple[int, int] | None:
    pairs = combinations(range(len(faces)), 2)
    return next((two for two in pairs if is_same_face(faces[two[0]], faces[two[1]])), None)


def as_seen(faces: Sequence[Face]) -> str:
    """A color's letter for each sticker, whether or not they make a cube."""
    labels, letters = _labels(faces)
    return "".join(map(letters.__getitem__, labels))


def each_alone(face: Face) -> str:
    """The letters of a face's colors, with no other face to compare them with."""
    usual = [
        (red, green, blue)
        for red, green, blue in (bytes.fromhex(paint[1:]) for paint in PAINTS.values())
    ]
    letters = [name[0].upper() for name in PAINTS]
    return "".join(min(zip(row, letters, strict=True))[1] for row in distances_to(face, usual))


def _rearranged(faces: Sequence[Face]) -> tuple[list[Scan], LawError | None]:
    """The cubes that fit about as well as the best, those of the usual scheme if there are any.

    Also the refusal of one that has real pieces, and is only put together wrongly.
    """
    (labels, letters), scans, broken = _labels(faces), dict[bytes, Scan](), None
    usual = [one for one in _ORDERS if "".join(letters[at] for at in one) in USUAL_SCHEMES]
    for orders, misfits in product((usual, _ORDERS), _MISFITS):
        for one in islice(_arrangements(labels, orders, misfits), _MOST_TRIED):
            try:
                scan = read_samples([color for at, by in one for color in turned(faces[at], by)])
                scans.setdefault(scan.position + scan.scheme.encode(), scan)
            except StateError as error:
                broken = broken or (error if isinstance(error, LawError) else None)
        if scans or broken:
            break
    least = min((one.cost for one in scans.values()), default=0)
    return [one for one in scans.values() if one.cost <= least * _CLEARLY], broken


def _labels(faces: Sequence[Face]) -> tuple[list[int], str]:
    """For each sticker, the face whose center has its color; and each face's letter.

    There are eight stickers of each color. They are told by color alone, and not by their pieces.
    """
    samples = [color for face in faces for color in face]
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
        cost = sum(row[one] for row, one in zip(distances, labels, strict=True))
        found.append((cost, labels, colors))
    _, labels, colors = min(found)
    return labels, scheme_of(colors)


def _arrangements(
    labels: Sequence[int], orders: Sequence[tuple[int, ...]], misfits: int
) -> Iterator[Arrangement]:
    """Those that show real pieces, each once, in all but so many places."""
    for order in orders:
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
