"""A timer's solves, packed: an export can hold a million."""

import marshal
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from rubik.files.rows import Record


class Solve(NamedTuple):
    """One 3x3x3 solve, with its optimal cross length in each of COLORS and for the cuber."""

    record: Record
    scramble: str
    lengths: bytes
    length: int


class Solves:
    """A list of solves, in a third of the memory."""

    def __init__(self) -> None:
        self._data, self._ends = bytearray(), array("Q", [0])

    def append(self, solve: Solve) -> None:
        self._data += marshal.dumps((tuple(solve.record), *solve[1:]))
        self._ends.append(len(self._data))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, at: int) -> Solve:
        record, *rest = marshal.loads(self._data[self._ends[at] : self._ends[at + 1]])
        return Solve(Record._make(record), *rest)

    def __iter__(self) -> Iterator[Solve]:
        return map(self.__getitem__, range(len(self)))
