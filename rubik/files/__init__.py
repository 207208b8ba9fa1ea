"""Read files of scrambles as people have them. The format is told by the content."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from ..errors import InputError, quote
from .decoding import decode, join, split_lines
from .lists import holds_cube, read_list
from .rows import TITLE, Row, Skipped

__all__ = ["MAX_EXPORT", "Row", "Skipped", "read_rows"]

MAX_EXPORT = 100_000_000  # characters, for a file that has to be held in memory
_PREAMBLE = 50  # lines that may stand above a table's header


def read_rows(read: Callable[[], bytes]) -> Iterator[Row | Skipped]:
    """Stream the rows of a file. `read` returns its next bytes, and nothing at the end.

    Raises InputError if the file as a whole cannot be read.
    """
    pieces, head = decode(read), ""
    for piece in pieces:
        head += piece
        if head.strip() or len(head) > 100_000:
            break
    if head.lstrip("\ufeff \t\n").startswith("{"):
        from .documents import read_document

        return read_document(join(chain([head.lstrip("\ufeff")], pieces), MAX_EXPORT))
    return _read_lines(split_lines(chain([head], pieces)))


def _read_lines(lines: Iterator[str]) -> Iterator[Row | Skipped]:
    from .tables import find_layout, read_table

    seen: list[str] = []
    for line in lines:
        if layout := find_layout(line):
            titles = [(at, text) for at, text in enumerate(seen, 1) if text.strip('";, \t')]
            notes = [Skipped(at, TITLE, quote(text.strip('";, \t'))) for at, text in titles]
            return chain(notes, read_table(layout, enumerate(chain([line], lines), len(seen) + 1)))
        if line.strip() == "{" or line.lstrip().startswith('{"'):
            raise InputError(f"JSON starts on line {len(seen) + 1}: delete the text around it")
        seen.append(line)
        may_be_title = len(seen) == 1 and re.fullmatch(r'"?\w{3,6}[";,\s]*', line)  # F2L, BLD
        if len(seen) > _PREAMBLE or (holds_cube(line) and not may_be_title):
            break
    return read_list(chain(seen, lines))
