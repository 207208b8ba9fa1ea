"""Pick uniformly among the states at one distance."""

import re
from functools import cache
from random import Random

from .distances import Table

_RARE = 50_000  # so few states are listed; any more, and blind guesses soon hit one
_CHUNK = 1 << 20


def _entry(data: bytearray | memoryview, index: int) -> int:
    return data[index >> 1] >> (index & 1) * 4 & 15


@cache
def _indexes(table: Table, distance: int) -> list[int]:
    data = table.data()
    marks = bytes(distance in divmod(byte, 16) for byte in range(256))
    return [
        index
        for start in range(0, len(data), _CHUNK)
        for found in re.finditer(b"\1", bytes(data[start : start + _CHUNK]).translate(marks))
        for index in (2 * (start + found.start()), 2 * (start + found.start()) + 1)
        if _entry(data, index) == distance
    ]


def sample(table: Table, distance: int, rng: Random) -> dict[int, int]:
    """The place of each of the table's stickers, in a random state that is `distance` from home."""
    if table.histogram[distance] <= _RARE:
        index = rng.choice(_indexes(table, distance))
    else:
        data = table.data()
        while _entry(data, index := rng.randrange(table.entries)) != distance:
            pass
    places = {}
    for coordinate, rotation in reversed(table.factors):
        index, value = divmod(index, coordinate.size)
        for home, place in zip(coordinate.stickers, coordinate.places(value), strict=True):
            places[rotation.origins[home]] = rotation.origins[place]
    return places
