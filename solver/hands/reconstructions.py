"""Count how a user turns, from their own reconstructions."""

import os
from collections.abc import Iterator
from functools import lru_cache, partial
from io import BytesIO
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.algorithm import algorithm_of, codes_within
from rubik.files import Skipped
from rubik.files.lines import MAX_FILE, check_size
from rubik.files.reconstructions import Reconstruction, read_reconstructions
from rubik.moves import MAX_ROW, MAX_SOLVE
from rubik.reading.notation import is_link
from rubik.reading.urls import read_link

from .fitting import count, staged_turns, write_counts


class OwnCounts(NamedTuple):
    """The counts as `write_counts` gives them, and a message for each solve that is unreadable."""

    counts: str
    refused: tuple[str, ...]


def staged_solves(data: bytes, refused: list[str]) -> Iterator[dict[str, bytes]]:
    """The `staged_turns` of each solve that can be read. The others are added to `refused`."""
    for row in read_reconstructions(partial(BytesIO(data).read, 1 << 16)):
        try:
            if isinstance(row, Skipped):
                raise InputError(row.detail)
            yield _staged(row)
        except InputError as error:
            refused.append(f"line {row.line} of your solves: {str(error).splitlines()[0]}")


def _staged(row: Reconstruction) -> dict[str, bytes]:
    if link := next(filter(is_link, (row.solution, row.scramble)), None):
        setup, moves = (
            b"".join(turn.codes for turn in part) for part in read_link(link, MAX_SOLVE)[:2]
        )
    else:
        setup, moves = codes_within(row.scramble, MAX_ROW), codes_within(row.solution, MAX_SOLVE)
    return staged_turns(Cube().apply(algorithm_of(setup)), moves)


def read_counts_of(path: str | os.PathLike[str]) -> OwnCounts:
    """`own_counts` for a file. Raises InputError and OSError."""
    with open(os.fspath(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        check_size(len(data := file.read(MAX_FILE + 1)))  # a pipe has no size
    return own_counts(data)


@lru_cache(maxsize=2)
def own_counts(data: bytes) -> OwnCounts:
    """Raises InputError if no solve counts."""
    refused: list[str] = []
    solves = list(staged_solves(data, refused))
    if not solves:
        raise InputError(refused[0] if refused else "the file of your solves is empty")
    if not (counts := count(solves)):
        raise InputError(
            "none of your solves finishes F2L with the cross on the bottom; they need the "
            "rotations that you made, which a smart cube does not record"
        )
    return OwnCounts(write_counts(counts), tuple(refused))
