"""Pick uniformly among the states at one distance."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from .table import Table

_RARE = 50_000  # so few states are listed; any more, and blind guesses soon hit one
_CHUNK = 1 << 20
_SYMMETRIES = 16  # the kernel's most


class _Entries:
    """A table's distances by their full index, also where the kernel keeps it reduced."""

    def __init__(self, table: Table) -> None:
        data, self.width = memoryview(table.data()), table.factors[-1].coordinate.size
        rows = table.entries // self.width
        self.classes: Sequence[int] = range(0, rows * _SYMMETRIES, _SYMMETRIES)
        self.columns: Sequence[int] = range(self.width)
        if table.symmetries:
            end = 4 * rows + 2 * _SYMMETRIES * self.width
            self.classes, self.columns = data[: 4 * rows].cast("I"), data[4 * rows : end].cast("H")
            data = data[end:]
        self.data, self.is_reduced = data, bool(table.symmetries)

    def _stored(self, index: int) -> int | None:
        return self.data[index >> 1] >> (index & 1) * 4 & 15 if index < 2 * len(self.data) else None

    def at(self, index: int) -> int | None:
        row, column = divmod(index, self.width)
        kept, symmetry = divmod(self.classes[row], _SYMMETRIES)
        start = symmetry * self.width
        return self._stored(kept * self.width + self.columns[(start + column) % len(self.columns)])

    def _stored_at(self, distance: int) -> Iterator[int]:
        """Where the table's own entries are this distance, in order."""
        lows, highs = (
            bytes(byte >> bits & 15 == distance for byte in range(256)) for bits in (0, 4)
        )
        for start in range(0, len(self.data), _CHUNK):
            chunk = bytes(self.data[start : start + _CHUNK])
            marks = bytearray(2 * len(chunk))
            marks[::2], marks[1::2] = chunk.translate(lows), chunk.translate(highs)
            yield from [2 * start + hit.start() for hit in re.finditer(b"\1", marks)]

    def indexes(self, distance: int) -> list[int]:
        if not self.is_reduced:
            return list(self._stored_at(distance))
        found = defaultdict(list)
        for index in self._stored_at(distance):
            found[index // self.width].append(index % self.width)
        sources = {
            (at // self.width, image): at % self.width for at, image in enumerate(self.columns)
        }
        return sorted(
            row * self.width + sources[value % _SYMMETRIES, column]
            for row, value in enumerate(self.classes)
            for column in found.get(value // _SYMMETRIES, ())
        )


@cache
def _indexes(table: Table, distance: int) -> list[int]:
    return _Entries(table).indexes(distance)


def sample(table: Table, distance: int, rng: Random) -> dict[int, int]:
    """The place of each of the table's stickers, in a random state that is `distance` from home."""
    if table.histogram[distance] <= _RARE:
        index = rng.choice(_indexes(table, distance))
    else:
        entries, size = _Entries(table), table.entries
        while entries.at(index := rng.randrange(size)) != distance:
            pass
    places = {}
    for coordinate, rotation in reversed(table.factors):
        index, value = divmod(index, coordinate.size)
        for home, place in zip(coordinate.stickers, coordinate.places(value), strict=True):
            places[rotation.origins[home]] = rotation.origins[place]
    return places
