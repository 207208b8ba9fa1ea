"""The smallest changes that make 54 stickers a real cube: other colors, or faces turned."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from ..errors import StateError
from ..geometry.pieces import READINGS
from ..geometry.stickers import CENTER_PLACES, SOLVED, TURNS
from ..moves import CODES
from ..nodes import CORNERS, EDGES, FACES, NODE_AT, PLACES
from .legality import legal_position

Repair = dict[int, str]  # the right symbol for each wrong place
_PIECES = EDGES + CORNERS
_PIECE_OF = {faces: NODE_AT[places[0]] for faces, places in READINGS.items()}
_WAYS = {name: [faces for faces in READINGS if _PIECE_OF[faces] == name] for name in _PIECES}


def is_legal(symbols: str) -> bool:
    """Whether a real cube can show these stickers."""
    try:
        legal_position(symbols)
    except StateError:
        return False
    return True


def pieces_shown(symbols: str, centers: Sequence[str]) -> dict[str, str | None]:
    """Which piece each edge and corner shows, given the centers' symbols; None if no real one."""
    face = dict(zip(centers, FACES, strict=True))
    return {
        name: _PIECE_OF.get("".join([face.get(symbols[place], "?") for place in PLACES[name]]))
        for name in _PIECES
    }


def recolorings(symbols: str, size: int) -> list[Repair]:
    """Every way to make the cube legal by changing exactly `size` stickers."""
    common = [symbol for symbol, _ in Counter(symbols).most_common(6)]
    found = []
    for centers in permutations(common, 6):
        moved = _differences(symbols, SOLVED[CENTER_PLACES], centers)
        if len(moved) <= min(size, 2):
            found += [moved | rest for rest in _repieced(symbols, centers, size - len(moved))]
    found.sort(key=sorted)
    return [
        dict(sorted(repair.items()))
        for repair in found
        if is_legal("".join([repair.get(place, old) for place, old in enumerate(symbols)]))
    ]


def _differences(symbols: str, places: bytes, right: Sequence[str]) -> Repair:
    return {place: new for place, new in zip(places, right, strict=True) if symbols[place] != new}


def _repieced(symbols: str, centers: Sequence[str], size: int) -> Iterator[Repair]:
    """The changes of `size` stickers after which each piece is there once."""
    shown, paint = pieces_shown(symbols, centers), str.maketrans(FACES, "".join(centers))
    unreal = [name for name in _PIECES if not shown[name]]
    real = [name for name in _PIECES if shown[name]]
    if len(_PIECES) - len({shown[name] for name in real}) > size:
        return

    def fill(places: list[str], missing: set[str], left: int) -> Iterator[Repair]:
        if not places:
            yield from [] if left else [{}]
            return
        for piece in sorted(one for one in missing if len(one) == len(places[0])):
            for faces in _WAYS[piece]:
                change = _differences(symbols, PLACES[places[0]], faces.translate(paint))
                if 0 < len(change) <= left - len(places) + 1:
                    rests = fill(places[1:], missing - {piece}, left - len(change))
                    yield from (change | rest for rest in rests)

    for count in range(size - len(unreal) + 1):
        for others in combinations(real, count):
            missing = set(_PIECES) - {shown[name] for name in real if name not in others}
            if len(missing) == len(unreal) + count:
                yield from fill([*unreal, *others], missing, size)


def turned_faces(symbols: str) -> str:
    """The fewest faces that make the cube legal when turned on the spot; none if that fails."""
    if set(Counter(symbols).values()) != {9}:
        return ""
    options = []
    for start, face in zip(range(0, 54, 9), FACES, strict=True):
        tables = [SOLVED, *TURNS[CODES[face] : CODES[face] + 3]]
        options.append(["".join(symbols[at] for at in one[start : start + 9]) for one in tables])
    paint = str.maketrans(FACES, symbols[CENTER_PLACES])
    edges = {faces.translate(paint) for faces in READINGS}
    places = [PLACES[name] for name in EDGES]
    found = [
        "".join(face for face, one, own in zip(FACES, faces, options, strict=True) if one != own[0])
        for faces in product(*options)
        for turned in ["".join(faces)]
        if all(turned[a] + turned[b] in edges for a, b in places) and is_legal(turned)
    ]
    return min(found, key=len, default="")
