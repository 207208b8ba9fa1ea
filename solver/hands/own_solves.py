"""Count how a user turns, from their own reconstructions."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from rubik import Cube, InputError
from rubik.algorithm import algorithm_of, codes_of
from rubik.files import Skipped
from rubik.files.reconstructions import read_reconstructions
from rubik.reading.notation import is_link
from rubik.reading.urls import read_link

from .fitting import count, staged_turns, write_counts


def staged_solves(data: bytes) -> Iterator[dict[str, bytes]]:
    """The `staged_turns` of the solves in a file of JSON lines. Raises InputError."""
    for row in read_reconstructions(BytesIO(data).read):
        try:
            if isinstance(row, Skipped):
                raise InputError(row.detail)
            if link := next(filter(is_link, (row.solution, row.scramble)), None):
                setup, moves = (b"".join(turn.codes for turn in part) for part in read_link(link))
            else:
                setup, moves = codes_of(row.scramble), codes_of(row.solution)
        except InputError as error:
            raise InputError(f"line {row.line} of your solves: {error}") from None
        if stages := staged_turns(Cube().apply(algorithm_of(setup)), moves):
            yield stages


@lru_cache(maxsize=2)
def own_counts(data: bytes) -> str:
    """Raises InputError."""
    if not (counts := count(staged_solves(data))):
        raise InputError(
            "none of your solves finishes F2L with the cross on the bottom; they need the "
            "rotations that you made, which a smart cube does not record"
        )
    return write_counts(counts)
