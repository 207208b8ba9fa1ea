"""Read files of scrambles as people have them."""

from collections.abc import Callable, Iterator

from .decoding import decode, split_lines
from .lists import read_list
from .rows import Row, Skipped

__all__ = ["Row", "Skipped", "read_rows"]


def read_rows(read: Callable[[], bytes]) -> Iterator[Row | Skipped]:
    """Stream the rows of a file. `read` returns its next bytes, and nothing at the end.

    Raises InputError if the file as a whole cannot be read.
    """
    return read_list(split_lines(decode(read)))
