"""Tables made for a goal that the built-in ones do not cover.

Each table starts from the part of the goal that the others know least, and takes in the pieces
nearest to it for as long as it stays within its size.
"""

import zlib
from collections import Counter
from functools import lru_cache
from math import prod
from weakref import WeakValueDictionary

from rubik.geometry.pieces import main_sticker
from rubik.geometry.rotations import ROTATIONS, Rotation
from rubik.moves import FACE_TURNS
from rubik.nodes import NODE_AT

from .plans import Bound, Parts
from .tables.cache import MADE
from .tables.coordinates import MOST_ORDERED, Coordinate
from .tables.table import Factor, Table

BUDGET = 48_000_000  # entries for one search, at two to a byte; fewer with more turns to try
_MOST_TABLES = 8  # for one goal, unless it takes more to cover it
_SMALLEST = 300_000  # entries that a table may always have
_MOST_FACTORS = 3
# Small tables are those of a search with many goals, each with its own copies of the coordinates.
_LARGE, _FEW_PIECES = 6_000_000, 2
_GROUPS = {12: "flip", 8: "twist"}  # by their stickers

Packing = tuple[Coordinate, ...]
_tables: WeakValueDictionary[Packing, Table] = WeakValueDictionary()


@lru_cache(maxsize=1024)
def standard_form(parts: Parts, turns: bytes) -> tuple[Rotation, tuple[Parts, bytes]]:
    """The rotation after which all goals of one shape look alike, and how they then look."""

    def seen(rotation: Rotation) -> tuple[list[int], list[bytes]]:
        moved = (part.translate(rotation.table) for part in parts)
        ordered = (bytes(sorted(one) if len(one) > 1 else [main_sticker(one[0])]) for one in moved)
        return sorted(turns.translate(rotation.renaming)), sorted(ordered)

    rotation = min(ROTATIONS, key=seen)
    turned, standard = seen(rotation)
    return rotation, (frozenset(standard), bytes(turned))


def made_bounds(parts: Parts, turns: bytes, shapes: int) -> list[Bound]:
    """Tables that cover a goal, within its share of the budget: a search has so many `shapes`."""
    rotation, (parts, turns) = standard_form(parts, turns)
    budget = BUDGET * len(FACE_TURNS) // max(len(FACE_TURNS), len(turns)) // shapes
    return [Bound(_table(packing), rotation) for packing in _packings(parts, turns, budget)]


@lru_cache(maxsize=64)
def _packings(parts: Parts, turns: bytes, budget: int) -> list[Packing]:
    largest = max(_SMALLEST, budget // 2)
    while True:
        packings, uses = list[Packing](), Counter(dict.fromkeys(sorted(parts), 0))
        while len(packings) < _MOST_TABLES or not all(uses.values()):
            packing, members = _grow(uses, turns, largest)
            total = sum(map(_entries, [*packings, packing]))
            if all(uses.values()) and (total > budget or packing in packings):
                break
            packings.append(packing)
            uses.update(members)
            if len(members) == len(parts):
                break  # this one is exact
        if sum(map(_entries, packings)) <= budget or largest == _SMALLEST:
            return packings
        largest = max(_SMALLEST, largest // 2)


def _grow(uses: Counter[bytes], turns: bytes, largest: int) -> tuple[Packing, list[bytes]]:
    packing: Packing = ()
    members, waiting = list[bytes](), list(uses)
    most = MOST_ORDERED if largest >= _LARGE else _FEW_PIECES

    def rank(part: bytes) -> tuple[bool, int, int, int]:
        """Neighbors get in each other's way, which makes a table of them tell the most."""
        faces = "".join(NODE_AT[one[0]] for one in members if len(one) == 1)
        nearness = sum(map(faces.count, NODE_AT[part[0]])) if len(part) == 1 else len(faces)
        is_center = len(part) == 1 and len(NODE_AT[part[0]]) == 1
        return is_center and uses[part] > 0, uses[part], -len(part), -nearness

    while waiting:
        waiting.remove(part := min(waiting, key=rank))
        ways = [
            one for one in _with_part(packing, part, turns, most) if 0 < _entries(one) <= largest
        ]
        if ways:
            packing = min(ways, key=_entries)
            members.append(part)
    return tuple(sorted(packing, key=lambda one: (_size(one), one))), members


def _with_part(packing: Packing, part: bytes, turns: bytes, most: int) -> list[Packing]:
    """A piece can join a coordinate or have one of its own, which a group always has."""
    ways = [
        (
            *packing[:at],
            one._replace(stickers=bytes(sorted(one.stickers + part))),
            *packing[at + 1 :],
        )
        for at, one in enumerate(packing)
        if one.ordered and len(part) == 1 and len(one.stickers) < most
    ]
    if len(packing) < _MOST_FACTORS:
        ways.append((*packing, Coordinate(part, len(part) == 1, turns)))
    return ways


@lru_cache(maxsize=4096)
def _size(coordinate: Coordinate) -> int:
    return coordinate.size


def _entries(packing: Packing) -> int:
    return prod(map(_size, packing))


def _table(packing: Packing) -> Table:
    if (table := _tables.get(packing)) is None:
        names = [
            "-".join(NODE_AT[place] for place in one.stickers)
            if one.ordered
            else _GROUPS.get(len(one.stickers), "group")
            for one in packing
        ]
        name = f"{MADE}{'+'.join(names)[:34]}.{zlib.crc32(repr(packing).encode()):08x}"
        table = _tables[packing] = Table(name, [Factor(one) for one in packing])
    return table
